"""A remembered choice, declared once with its key and its default."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage.store import Store

Value = TypeVar("Value")


def _unchanged(value: Any) -> Any:
    return value


@dataclass(frozen=True)
class Setting(Generic[Value]):
    key: str  # such as "lightbike/speed"; a released one never changes
    default: Value
    read: Callable[[Any], Value] = _unchanged  # from JSON; raises GizmocadeError if it is unfit
    write: Callable[[Value], object] = _unchanged  # to JSON

    def get(self, store: Store) -> Value:
        """The stored value, or the default if there is none that fits."""
        with suppress(GizmocadeError):
            return self.read(store.setting(self.key, self.write(self.default)))
        return self.default

    def set(self, store: Store, value: Value) -> None:
        store.set_setting(self.key, self.write(value))
