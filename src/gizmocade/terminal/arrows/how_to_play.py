"""The screen that shows how to play."""

from collections.abc import Iterator, Sequence
from functools import partial

from gizmocade.arrows import lesson
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.core.controls import Control
from gizmocade.terminal.arrows.picture import TIGHT, draw_board
from gizmocade.terminal.ui.screen import Screen, ScreenStack
from gizmocade.terminal.ui.styled_text import Block, at_least, beside, padded, width_of, wrapped
from gizmocade.terminal.ui.styles import ACCENT, BOLD, FAINT

WIDEST = 76
WIDE = 60  # enough for words between the pictures
LABEL_WIDTH = 7
THEN: Block = [[], [(FAINT, "then")]]


class TextHowToPlay(Screen):
    def __init__(self, stack: ScreenStack, pawn: str) -> None:
        super().__init__(stack)
        self._pawn = pawn
        self._page = 0  # where the terminal is too small for all of it

    def controls(self) -> list[Control]:
        width, height = self.stack.size
        if len(self._all_at_once(width)) < height:
            return []
        return [
            Control("Page", partial(self._turn, -1), "Left Up PgUp"),
            Control("Page", partial(self._turn, +1), "Right Down PgDown Space Enter"),
        ]

    def layouts(self, width: int, height: int) -> Iterator[Block]:
        width = min(width, WIDEST)
        heading = [(BOLD, "HOW TO PLAY"), (FAINT, f"   You are {self._pawn}")]
        circling, burst = self._examples(width)
        yield [heading, [], *circling, [], *burst, [], *self._points(width)]
        yield self._all_at_once(width)
        pages = self._pages(width)
        number = [(BOLD, "HOW TO PLAY"), (FAINT, f"  {self._page + 1} of {len(pages)}")]
        yield [number, *at_least(max(map(len, pages)), pages[self._page])]

    def _turn(self, pages: int) -> None:
        self._page = (self._page + pages) % len(self._pages(WIDEST))

    def _all_at_once(self, width: int) -> Block:
        width = min(width, WIDEST)
        circling, burst = self._examples(width)
        return [*circling, *burst, *self._points(width)]

    def _pages(self, width: int) -> list[Block]:
        pairs = (lesson.POINTS[first : first + 2] for first in range(0, len(lesson.POINTS), 2))
        return [*self._examples(width), *(self._points(width, pair) for pair in pairs)]

    def _examples(self, width: int) -> list[Block]:
        examples = (lesson.CIRCLING, lesson.BURST)
        return [[*wrapped(each.caption, width), *self._strip(each, width)] for each in examples]

    def _strip(self, example: lesson.Example, width: int) -> Block:
        """As many of its pictures as fit."""
        strip, *later = (draw_board(BoardScene(b), self._pawn, TIGHT) for b in example.boards)
        for picture in later:
            longer = (
                beside(beside(strip, THEN, 2), picture, 2)
                if width >= WIDE
                else beside(strip, picture, 1)
            )
            strip = longer if width_of(longer) <= width else strip
        return strip

    def _points(self, width: int, points: Sequence[tuple[str, str]] = lesson.POINTS) -> Block:
        block: Block = []
        for name, text in points:
            label = padded([[(ACCENT, name)]], LABEL_WIDTH)
            block += beside(label, wrapped(text, width - LABEL_WIDTH), 0)
        return padded(block)
