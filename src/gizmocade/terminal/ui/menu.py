"""Screens that are a list to choose from."""

from collections.abc import Iterator, Sequence
from functools import partial

from gizmocade.core.controls import Control
from gizmocade.core.menu import Row
from gizmocade.core.text import abridged, shortened
from gizmocade.terminal.ui.banner import banners
from gizmocade.terminal.ui.screen import Screen
from gizmocade.terminal.ui.styled_text import Block, flowed, padded, width_of
from gizmocade.terminal.ui.styles import FAINT, PLAIN, PLAYER

FEWEST_LINES = 3
NARROWEST_COLUMN = 10
MARGINS = 5  # columns, for the mark before a line and the gap after it


class Chooser(Screen):
    """Lines in columns. The last columns are left out if there is no room for them.

    In a table, which has `column_names`, the chosen line's are then shown under it.
    """

    chosen = 0
    column_names: Sequence[str] = ()
    main_columns = 1  # the rest are faint

    def lines(self) -> Sequence[Sequence[str]]:
        raise NotImplementedError

    def heading(self, width: int) -> Block:
        return []

    def footing(self, width: int) -> Block:
        return []

    def controls(self) -> list[Control]:
        up, down = partial(self._step, -1), partial(self._step, +1)
        own = [Control("Choose", up, "Up"), Control("Choose", down, "Down Tab")]
        return own if self.lines() else []

    def layouts(self, width: int, height: int) -> Iterator[Block]:
        name, heading, footing = self.stack.name, self.heading(width), self.footing(width)
        rows, columns = self._aligned(width)
        footing = self._left_out(columns, width) + footing
        for banner in banners(name):
            yield [*banner, [], *heading, [], *rows, [], *footing]
        if self.column_names and rows:
            heading.append(rows.pop(0))
        room = max(FEWEST_LINES, height - len(heading) - len(footing))
        first = max(0, min(self.chosen - room // 2, len(rows) - room))
        yield [*heading, *rows[first : first + room], *footing]

    def _step(self, lines: int) -> None:
        self.chosen = (self.chosen + lines) % len(self.lines())

    def _left_out(self, columns: int, width: int) -> Block:
        if not (self.column_names and self.lines()):
            return []
        pairs = list(zip(self.column_names, self.lines()[self.chosen], strict=True))[columns:]
        pieces = ([(FAINT, f"{n} "), (PLAIN, abridged(t, width - len(n) - 1))] for n, t in pairs)
        return flowed(pieces, width)

    def _aligned(self, width: int) -> tuple[Block, int]:
        """The lines, and how many columns they have room for."""
        lines = [
            (PLAYER, ">", line) if index == self.chosen else (PLAIN, " ", line)
            for index, line in enumerate(self.lines())
        ]
        if lines and self.column_names:
            lines.insert(0, (FAINT, " ", self.column_names))
        sizes = [max(map(len, texts)) for texts in zip(*(line for *_, line in lines), strict=True)]
        sizes = [min(size, width - MARGINS) for size in sizes]
        if lines and self.column_names:  # a table keeps three columns, at the cost of its first
            others = sum(size + 2 for size in sizes[1:3])
            sizes[0] = min(sizes[0], max(NARROWEST_COLUMN, width - MARGINS - others))
        elif sizes[1:]:  # a menu keeps its values
            sizes[1] = min(sizes[1], max(NARROWEST_COLUMN, width - MARGINS - sizes[0] - 2))
        cut = abridged if self.column_names else shortened
        block: Block = [[(style, f" {mark} ")] for style, mark, _line in lines]
        for column, size in enumerate(sizes):
            if column and width_of(block) + size + 2 > width:
                return padded(block), column
            for row, (style, _mark, line) in zip(block, lines, strict=True):
                text = f"{cut(line[column], size):{size}}  "
                row.append((style if column < self.main_columns else FAINT, text))
        return padded(block), len(sizes)


class Menu(Chooser):
    rows: Sequence[Row] = ()
    enter_meaning = "Select"

    @property
    def offered(self) -> list[Row]:
        return [row for row in self.rows if row.visible and row.enabled]

    def lines(self) -> Sequence[Sequence[str]]:
        return [(r.name, f"< {r.value()} >" if r.change else r.value()) for r in self.offered]

    def controls(self) -> list[Control]:
        row = self.offered[self.chosen]
        controls = super().controls()
        if row.change:
            controls.append(Control("Change", partial(row.change, -1), "Left"))
            controls.append(Control("Change", partial(row.change, +1), "Right"))
        return [*controls, Control(self.enter_meaning, row.activate, "Enter Space")]
