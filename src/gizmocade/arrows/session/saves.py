"""Unfinished games.

A slot is written once. Each move goes to a fresh slot and removes the one it came from, so two
copies that continue the same game part into two saves, and neither can erase the other's move.
"""

import os
from typing import NamedTuple

from gizmocade.arrows.session.record import NewerRecordError, Record
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Store

PREFIX = "arrows/game/"


class SavedGame(NamedTuple):
    slot: str
    record: Record
    time: float  # seconds since the epoch


def saved_games(store: Store) -> list[SavedGame]:
    """Newest first. Damaged saves are set aside; a later release's are left for it."""
    games = []
    for slot, value, time in store.saves(PREFIX):
        try:
            games.append(SavedGame(slot, Record.from_json(value), time))
        except NewerRecordError:
            continue
        except GizmocadeError as error:
            store.set_aside(slot, str(error))
    return games


def save(store: Store, record: Record, replacing: str | None) -> str:
    """Returns the new slot."""
    slot = PREFIX + os.urandom(8).hex()
    store.save(slot, record.as_json(), replacing=replacing)
    return slot
