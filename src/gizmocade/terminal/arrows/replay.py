"""Watching a finished game."""

from collections.abc import Iterator
from functools import partial

from gizmocade.arrows import messages
from gizmocade.arrows.session.record import Record
from gizmocade.core.controls import Control
from gizmocade.terminal.arrows.layouts import board_layouts
from gizmocade.terminal.arrows.picture import draw_board
from gizmocade.terminal.ui.screen import Screen, ScreenStack
from gizmocade.terminal.ui.styled_text import Block, wrapped
from gizmocade.terminal.ui.styles import BOLD


class ArrowsReplayScreen(Screen):
    def __init__(self, stack: ScreenStack, record: Record, pawn: str) -> None:
        super().__init__(stack)
        self.playback = record.playback()
        self._pawn = pawn

    def interval(self) -> float | None:
        return 1 / self.playback.ticks_per_second if self.playback.playing else None

    def tick(self) -> None:
        self.playback.advance()

    def controls(self) -> list[Control]:
        return self.playback.controls()

    def layouts(self, width: int, height: int) -> Iterator[Block]:
        playback, timeline = self.playback, self.playback.timeline
        puzzle, board = timeline.session.puzzle, timeline.session.board
        pace = f"{playback.ticks_per_second:g} a second" if playback.playing else "paused"
        place = f"{messages.place(timeline.position, timeline.length)}, {pace}"
        status = messages.cause(board) if board.over else place
        message = [*wrapped(status, width, BOLD), *wrapped(f"Game ID {puzzle.id}", width)]
        picture = partial(draw_board, board, self._pawn)
        return board_layouts(picture, messages.figures(puzzle, board), "Replay", message, width)
