"""A dictionary that can be changed without copying or changing the one that it starts as."""

from collections.abc import Iterator, MutableMapping, ValuesView
from typing import Any, TypeVar

Value = TypeVar("Value")


class Overlay(MutableMapping[str, Value]):
    """A base dictionary with changes of its own.

    Unlike a `ChainMap`, it can delete what its base has. A value is never None.
    """

    def __init__(self, base: MutableMapping[str, Value]) -> None:
        self._base = base
        self._own: dict[str, Value] = {}
        self._deleted: set[str] = set()
        self._length = len(base)

    def get(self, key: str, default: Any = None) -> Any:
        if key in self._own:
            return self._own[key]
        return default if key in self._deleted else self._base.get(key, default)

    def __contains__(self, key: Any) -> bool:
        return self.get(key) is not None

    def __getitem__(self, key: str) -> Value:
        return self._own[key] if key in self._own or key in self._deleted else self._base[key]

    def __setitem__(self, key: str, value: Value) -> None:
        self._length += self.get(key) is None
        self._own[key] = value

    def __delitem__(self, key: str) -> None:
        self._length -= 1
        self._own.pop(key, None)
        self._deleted.add(key)

    def setdefault(self, key: str, default: Any = None) -> Any:
        """A value that the caller may alter, so a copy if it comes from the base."""
        if key not in self._own:
            self[key] = self.get(key, default).copy()
        return self._own[key]

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[str]:
        return iter(self._merged())

    def values(self) -> ValuesView[Value]:
        return self._merged().values()

    def _merged(self) -> MutableMapping[str, Value]:
        if not (self._own or self._deleted):
            return self._base
        merged = dict(self._base)
        for key in self._deleted:
            merged.pop(key, None)
        merged.update(self._own)
        return merged
