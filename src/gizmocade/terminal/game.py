"""Playing."""

from collections.abc import Callable, Iterator
from functools import partial

from gizmocade.arrows import Ending, Move, messages
from gizmocade.arrows.session.game import Session
from gizmocade.terminal import ink
from gizmocade.terminal.ink import KeyHint
from gizmocade.terminal.picture import Marks, draw_board
from gizmocade.terminal.replay import ReplayScreen
from gizmocade.terminal.screen import DIRECTIONS, Screen, Stage
from gizmocade.terminal.table import table_layouts

MOVES = {**{key: Move(direction) for key, direction in DIRECTIONS.items()}, " ": Move.STAY}


class GameScreen(Screen):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self.session = session

    def hints(self) -> list[KeyHint]:
        if self.session.board.over:
            own = [("N", "new game"), ("T", "try again"), ("V", "watch"), ("U", "undo")]
        else:
            own = [("Arrows/WASD/HJKL", "move"), ("Space", "stay"), ("U", "undo"), ("R", "redo")]
            own += [("?", "hint"), ("X", "assist")]
        return [KeyHint(*hint) for hint in (*own, ("Esc", "menu"), ("Q", "quit"))]

    def shown(self) -> None:
        self._prepare_farewell()

    def press(self, key: str) -> None:
        session = self.session
        actions: dict[str, Callable[[], object]] = {"u": session.undo, "backspace": session.undo}
        if session.board.over:
            actions["n"] = lambda: self.stage.replace(GameScreen(self.stage, session.another()))
            actions["t"] = lambda: self.stage.replace(GameScreen(self.stage, session.again()))
            actions["v"] = lambda: self.stage.push(ReplayScreen(self.stage, session.record))
        else:
            actions |= {key: partial(session.move, move) for key, move in MOVES.items()}
            actions |= {"r": session.redo, "x": session.toggle_assist}
            actions |= dict.fromkeys("?/", session.ask_hint)
        if key in actions:
            actions[key]()
            self._prepare_farewell()

    def layouts(self, width: int, height: int) -> Iterator[ink.Block]:
        session, board = self.session, self.session.board
        marks = Marks(session.marked, board.moves[session.hint] if session.hint else None)
        figures = messages.session_figures(session)
        message = self._ending(width) if board.over else self._remark(width)
        picture = partial(draw_board, board, self.stage.pawn, marks=marks)
        yield from table_layouts(
            picture, figures, messages.ranking_name(session.ranking), message, width
        )
        if board.over:  # the longer message must not turn a window that was enough into too small
            yield [*ink.wrapped(f"Score {board.score:,}, best {session.best:,}", width), *message]

    def _remark(self, width: int) -> ink.Block:
        style = f"{ink.DEADLY} bold" if self.session.questioned else ink.PLAIN
        return ink.wrapped(self.session.remark, width, ink.GOOD if self.session.hint else style)

    def _ending(self, width: int) -> ink.Block:
        session, board = self.session, self.session.board
        style = ink.GOOD if board.ending is Ending.SURVIVED else ink.ARROW
        return [
            *ink.wrapped(
                f"{messages.headline(board).upper()}. {messages.cause(board)}", width, style
            ),
            *ink.wrapped(messages.standing(session), width, ink.STAR),
            *ink.wrapped(f"Game ID {session.puzzle.id}", width),
            *ink.wrapped(messages.share_line(session), width, ink.ACCENT),
        ]

    def _prepare_farewell(self) -> None:
        session = self.session
        if session.timeline.letters:
            line = f"{messages.summary(session.record)}. Game ID {session.puzzle.id}"
            self.stage.farewell = messages.share_line(session) or line
