"""The choices that the terminal and the window both remember."""

from gizmocade.arrows.ids import parse_rules
from gizmocade.arrows.rules.puzzle import Rules
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Store


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def rules(self) -> Rules:
        """What the form for a new game offers first."""
        try:
            return parse_rules(self._store.setting("arrows/rules", str(Rules())))
        except GizmocadeError:
            return Rules()

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self._store.set_setting("arrows/rules", str(rules))

    @property
    def assist(self) -> bool:
        return self._store.setting("arrows/assist", False)

    @assist.setter
    def assist(self, on: bool) -> None:
        self._store.set_setting("arrows/assist", on)
