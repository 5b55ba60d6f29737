"""The difference between two states of a board."""

from collections.abc import Mapping, Set
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from gizmocade.gizmoball.model.parts import Settings, Thing
from gizmocade.gizmoball.model.wires import Wire

Value = TypeVar("Value")


class Change(NamedTuple):
    """What an edit did: enough to repaint only that, and to undo and redo it exactly.

    A thing that was altered or moved is in both `before` and `after`, under its name.
    """

    before: Mapping[str, Thing] = MappingProxyType({})
    after: Mapping[str, Thing] = MappingProxyType({})
    disconnected: Set[Wire] = frozenset()
    connected: Set[Wire] = frozenset()
    settings: tuple[Settings, Settings] | None = None
    """Before and after, if they differ."""
    old_ranks: Mapping[str, int] = MappingProxyType({})
    """Where each thing that went stood in the board's order."""
    new_ranks: Mapping[str, int] = MappingProxyType({})
    """Where each thing that came stands."""

    def __bool__(self) -> bool:
        """Whether anything changed."""
        return bool(
            self.before != self.after
            or self.disconnected
            or self.connected
            or self.settings
            or self.old_ranks != self.new_ranks
        )

    def inverse(self) -> "Change":
        before, after, disconnected, connected, settings, old_ranks, new_ranks = self
        settings = settings and (settings[1], settings[0])
        return Change(after, before, connected, disconnected, settings, new_ranks, old_ranks)

    def then(self, later: "Change") -> "Change":
        """This change and the next as one, as for a gesture made of many edits."""
        settings = self.settings or later.settings
        if self.settings and later.settings:
            first, last = self.settings[0], later.settings[1]
            settings = None if first == last else (first, last)
        return Change(
            {**self.before, **_without(later.before, self.after)},
            {**_without(self.after, later.before), **later.after},
            (self.disconnected - later.connected) | (later.disconnected - self.connected),
            (self.connected - later.disconnected) | (later.connected - self.disconnected),
            settings,
            {**self.old_ranks, **_without(later.old_ranks, self.new_ranks)},
            {**_without(self.new_ranks, later.old_ranks), **later.new_ranks},
        )


def _without(values: Mapping[str, Value], names: Mapping[str, Value]) -> dict[str, Value]:
    return {name: value for name, value in values.items() if name not in names}
