"""The SQLite file behind the store, and what happens when the disk or the file lets us down."""

import sqlite3
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from gizmocade.core.storage import schema

WAIT_FOR_OTHER_COPY = 5.0  # seconds, at each of two tries

Row = tuple[Any, ...]

# SQLite's message about a damaged table can itself be no text.
_TROUBLE = (sqlite3.Error, UnicodeDecodeError, OSError, schema.NewerFormatError)
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class Database:
    """Runs statements without ever failing: in trouble it leaves a notice and uses memory."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[str] = []
        self._connection: sqlite3.Connection | None = None
        self._in_memory = False
        self._lock = threading.RLock()

    def run(self, statement: str, values: Sequence[object] = ()) -> list[Row]:
        """Run one statement as its own transaction, and return its rows."""
        values = [_storable(value) for value in values]
        with self._lock:
            with suppress(*_TROUBLE):
                return self._execute(statement, values)
            # Start afresh: the file may be damaged, or another copy may have set it aside.
            self.close()
            try:
                self._set_aside_if_damaged()
                return self._execute(statement, values)
            except _TROUBLE as error:
                self._go_on_in_memory(getattr(error, "strerror", None) or str(error))
            return self._execute(statement, values)

    def close(self) -> None:
        with self._lock:
            if self._connection is not None:
                self._connection.close()
            self._connection, self._in_memory = None, False

    def _execute(self, statement: str, values: Sequence[object]) -> list[Row]:
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = schema.connect(self.path, timeout=WAIT_FOR_OTHER_COPY)
            schema.migrate(self._connection)
        rows = self._connection.execute(statement, values).fetchall()
        # Windows would not let another copy set a damaged file aside while this one has it open.
        if sys.platform == "win32" and not self._in_memory:
            self.close()
        return rows

    def _set_aside_if_damaged(self) -> None:
        if not self._is_damaged():
            return
        from filelock import FileLock

        aside = self.path.with_name(f"{self.path.name}.damaged-{time.time_ns()}")
        with FileLock(f"{self.path}.lock", timeout=WAIT_FOR_OTHER_COPY):
            if not self._is_damaged():  # another copy got there first, and this is its new file
                return
            self.path.rename(aside)
        self.notices.append(
            f"The file of scores, settings and saves was damaged. It is kept as {aside}, "
            "and a new one has been started."
        )

    def _is_damaged(self) -> bool:
        """Whether the fault is in the file's contents, and not in the disk or another copy."""
        try:
            self._read_whole().close()
        except (OSError, schema.NewerFormatError):
            return False
        except _TROUBLE as error:
            code = getattr(error, "sqlite_errorcode", None)  # our own findings have none
            return code is None or code & 0xFF in _DAMAGE_CODES  # the low byte is the main code
        return False

    def _go_on_in_memory(self, reason: str) -> None:
        self.close()
        try:
            self._connection = self._read_whole()
        except _TROUBLE:
            self._connection = schema.in_memory()
        self._in_memory = True
        self.notices.append(
            f"Cannot write {self.path} ({reason}). "
            "You can play on, but new scores, settings and saves will not be kept."
        )

    def _read_whole(self) -> sqlite3.Connection:
        # `Path.as_uri` would make a network share's server the URI's host, which SQLite refuses.
        address = f"file:{quote(bytes(self.path), safe='')}?mode=ro"
        with closing(sqlite3.connect(address, timeout=0.5, uri=True)) as disk:
            return schema.in_memory(disk)


def _storable(value: object) -> object:
    # A file name or an argument can hold bytes that are no text, which SQLite refuses.
    return value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value
