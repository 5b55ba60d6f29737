"""Unfinished games, of any of the three.

A slot is written once. Each save goes to a fresh slot and removes the one it came from, so two
copies that continue the same game part into two saves, and neither can erase the other's play.
"""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.records import Fields, NewerRecordError, RecordFormat
from gizmocade.core.storage.store import Store

Record = TypeVar("Record")
Sort = TypeVar("Sort")


class SavedGame(NamedTuple, Generic[Record]):
    slot: str
    record: Record
    time: float  # seconds since the epoch


@dataclass(frozen=True)
class SavedGames(Generic[Record]):
    """Where one game keeps its saves, and how they are read."""

    prefix: str  # of their slots, such as "arrows/game/"
    format: RecordFormat
    read: Callable[[Fields], Record]  # raises GizmocadeError if the fields make no sense

    def all(self, store: Store) -> list[SavedGame[Record]]:
        """Newest first. Damaged saves are set aside; a later release's are left for it."""
        games = []
        for slot, value, time in store.saves(self.prefix):
            try:
                games.append(SavedGame(slot, self.read(self.format.open(value)), time))
            except NewerRecordError:
                continue
            except GizmocadeError as error:
                store.set_aside(slot, str(error))
        return games

    def keep(self, store: Store, fields: Mapping[str, object], replacing: str | None) -> str:
        """Save a game in place of its earlier save, if it has one. Returns its new slot."""
        slot = self.prefix + os.urandom(8).hex()
        store.save(slot, self.format.stamp(fields), replacing=replacing)
        return slot

    def make_room(
        self, store: Store, sort_of: Callable[[Record], Sort], room: Mapping[Sort, int]
    ) -> list[SavedGame[Record]]:
        """Drop the oldest of each sort that `room` limits. Tell the player of those returned."""
        left, dropped = dict(room), []
        for game in self.all(store):
            if (sort := sort_of(game.record)) in left:
                left[sort] -= 1
                if left[sort] < 0:
                    store.discard(game.slot)
                    dropped.append(game)
        return dropped
