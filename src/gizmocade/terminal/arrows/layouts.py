"""The page that a game and its replay share: the title, the board, its figures and a message."""

from collections.abc import Callable, Iterator

from gizmocade.arrows.messages import TITLE
from gizmocade.terminal.arrows.picture import ROOMY, SNUG, TIGHT, Spacing
from gizmocade.terminal.ui.banner import SMALL, figlet_banner, plain_banner
from gizmocade.terminal.ui.styled_text import (
    Block,
    at_least,
    beside,
    flowed,
    framed,
    padded,
    wrapped,
)
from gizmocade.terminal.ui.styles import BOLD, FAINT

PANEL_WIDTH = 16
MESSAGE_LINES = 4  # kept free, so that the board holds still when a message comes and goes
REMARK_LINES = 2  # the least kept free, so that a remark never makes the window too small


def board_layouts(
    board: Callable[[Spacing], Block],
    figures: dict[str, str],
    label: str,
    message: Block,
    width: int,
) -> Iterator[Block]:
    panel = _panel(figures, label)
    below = [[], *at_least(MESSAGE_LINES, message)]
    tight = board(TIGHT)
    for spacing in (ROOMY, SNUG):
        framed_board = beside(framed(board(spacing)), panel, 4)
        yield [*figlet_banner(TITLE, SMALL), [], *framed_board, *below]
    yield [*plain_banner(TITLE), [], *framed_board, *below]
    yield [*plain_banner(TITLE), *beside(tight, panel[1:], 2), *below[1:]]
    row = flowed(([(FAINT, f"{k} "), (BOLD, v)] for k, v in figures.items()), width)
    smallest = [*row, *tight, *at_least(REMARK_LINES, message)]
    yield [*plain_banner(TITLE), *smallest]
    yield smallest


def _panel(figures: dict[str, str], label: str) -> Block:
    rows: Block = [
        [(FAINT, name), (BOLD, value.rjust(PANEL_WIDTH - len(name)))]
        for name, value in figures.items()
    ]
    return padded([[], *rows, [], *wrapped(label, PANEL_WIDTH, FAINT)], PANEL_WIDTH)
