"""The list of kept matches, from which one is continued."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

from gizmocade.core.controls import Control
from gizmocade.core.menu import Row
from gizmocade.desktop.lightbike.render.messages import summary_of
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import ask
from gizmocade.lightbike.session.kept import MOST_KEPT, Kept
from gizmocade.lightbike.session.settings import rider_name


class KeptMenu(Menu):
    has_columns = False

    def __init__(self, arcade: Window, kept: Sequence[Kept], pick: Callable[[Kept], None]) -> None:
        super().__init__(arcade, "Kept Light Bike matches", "Continue")
        self._pick = pick
        self._kept = {self._row_for(each): each for each in kept}
        self.add_column([f"Up to {MOST_KEPT} matches are kept", *self._kept])

    def controls(self) -> list[Control]:
        return [*super().controls(), Control("Delete", self._delete, "Del Backspace")]

    def _row_for(self, kept: Kept) -> Row:
        match, when = kept.record, datetime.fromtimestamp(kept.time)
        riders = " against ".join(map(rider_name, match.seats))
        length = f"First to {match.target}" if match.target else "Endless"
        return Row(
            f"{when.day} {when:%B at %H:%M}",
            f"{riders}. {length}.",
            partial(summary_of, match),
            press=partial(self._continue, kept),
        )

    def _continue(self, kept: Kept) -> None:
        self.arcade.back()
        self._pick(kept)

    def _delete(self) -> None:
        row = self.chosen
        if row and ask(self.arcade, f"Delete {row.value()}?", ("Delete", "Keep it")) == "Delete":
            self.arcade.store.discard(self._kept.pop(row).slot)
            row.visible = False
            if self._kept:
                self.shown()
            else:
                self.arcade.back()
