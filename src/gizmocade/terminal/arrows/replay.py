"""Watching a finished game."""

from collections.abc import Iterator

from gizmocade.arrows import messages
from gizmocade.arrows.interface import help_texts
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.arrows.session.record import Record
from gizmocade.arrows.solver.daily import PAR
from gizmocade.core.controls import Control
from gizmocade.terminal.arrows.layouts import BoardPage
from gizmocade.terminal.ui.screen import Screen, ScreenStack
from gizmocade.terminal.ui.styled_text import Block
from gizmocade.terminal.ui.styles import BOLD, PLAIN


class TextReplay(Screen):
    help_text = help_texts.REPLAY

    def __init__(self, stack: ScreenStack, record: Record, pawn: str) -> None:
        super().__init__(stack)
        self.playback = record.playback()
        self._pawn = pawn
        self._name = "Par" if record.attempt == PAR else "Replay"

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
        paragraphs = [(BOLD, status), (PLAIN, f"Game ID {puzzle.id}")]
        scene, figures = BoardScene(board, puzzle.level), messages.figures(puzzle, board)
        return BoardPage(scene, self._pawn, self._name, figures, paragraphs).layouts(width, height)
