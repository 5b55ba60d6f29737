"""The settings while the menus change them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from gizmocade.core.menu import Row, stepped
from gizmocade.core.storage import Store
from gizmocade.lightbike.session.map_order import MapOrder
from gizmocade.lightbike.session.settings import Settings
from gizmocade.lightbike.session.stored.remembered import save_settings


class SettingsDraft:
    """Each change is remembered at once."""

    def __init__(self, store: Store, settings: Settings) -> None:
        self.settings = settings
        self._store = store

    def adopt(self, settings: Settings) -> None:
        """Raises GizmocadeError if they cannot be played."""
        settings.new_round()
        if settings.map_order is not MapOrder.SAME or not settings.is_same_match(self.settings):
            settings = replace(settings, rung=0)  # it is no longer the ladder's match
        save_settings(self._store, settings, self.settings)
        self.settings = settings

    def change(self, **fields: Any) -> None:
        self.adopt(replace(self.settings, **fields))

    def reset(self) -> None:
        """All is saved, as what is remembered may differ from what a command line chose."""
        self.settings = Settings(names=self.settings.names)
        save_settings(self._store, self.settings)

    def choice_row(self, name: str, about: str, field: str, words: Mapping[Any, str]) -> Row:
        """A row that steps a field through the keys of `words`."""

        def change(step: int) -> None:
            self.change(**{field: stepped(list(words), getattr(self.settings, field), step)})

        return Row(name, about, lambda: words[getattr(self.settings, field)], change=change)

    def pace_row(
        self, name: str, about: str, field: str, options: list[int], words: Callable[[int], str]
    ) -> Row:
        def now() -> int:
            return int(getattr(self.settings.pace, field))

        def change(step: int) -> None:
            value = stepped(sorted({*options, now()}), now(), step)
            self.adopt(self.settings.with_pace(**{field: value}))

        return Row(name, about, lambda: words(now()), change=change)
