"""The page that a game and its replay share: the title, the board, its figures and a message."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gizmocade.arrows import messages
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.terminal.arrows.picture import ROOMY, SNUG, TIGHT, draw_board
from gizmocade.terminal.ui.banner import SMALL, figlet_banner, plain_banner
from gizmocade.terminal.ui.styled_text import (
    Block,
    at_least,
    beside,
    flowed,
    framed,
    padded,
    width_of,
    wrapped,
)
from gizmocade.terminal.ui.styles import BOLD, FAINT, GOOD

PANEL_WIDTH = 16
LEVEL_PANEL_WIDTH = 24
NARROWEST_PANEL = 13
WIDEST_MESSAGE = 100
MESSAGE_LINES = 4  # kept free, so that the board holds still when a message comes and goes
REMARK_LINES = 2  # the least kept free, so that a remark never makes the window too small


class BoardPage(NamedTuple):
    scene: BoardScene
    pawn: str
    name: str
    figures: dict[str, str]
    paragraphs: Sequence[tuple[str, str]]  # a style and a text, the most important first
    brief_name: str = ""  # for the smallest layout

    def layouts(self, width: int, height: int) -> Iterator[Block]:
        """The board is in every one. The last give up the end of the message to keep it."""
        level, title = self.scene.level, messages.TITLE
        paragraphs = [
            wrapped(text, min(width, WIDEST_MESSAGE), style) for style, text in self.paragraphs
        ]
        below = at_least(MESSAGE_LINES, [line for lines in paragraphs for line in lines])
        panel = self._panel(LEVEL_PANEL_WIDTH if level else PANEL_WIDTH, gaps=True)
        for spacing in (ROOMY, SNUG):
            board = beside(framed(draw_board(self.scene, self.pawn, spacing)), [[], *panel], 4)
            yield [*figlet_banner(title, SMALL), [], *board, [], *below]
        yield [*plain_banner(title), [], *board, [], *below]
        yield [*plain_banner(title), *self._compact(width), *below]
        top = self._replace(name=self.brief_name or self.name)._compact(width)
        yield [*top, *_within(max(REMARK_LINES, height - len(top)), paragraphs)]

    def _compact(self, width: int) -> Block:
        """A level's marks fill their cells, so those stand apart if that takes no more lines."""
        spacings = (SNUG, TIGHT) if self.scene.level else (TIGHT,)
        boards = (draw_board(self.scene, self.pawn, spacing) for spacing in spacings)
        blocks = (self._with_panel(board, width) for board in boards)
        return min(blocks, key=lambda block: (width_of(block) > width, len(block)))

    def _with_panel(self, board: Block, width: int) -> Block:
        """Beside the board or over it, whichever takes fewer lines."""
        stacked = [*self._flowed_panel(width), *board]
        if (room := width - width_of(board) - 1) < NARROWEST_PANEL:
            return stacked
        side = self._panel(min(room, LEVEL_PANEL_WIDTH), gaps=False)
        if len(side) > len(board):
            side = self._flowed_panel(room)
            if not self.scene.level:  # whose name is there already
                side += wrapped(self.name, room, FAINT)[: max(0, len(board) - len(side))]
        return min(beside(board, side, 1), stacked, key=len)

    def _panel(self, width: int, *, gaps: bool) -> Block:
        rows: Block = [
            [(FAINT, name), (BOLD, value.rjust(width - len(name)))]
            for name, value in self.figures.items()
        ]
        gap: Block = [[]] if gaps else []
        if self.scene.level:
            return padded([*self._goal(width), *gap, *rows], width)
        return padded([*rows, *gap, *wrapped(self.name, width, FAINT)], width)

    def _flowed_panel(self, width: int) -> Block:
        figures = ([(FAINT, f"{name} "), (BOLD, value)] for name, value in self.figures.items())
        return [*self._goal(width), *flowed(figures, width)]

    def _goal(self, width: int) -> Block:
        if not (level := self.scene.level):
            return []
        return [*wrapped(self.name, width, BOLD), *wrapped(messages.goal(level), width, GOOD)]


def _within(room: int, paragraphs: list[Block]) -> Block:
    """The paragraphs that fit whole, and as much as possible of the first."""
    block: Block = []
    for lines in paragraphs:
        if not block or len(block) + len(lines) <= room:
            block += lines[:room]
    return at_least(min(room, MESSAGE_LINES), block)
