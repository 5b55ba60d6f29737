"""Keeping a game saved while it runs, without making a frame wait for the disk."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from gizmocade.core.records import Fields
from gizmocade.core.storage.saved_games import SavedGames
from gizmocade.core.storage.store import Store

Snapshot = Callable[[], Fields]
"""Gives a game's fields. It may be called on another thread, so it uses nothing that changes."""

_WRITER = ThreadPoolExecutor(1, "autosave")


class Autosave:
    """One game's save. A snapshot of None removes it, for a game that has ended."""

    def __init__(self, games: SavedGames[Any], store: Store, slot: str | None = None) -> None:
        self.slot = slot
        self._games, self._store = games, store
        self._writing: Future[None] | None = None

    def save(self, snapshot: Snapshot | None) -> None:
        """Save, and wait until it is on disk."""
        if self._writing:
            self._writing.cancel()
            _WRITER.submit(lambda: None).result()  # an earlier one may be under way
            self._writing = None
        self._write(snapshot)

    def save_soon(self, snapshot: Snapshot | None) -> None:
        """Returns at once. An earlier snapshot that is still waiting for the disk is skipped."""
        if self._writing and not self._writing.cancel() and self._writing.done():
            self._writing.result()  # raises any fault here, where it will be seen
        self._writing = _WRITER.submit(self._write, snapshot)

    def _write(self, snapshot: Snapshot | None) -> None:
        if snapshot:
            self.slot = self._games.keep(self._store, snapshot(), replacing=self.slot)
        elif self.slot:
            self._store.discard(self.slot)
            self.slot = None
