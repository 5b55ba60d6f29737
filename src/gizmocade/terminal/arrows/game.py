"""Playing."""

from collections.abc import Callable, Iterator
from functools import partial

from gizmocade.arrows import Ending, Move, messages
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.terminal.arrows.layouts import table_layouts
from gizmocade.terminal.arrows.picture import Marks, draw_board
from gizmocade.terminal.arrows.replay import ReplayScreen
from gizmocade.terminal.ui import styled_text
from gizmocade.terminal.ui.screen import DIRECTIONS, Screen, Stage
from gizmocade.terminal.ui.styled_text import KeyHint

MOVES = {**{key: Move(direction) for key, direction in DIRECTIONS.items()}, " ": Move.STAY}


class GameScreen(Screen):
    def __init__(self, stage: Stage, attempt: Attempt) -> None:
        super().__init__(stage)
        self.attempt = attempt

    def hints(self) -> list[KeyHint]:
        if self.attempt.board.over:
            own = [("N", "new game"), ("T", "try again"), ("V", "watch"), ("U", "undo")]
        else:
            own = [("Arrows/WASD/HJKL", "move"), ("Space", "stay"), ("U", "undo"), ("R", "redo")]
            own += [("?", "hint"), ("X", "assist")]
        return [KeyHint(*hint) for hint in (*own, ("Esc", "menu"), ("Q", "quit"))]

    def shown(self) -> None:
        self._prepare_farewell()

    def press(self, key: str) -> None:
        attempt = self.attempt
        actions: dict[str, Callable[[], object]] = {"u": attempt.undo, "backspace": attempt.undo}
        if attempt.board.over:
            actions["n"] = lambda: self.stage.replace(GameScreen(self.stage, attempt.another()))
            actions["t"] = lambda: self.stage.replace(GameScreen(self.stage, attempt.again()))
            actions["v"] = lambda: self.stage.push(ReplayScreen(self.stage, attempt.record))
        else:
            actions |= {key: partial(attempt.move, move) for key, move in MOVES.items()}
            actions |= {"r": attempt.redo, "x": attempt.toggle_assist}
            actions |= dict.fromkeys("?/", attempt.ask_hint)
        if key in actions:
            actions[key]()
            self._prepare_farewell()

    def layouts(self, width: int, height: int) -> Iterator[styled_text.Block]:
        attempt, board = self.attempt, self.attempt.board
        marks = Marks(attempt.marked, board.moves[attempt.hint] if attempt.hint else None)
        figures = messages.session_figures(attempt)
        message = self._ending(width) if board.over else self._remark(width)
        picture = partial(draw_board, board, self.stage.pawn, marks=marks)
        yield from table_layouts(
            picture, figures, messages.ranking_name(attempt.ranking), message, width
        )
        if board.over:  # the longer message must not turn a window that was enough into too small
            yield [
                *styled_text.wrapped(f"Score {board.score:,}, best {attempt.best:,}", width),
                *message,
            ]

    def _remark(self, width: int) -> styled_text.Block:
        style = f"{styled_text.DEADLY} bold" if self.attempt.questioned else styled_text.PLAIN
        return styled_text.wrapped(
            self.attempt.remark, width, styled_text.GOOD if self.attempt.hint else style
        )

    def _ending(self, width: int) -> styled_text.Block:
        attempt, board = self.attempt, self.attempt.board
        style = styled_text.GOOD if board.ending is Ending.SURVIVED else styled_text.ARROW
        return [
            *styled_text.wrapped(
                f"{messages.headline(board).upper()}. {messages.cause(board)}", width, style
            ),
            *styled_text.wrapped(messages.standing(attempt), width, styled_text.STAR),
            *styled_text.wrapped(f"Game ID {attempt.puzzle.id}", width),
            *styled_text.wrapped(messages.share_line(attempt), width, styled_text.ACCENT),
        ]

    def _prepare_farewell(self) -> None:
        attempt = self.attempt
        if attempt.timeline.letters:
            line = f"{messages.summary(attempt.record)}. Game ID {attempt.puzzle.id}"
            self.stage.farewell = messages.share_line(attempt) or line
