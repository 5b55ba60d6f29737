"""The screen for the levels and for the calendar."""

from collections.abc import Iterator

from gizmocade.arrows.interface.grids.tiles import Tile, TileBadge, TileGrid
from gizmocade.core.controls import Control
from gizmocade.terminal.arrows.picture import TIGHT, draw_board
from gizmocade.terminal.ui import styles
from gizmocade.terminal.ui.banner import SMALL, figlet_banner
from gizmocade.terminal.ui.screen import Screen, ScreenStack
from gizmocade.terminal.ui.styled_text import (
    Block,
    Line,
    at_least,
    beside,
    centred,
    flowed,
    padded,
    wrapped,
)

PICTURE_WIDTH = 27  # columns, for the widest level
DETAIL_LINES = 3
FEWEST_ROWS = 2
ROOMY_TILE, SNUG_TILE = 5, 4  # columns
BADGE_STYLES = {
    TileBadge.PERFECT: styles.STAR,
    TileBadge.GOLD: styles.STAR,
    TileBadge.SILVER: styles.BOLD,
    TileBadge.BRONZE: styles.BRONZE,
    TileBadge.HINTED: styles.ARRIVAL,
}


class TextTiles(Screen):
    def __init__(self, stack: ScreenStack, grid: TileGrid, pawn: str) -> None:
        super().__init__(stack)
        self.grid, self.help_text = grid, grid.help_text
        self._pawn = pawn

    def shown(self) -> None:
        self.grid.refresh()

    def controls(self) -> list[Control]:
        return self.grid.controls()

    def layouts(self, width: int, height: int) -> Iterator[Block]:
        grid = self.grid
        heading = [(styles.BOLD, grid.title.upper()), (styles.STAR, f"  {grid.caption}")]
        top = flowed(([span] for span in heading), width, gap=0)
        details = [line for text in grid.details for line in wrapped(text, width)]
        below = at_least(DETAIL_LINES, details)
        signs = (
            [(_style_of(b), b.value), (styles.FAINT, f" {b.name.lower()}")] for b in grid.badges
        )
        legend = flowed(signs, width)
        scene = grid.picture
        picture = draw_board(scene, self._pawn, TIGHT) if scene else []
        names, rows = self._lines(ROOMY_TILE, width)
        tiles = at_least(7, [*names, *rows])
        pictured = beside(tiles, padded(centred(picture or [[]], PICTURE_WIDTH), PICTURE_WIDTH), 2)
        page = [*top, [], *pictured, [], *legend, [], *below]
        yield [*figlet_banner(self.stack.name, SMALL), [], *page]
        yield page
        yield [*top, [], *tiles, *legend, [], *below]
        names, rows = self._lines(SNUG_TILE, width)
        yield [*top, *names, *rows, *legend, *below]
        spare = height - len(top) - len(names)
        below = below[: max(2, min(DETAIL_LINES, spare - len(rows)))]
        room = max(FEWEST_ROWS, spare - len(below))
        first = max(0, min(grid.chosen[0] - room // 2, len(rows) - room))
        yield [*top, *names, *rows[first : first + room], *below]

    def _lines(self, tile_width: int, width: int) -> tuple[Block, Block]:
        """The names of the columns, and the rows."""
        rows = self.grid.rows
        tile_width = min(tile_width, width // len(rows[0]))
        whole = tile_width * len(rows[0])
        names = "".join(f" {name} ".ljust(tile_width) for name in self.grid.column_names)
        block: Block = []
        for y, tiles in enumerate(rows):
            line: Line = []
            widths = [whole // len(tiles)] * len(tiles)
            if tiles is rows[-1] and (name := self.grid.last_row_name):
                line, widths = _named_row(name, tiles, whole)
            for x, tile in enumerate(tiles):
                line += _tile(tile, widths[x], chosen=(y, x) == self.grid.chosen)
            block.append(line)
        return [[(styles.FAINT, names)]] if names else [], padded(block, whole)


def _named_row(name: str, tiles: list[Tile], width: int) -> tuple[Line, list[int]]:
    """Its start, which is one word if room is short, and the width of each tile."""
    least = [len(tile.label) + 1 for tile in tiles]
    room = width - sum(least)
    start = f" {name if len(name) + 3 <= room else name.split()[0]}: "
    spare = max(0, room - len(start)) // (len(tiles) + 1)
    return [(styles.ACCENT, start + " " * spare)], [each + spare for each in least]


def _tile(tile: Tile, width: int, *, chosen: bool) -> Line:
    text = f"{tile.label:>2}{tile.badge.value if tile.badge else ' '}"
    if chosen:
        shown = styles.PLAYER, f">{text}"[:width]
    else:
        style = _style_of(tile.badge) if tile.enabled else styles.FAINT
        shown = style, f" {text}"[-width:] if len(tile.label) <= 2 else f" {text}"[:width]
    return [shown, (styles.PLAIN, " " * (width - len(shown[1])))]


def _style_of(badge: TileBadge | None) -> str:
    return BADGE_STYLES.get(badge, styles.GOOD) if badge else styles.PLAIN
