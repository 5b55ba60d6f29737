"""The lesson."""

from collections.abc import Iterator

from gizmocade.arrows import lesson
from gizmocade.terminal import ink
from gizmocade.terminal.picture import TIGHT, draw_board
from gizmocade.terminal.screen import Screen

WIDEST = 76
LABEL_WIDTH = 7
THEN: ink.Block = [[], [(ink.FAINT, "then")]]


class HowToPlay(Screen):
    def layouts(self, width: int, height: int) -> Iterator[ink.Block]:
        width = min(width, WIDEST)
        heading = [(ink.BOLD, "HOW TO PLAY"), (ink.FAINT, f"   You are {self.stage.pawn}")]
        dance, burst = self._strip(lesson.DANCE), self._strip(lesson.BURST)
        steps = ink.wrapped(lesson.DANCE.caption, width)
        meeting = ink.wrapped(lesson.BURST.caption, width)
        points = self._points(width)
        yield [heading, [], *steps, [], *dance, [], *meeting, [], *burst, [], *points]
        yield [*steps, *dance, *meeting, *burst, *points]
        yield [*steps, *meeting, *points]

    def _strip(self, scene: lesson.Scene) -> ink.Block:
        strip, *later = (draw_board(board, self.stage.pawn, TIGHT) for board in scene.boards)
        for picture in later:
            strip = ink.beside(ink.beside(strip, THEN, 2), picture, 2)
        return strip

    def _points(self, width: int) -> ink.Block:
        block: ink.Block = []
        for name, text in lesson.POINTS:
            label = ink.padded([[(ink.ACCENT, name)]], LABEL_WIDTH)
            block += ink.beside(label, ink.wrapped(text, width - LABEL_WIDTH), 0)
        return ink.padded(block)
