"""Keeping a game saved while it runs, without making a frame wait for the disk."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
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
        self.displaces: Sequence[str] = ()  # other slots, which go once this game has been saved
        self._games, self._store = games, store
        self._writing: Future[None] | None = None
        self._has_failed = False

    def save(self, snapshot: Snapshot | None) -> None:
        """It is stored when this returns."""
        if self._writing:
            self._writing.cancel()
            _WRITER.submit(lambda: None).result()  # an earlier one may be under way
            self._writing = None
        self.slot = self._write(self._store, snapshot)

    def save_soon(self, snapshot: Snapshot | None) -> None:
        """Returns at once. An earlier snapshot that is still waiting for the disk is skipped."""
        if self._has_failed:  # only the game's own store can go on in memory
            self.save(snapshot)
            return
        if self._writing and not self._writing.cancel() and self._writing.done():
            self._writing.result()  # raises any fault here, where it will be seen
        self._writing = _WRITER.submit(self._write_apart, snapshot)

    def _write_apart(self, snapshot: Snapshot | None) -> None:
        with closing(Store(self._store.folder)) as store:
            slot = self._write(store, snapshot)
            if notices := store.take_notices():
                self._has_failed = True
                self._store.add_notices(notices)
            else:
                self.slot = slot

    def _write(self, store: Store, snapshot: Snapshot | None) -> str | None:
        if snapshot is None:
            if self.slot:
                store.discard(self.slot)
            return None
        slot = self._games.keep(store, snapshot(), replacing=self.slot)
        for displaced in self.displaces:
            store.discard(displaced)
        self.displaces = ()
        return slot
