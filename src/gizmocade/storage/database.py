"""The SQLite file behind the store, and what happens when the disk or the file lets us down."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

# Step N takes a file from format N to N + 1. A released step never changes.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE saves (slot TEXT PRIMARY KEY, value TEXT NOT NULL, time REAL NOT NULL)",
        "CREATE TABLE scores (id INTEGER PRIMARY KEY, ranking TEXT NOT NULL,"
        " points INTEGER NOT NULL, detail TEXT NOT NULL, time REAL NOT NULL)",
        "CREATE INDEX best_first ON scores (ranking, points DESC, id)",
    ),
)
FORMAT = len(MIGRATIONS)
WAIT_FOR_OTHER_COPY = 10.0  # seconds

Row = tuple[Any, ...]


class NewerFormatError(Exception):
    """The file belongs to a later release."""


class Database:
    """Runs statements without ever failing: in trouble it leaves a notice and uses memory."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[str] = []
        self._connection: sqlite3.Connection | None = None

    def run(self, statement: str, values: Sequence[object] = ()) -> list[Row]:
        """Run one statement as its own transaction, and return its rows."""
        values = [_storable(value) for value in values]
        for _ in range(2):  # a damaged file earns one more try, on a fresh one
            try:
                self._connection = self._connection or self._open()
                return self._connection.execute(statement, values).fetchall()
            except (sqlite3.Error, OSError, NewerFormatError) as error:
                trouble = error
                if not (_is_damage(error) and self._set_aside()):
                    break
        self._connection = self._copy_in_memory()
        self.notices.append(
            f"Cannot write {self.path} ({getattr(trouble, 'strerror', None) or trouble}). "
            "You can play on, but new scores, settings and saves will not be kept."
        )
        return self._connection.execute(statement, values).fetchall()

    def _set_aside(self) -> bool:
        """Move a damaged file out of the way, whole. Returns whether that was possible."""
        self.close()
        aside = self.path.with_name(f"{self.path.name}.damaged-{time.time_ns()}")
        try:
            self.path.rename(aside)
        except FileNotFoundError:  # another copy got there first
            return True
        except OSError:
            return False
        self.notices.append(
            f"The file of scores, settings and saves was damaged. It is kept as {aside}, "
            "and a new one has been started."
        )
        return True

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self.path, WAIT_FOR_OTHER_COPY, isolation_level=None)
        try:
            _migrate(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _copy_in_memory(self) -> sqlite3.Connection:
        """What is stored so far, if it can be read, in a database that takes any write."""
        self.close()
        memory = sqlite3.connect(":memory:", isolation_level=None)
        address = f"{self.path.absolute().as_uri()}?mode=ro"
        with suppress(sqlite3.Error), closing(sqlite3.connect(address, 0, uri=True)) as disk:
            disk.execute("BEGIN")  # hold the read lock, or the backup would wait for ever
            if 0 < _format_of(disk) <= FORMAT and _is_sound(disk):
                disk.backup(memory)
        _migrate(memory)
        return memory


def _storable(value: object) -> object:
    # A file name or an argument can hold bytes that are no text, which SQLite refuses.
    return value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value


def _migrate(connection: sqlite3.Connection) -> None:
    if _format_of(connection) == FORMAT:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")  # two first runs must not both create the tables
        found = _format_of(connection)
        if found > FORMAT:
            raise NewerFormatError("it was written by a newer Gizmocade")
        for step in MIGRATIONS[found:]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {FORMAT}")


def _format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _is_sound(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA quick_check").fetchone() == ("ok",))


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the low byte is the primary code
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
