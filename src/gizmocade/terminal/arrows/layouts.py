"""The page that a game and its replay share: the title, the board, its figures and a message."""

from collections.abc import Callable, Iterator

from gizmocade.terminal.arrows.picture import ROOMY, SNUG, TIGHT, Spacing
from gizmocade.terminal.ui import banner, styled_text

PANEL_WIDTH = 16
MESSAGE_LINES = 4  # kept free, so that the board holds still when a message comes and goes
REMARK_LINES = 2  # the least kept free, so that a remark never makes the window too small


def table_layouts(
    board: Callable[[Spacing], styled_text.Block],
    figures: dict[str, str],
    label: str,
    message: styled_text.Block,
    width: int,
) -> Iterator[styled_text.Block]:
    panel = _panel(figures, label)
    below = [[], *styled_text.at_least(MESSAGE_LINES, message)]
    tight = board(TIGHT)
    for spacing in (ROOMY, SNUG):
        table = styled_text.beside(styled_text.framed(board(spacing)), panel, 4)
        yield [*banner.figlet(banner.SMALL), [], *table, *below]
    yield [*banner.PLAIN, [], *table, *below]
    yield [*banner.PLAIN, *styled_text.beside(tight, panel[1:], 2), *below[1:]]
    row = styled_text.flowed(
        ([(styled_text.FAINT, f"{k} "), (styled_text.BOLD, v)] for k, v in figures.items()), width
    )
    smallest = [*row, *tight, *styled_text.at_least(REMARK_LINES, message)]
    yield [*banner.PLAIN, *smallest]
    yield smallest


def _panel(figures: dict[str, str], label: str) -> styled_text.Block:
    rows: styled_text.Block = [
        [(styled_text.FAINT, name), (styled_text.BOLD, value.rjust(PANEL_WIDTH - len(name)))]
        for name, value in figures.items()
    ]
    return styled_text.padded(
        [[], *rows, [], *styled_text.wrapped(label, PANEL_WIDTH, styled_text.FAINT)], PANEL_WIDTH
    )
