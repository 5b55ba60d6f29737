"""The lesson."""

from collections.abc import Iterator

from gizmocade.arrows import lesson
from gizmocade.terminal.arrows.picture import TIGHT, draw_board
from gizmocade.terminal.ui import styled_text
from gizmocade.terminal.ui.screen import Screen

WIDEST = 76
LABEL_WIDTH = 7
THEN: styled_text.Block = [[], [(styled_text.FAINT, "then")]]


class HowToPlay(Screen):
    def layouts(self, width: int, height: int) -> Iterator[styled_text.Block]:
        width = min(width, WIDEST)
        heading = [
            (styled_text.BOLD, "HOW TO PLAY"),
            (styled_text.FAINT, f"   You are {self.stage.pawn}"),
        ]
        dance, burst = self._strip(lesson.DANCE), self._strip(lesson.BURST)
        steps = styled_text.wrapped(lesson.DANCE.caption, width)
        meeting = styled_text.wrapped(lesson.BURST.caption, width)
        points = self._points(width)
        yield [heading, [], *steps, [], *dance, [], *meeting, [], *burst, [], *points]
        yield [*steps, *dance, *meeting, *burst, *points]
        yield [*steps, *meeting, *points]

    def _strip(self, scene: lesson.Scene) -> styled_text.Block:
        strip, *later = (draw_board(board, self.stage.pawn, TIGHT) for board in scene.boards)
        for picture in later:
            strip = styled_text.beside(styled_text.beside(strip, THEN, 2), picture, 2)
        return strip

    def _points(self, width: int) -> styled_text.Block:
        block: styled_text.Block = []
        for name, text in lesson.POINTS:
            label = styled_text.padded([[(styled_text.ACCENT, name)]], LABEL_WIDTH)
            block += styled_text.beside(label, styled_text.wrapped(text, width - LABEL_WIDTH), 0)
        return styled_text.padded(block)
