"""The terminal's screen on which a game is played."""

from collections.abc import Iterator
from functools import partial

from gizmocade.arrows import Ending, messages
from gizmocade.arrows.interface.controls import game_controls
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.core.controls import Control
from gizmocade.terminal.arrows.layouts import board_layouts
from gizmocade.terminal.arrows.picture import Marks, draw_board
from gizmocade.terminal.arrows.replay import ArrowsReplayScreen
from gizmocade.terminal.ui.screen import Screen, ScreenStack
from gizmocade.terminal.ui.styled_text import Block, wrapped
from gizmocade.terminal.ui.styles import ACCENT, ARROW, GOOD, PLAIN, STAR, WARNING


class GameScreen(Screen):
    def __init__(self, stack: ScreenStack, attempt: Attempt, pawn: str) -> None:
        super().__init__(stack)
        self.attempt = attempt
        self._pawn = pawn

    def controls(self) -> list[Control]:
        return game_controls(self.attempt, self.attempt.move, self._begin, self._watch)

    def obey(self, control: Control) -> None:
        super().obey(control)
        self._prepare_exit_line()

    def shown(self) -> None:
        self._prepare_exit_line()

    def layouts(self, width: int, height: int) -> Iterator[Block]:
        attempt, board = self.attempt, self.attempt.board
        marks = Marks(attempt.marked, board.moves[attempt.hint] if attempt.hint else None)
        figures = messages.attempt_figures(attempt)
        message = self._ending(width) if board.over else self._remark(width)
        picture = partial(draw_board, board, self._pawn, marks=marks)
        ranking = messages.ranking_name(attempt.ranking)
        yield from board_layouts(picture, figures, ranking, message, width)
        if board.over:  # the longer message must not turn a window that was enough into too small
            yield [*wrapped(f"Score {board.score:,}, best {attempt.best:,}", width), *message]

    def _begin(self, attempt: Attempt) -> None:
        self.attempt = attempt

    def _watch(self) -> None:
        self.stack.push(ArrowsReplayScreen(self.stack, self.attempt.record, self._pawn))

    def _remark(self, width: int) -> Block:
        style = GOOD if self.attempt.hint else WARNING if self.attempt.questioned else PLAIN
        return wrapped(self.attempt.remark, width, style)

    def _ending(self, width: int) -> Block:
        attempt, board = self.attempt, self.attempt.board
        style = GOOD if board.ending is Ending.SURVIVED else ARROW
        return [
            *wrapped(f"{messages.headline(board).upper()}. {messages.cause(board)}", width, style),
            *wrapped(messages.standing(attempt), width, STAR),
            *wrapped(f"Game ID {attempt.puzzle.id}", width),
            *wrapped(messages.share_line(attempt), width, ACCENT),
        ]

    def _prepare_exit_line(self) -> None:
        attempt = self.attempt
        if attempt.letters:
            line = f"{messages.summary(attempt.record)}. Game ID {attempt.puzzle.id}"
            self.stack.exit_line = messages.share_line(attempt) or line
