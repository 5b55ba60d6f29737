"""The ladder of rivals, with the record on each rung."""

from collections.abc import Callable
from functools import partial

from gizmocade.core.controls import Control
from gizmocade.core.menu import Row
from gizmocade.core.text import counted
from gizmocade.desktop.lightbike import help_texts
from gizmocade.desktop.lightbike.setup.preview import MapPreview
from gizmocade.desktop.lightbike.wording import rung_words, score_words
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.atlas import bundled_map
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.stored.ladder import RUNGS, highest_open, ladder_records

ABOUT = "First to {} against the computer. For any rival on any map, use the arena’s menu."


class LadderMenu(Menu):
    help_text = help_texts.LADDER
    has_columns = False

    def __init__(self, arcade: Window, pick: Callable[[int], None]) -> None:
        """`pick` gets the number of a rung."""
        super().__init__(arcade, "Light Bike ladder", "The ladder")
        self._pick = pick
        self._records = ladder_records(arcade.store)
        self._highest = highest_open(self._records)
        self._rungs = {self._row_for(number): number for number in range(1, len(RUNGS) + 1)}
        self._preview = MapPreview(Round())
        climbed = {row: theme.GREEN for row, n in self._rungs.items() if self._records[n - 1].won}
        title = f"{len(climbed)} of {len(RUNGS)} rungs climbed"
        self.add_column([title, *reversed(self._rungs)], climbed, share=5)
        self.add_column(["The arena", self._preview], share=3)

    def controls(self) -> list[Control]:
        return [*super().controls(), Control("Play", self._use, "Space", listed=False)]

    def shown(self) -> None:
        super().shown()
        self.choose(list(self._rungs)[self._highest - 1])

    def row_chosen(self, row: Row) -> None:
        self._preview.show_round(Round(bundled_map(RUNGS[self._rungs[row] - 1].map_name)))

    def _row_for(self, number: int) -> Row:
        return Row(
            f"{number}   {rung_words(number)}",
            ABOUT.format(counted(RUNGS[number - 1].target, "win")),
            partial(self._record_on, number),
            press=partial(self._play, number),
            enabled=number <= self._highest,
        )

    def _record_on(self, number: int) -> str:
        (won, lost, margin), target = self._records[number - 1], RUNGS[number - 1].target
        if won:
            best = score_words([target, target - margin])
            return f"Won {won:,} of {won + lost:,}, at best {best}"
        if lost:
            return f"Lost {lost:,}, at best {score_words([target + margin, target])}"
        return "Locked" if number > self._highest else "Next"

    def _play(self, number: int) -> None:
        self._pick(number)
        self.arcade.back()
