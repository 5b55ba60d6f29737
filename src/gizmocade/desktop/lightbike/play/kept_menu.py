"""The list of kept matches, from which one is continued."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from gizmocade.core.controls import Control
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.menu import Row
from gizmocade.core.text import shortened
from gizmocade.desktop.lightbike import help_texts
from gizmocade.desktop.lightbike.render.messages import summary_of
from gizmocade.desktop.lightbike.setup.preview import MapPreview
from gizmocade.desktop.lightbike.wording import length_words, map_title
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import ask
from gizmocade.lightbike.players.commands import level_named
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.settings import PERSON, rider_name
from gizmocade.lightbike.session.stored.keeper import MatchKeeper
from gizmocade.lightbike.session.stored.kept import MOST_KEPT, MOST_UNSCORED, Kept, KeptMatch

FULL_SIZE_ITEMS = 10  # rows and titles; a longer list is drawn smaller
DELETE, KEEP = "Delete", "Keep it"


class KeptMenu(Menu):
    help_text = help_texts.KEPT_MATCHES
    has_columns = False

    def __init__(self, arcade: Window, keeper: MatchKeeper, pick: Callable[[Kept], None]) -> None:
        super().__init__(arcade, "Kept Light Bike matches", "Kept matches")
        self._keeper, self._pick = keeper, pick
        self._kept: dict[Row, Kept] = {}
        self._preview = MapPreview(Round())
        scored = [each for each in keeper.others if each.record.has_score]
        unscored = [each for each in keeper.others if not each.record.has_score]
        sections = {
            f"With a score: the last {MOST_KEPT} are kept": scored,
            f"With no score: the last {MOST_UNSCORED} are kept": unscored,
            "Dropped to make room: continue it to keep it": [*filter(None, [keeper.dropped])],
        }
        items: list[Row | str] = []
        for title, matches in sections.items():
            items += [title, *map(self._row_for, matches)] if matches else []
        self._zoom = min(1, FULL_SIZE_ITEMS / len(items))
        self.add_column(items, share=5)
        self.add_column(["As you left it", self._preview], share=2)

    def controls(self) -> list[Control]:
        return [*super().controls(), Control("Delete", self._delete, "Del Backspace")]

    def fit(self, unit: float) -> None:
        super().fit(unit)
        for widget in self.widgets.values():
            widget.setFixedHeight(round(widget.height() * self._zoom))

    def row_chosen(self, row: Row) -> None:
        try:
            self._preview.show_round(self._kept[row].record.timeline().session.round)
        except GizmocadeError:  # continuing it says why
            self._preview.show_round(Round())

    def _row_for(self, kept: Kept) -> Row:
        match, when = kept.record, datetime.fromtimestamp(kept.time)
        seats = zip(match.choices.seats, match.choices.titles, strict=True)
        riders = " against ".join(
            title if seat == PERSON else shortened(rider_name(seat), 40) for seat, title in seats
        )
        ladder = f", on rung {rung} of the ladder" if (rung := match.choices.rung) else ""
        row = Row(
            f"{when.day} {when:%b}, {when:%H:%M:%S}",
            f"{riders}. {length_words(match.choices)}{ladder}.",
            lambda: f"{_standing_of(match)} · {map_title(match.map_name)}",
            press=partial(self._continue, kept),
        )
        self._kept[row] = kept
        return row

    def _continue(self, kept: Kept) -> None:
        self._pick(kept)
        self.arcade.back()

    def _delete(self) -> None:
        if not (row := self.chosen):
            return
        kept = self._kept[row]
        question = f"Delete {summary_of(kept.record)}, left on {row.name}?"
        if ask(self.arcade, question, (DELETE, KEEP)) == DELETE:
            self._keeper.delete(kept)
            row.visible = False
            if any(each.visible for each in self._kept):
                self.shown()
            else:
                self.arcade.back()


def _standing_of(match: KeptMatch) -> str:
    """As in "Ann 2, Hard 1"."""
    riders = zip(match.choices.seats, match.choices.titles, match.score, strict=True)
    return ", ".join(
        f"{level.capitalize() if (level := level_named(seat)) else title} {score}"
        for seat, title, score in riders
    )
