"""The page that a game and its replay share: the title, the board, its figures and a message."""

from collections.abc import Callable, Iterator

from gizmocade.terminal import ink, title
from gizmocade.terminal.picture import ROOMY, SNUG, TIGHT, Spacing

PANEL_WIDTH = 16
MESSAGE_LINES = 4  # kept free, so that the board holds still when a message comes and goes
REMARK_LINES = 2  # the least kept free, so that a remark never makes the window too small


def table_layouts(
    board: Callable[[Spacing], ink.Block],
    figures: dict[str, str],
    label: str,
    message: ink.Block,
    width: int,
) -> Iterator[ink.Block]:
    panel = _panel(figures, label)
    below = [[], *ink.at_least(MESSAGE_LINES, message)]
    tight = board(TIGHT)
    for spacing in (ROOMY, SNUG):
        table = ink.beside(ink.framed(board(spacing)), panel, 4)
        yield [*title.figlet(title.SMALL), [], *table, *below]
    yield [*title.PLAIN, [], *table, *below]
    yield [*title.PLAIN, *ink.beside(tight, panel[1:], 2), *below[1:]]
    row = ink.flowed(([(ink.FAINT, f"{k} "), (ink.BOLD, v)] for k, v in figures.items()), width)
    smallest = [*row, *tight, *ink.at_least(REMARK_LINES, message)]
    yield [*title.PLAIN, *smallest]
    yield smallest


def _panel(figures: dict[str, str], label: str) -> ink.Block:
    rows: ink.Block = [
        [(ink.FAINT, name), (ink.BOLD, value.rjust(PANEL_WIDTH - len(name)))]
        for name, value in figures.items()
    ]
    return ink.padded([[], *rows, [], *ink.wrapped(label, PANEL_WIDTH, ink.FAINT)], PANEL_WIDTH)
