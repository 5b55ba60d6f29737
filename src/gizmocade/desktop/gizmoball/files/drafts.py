"""Unsaved boards in the store, where they outlive a crash.

A draft's owner holds a lock file. The lock of a process that has died can be taken, so a draft is
an orphan exactly if its lock is free, and two running copies never have the same one.
"""

import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile

from gizmocade.core.records import NewerRecordError, RecordError, RecordFormat
from gizmocade.core.storage import Store
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.gizmoball.fileformat.reader import parse_board

PREFIX = "gizmoball/draft/"
FORMAT = RecordFormat("an unsaved Gizmoball board")


class DraftClaim:
    """The right to one draft's slot."""

    def __init__(self, folder: Path, slot: str | None = None) -> None:
        self.slot = slot or PREFIX + uuid.uuid4().hex
        with suppress(OSError):  # then the store cannot keep a draft either, and says so
            folder.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(folder / f"draft-{self.slot.removeprefix(PREFIX)}.lock"))
        # Qt never takes a lock that a live process has open, however old. This only frees one whose
        # owner it cannot look up, because the machine has been renamed or the process ID reused.
        self._lock.setStaleLockTime(1000)
        self.granted = self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()


class Orphan(NamedTuple):
    """A draft whose editor is gone."""

    claim: DraftClaim
    source: Opened
    time: float


def record(text: str, source: Opened) -> dict[str, object]:
    """The draft of a board's text, as it is stored."""
    fields = {
        "board": text,
        "name": source.name,
        "path": source.path and str(source.path),
        "dropped": list(source.dropped),
        "stamp": source.stamp,
    }
    return FORMAT.stamp(fields)


def orphans(store: Store) -> Iterator[Orphan]:
    """Claim each draft that has no owner, newest first."""
    slots = [save.slot for save in store.saves(PREFIX)]
    # A crash with nothing unsaved leaves only a lock, which claiming and releasing removes.
    slots += [
        PREFIX + lock.stem.removeprefix("draft-") for lock in store.folder.glob("draft-*.lock")
    ]
    for slot in dict.fromkeys(slots):
        claim = DraftClaim(store.folder, slot)
        # Read it again: until the claim, another copy may have changed or discarded it.
        saves = store.saves(slot) if claim.granted else []
        source = None
        try:
            with suppress(NewerRecordError):  # it is left for the release that wrote it
                source = _restore(saves[0].value) if saves else None
        except RecordError as error:
            store.set_aside(slot, str(error))
        if source:
            yield Orphan(claim, source, saves[0].time)
        else:
            claim.release()


def _restore(value: object) -> Opened:
    match FORMAT.open(value):
        case {
            "board": str(text),
            "name": str(name),
            "path": str() | None as path,
            "dropped": list(dropped),
            "stamp": [int(), int()] | None as stamp,
        }:
            reading = parse_board(text)
            if not reading.errors:
                file = Path(path) if path else None
                return Opened(reading.board, name, file, dropped, stamp and (stamp[0], stamp[1]))
    raise RecordError(f"{FORMAT.what} is damaged")
