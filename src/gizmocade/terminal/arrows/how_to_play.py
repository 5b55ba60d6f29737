"""The screen that shows how to play."""

from collections.abc import Iterator

from gizmocade.arrows import lesson
from gizmocade.terminal.arrows.picture import TIGHT, draw_board
from gizmocade.terminal.ui.screen import Screen, ScreenStack
from gizmocade.terminal.ui.styled_text import Block, beside, padded, wrapped
from gizmocade.terminal.ui.styles import ACCENT, BOLD, FAINT

WIDEST = 76
LABEL_WIDTH = 7
THEN: Block = [[], [(FAINT, "then")]]


class HowToPlay(Screen):
    def __init__(self, stack: ScreenStack, pawn: str) -> None:
        super().__init__(stack)
        self._pawn = pawn

    def layouts(self, width: int, height: int) -> Iterator[Block]:
        width = min(width, WIDEST)
        heading = [(BOLD, "HOW TO PLAY"), (FAINT, f"   You are {self._pawn}")]
        circling, burst = self._strip(lesson.CIRCLING), self._strip(lesson.BURST)
        steps = wrapped(lesson.CIRCLING.caption, width)
        meeting = wrapped(lesson.BURST.caption, width)
        points = self._points(width)
        yield [heading, [], *steps, [], *circling, [], *meeting, [], *burst, [], *points]
        yield [*steps, *circling, *meeting, *burst, *points]
        yield [*steps, *meeting, *points]

    def _strip(self, example: lesson.Example) -> Block:
        strip, *later = (draw_board(board, self._pawn, TIGHT) for board in example.boards)
        for picture in later:
            strip = beside(beside(strip, THEN, 2), picture, 2)
        return strip

    def _points(self, width: int) -> Block:
        block: Block = []
        for name, text in lesson.POINTS:
            label = padded([[(ACCENT, name)]], LABEL_WIDTH)
            block += beside(label, wrapped(text, width - LABEL_WIDTH), 0)
        return padded(block)
