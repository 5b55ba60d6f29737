"""The tables of the store, and bringing a file of any earlier format up to date."""

import sqlite3
from functools import partial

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

_COLUMNS = (
    "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    " WHERE t.type = 'table' ORDER BY t.name, c.cid"
)

# Each statement is its own transaction, and `Database` lets one thread in at a time.
connect = partial(sqlite3.connect, isolation_level=None, check_same_thread=False)


class NewerFormatError(Exception):
    """The file belongs to a later release."""


def migrate(connection: sqlite3.Connection, to: int = FORMAT) -> None:
    if _format_of(connection) == to:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")  # two first runs must not both create the tables
        for step in MIGRATIONS[_format_of(connection) : to]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {to}")


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A database that takes any write, with every row of `source`. Raises if that is not sound."""
    memory = connect(":memory:")
    try:
        if source:
            _copy(source, memory)
        migrate(memory)
    except BaseException:
        memory.close()
        raise
    return memory


def _copy(source: sqlite3.Connection, memory: sqlite3.Connection) -> None:
    source.execute("BEGIN")  # so that no other copy writes between these reads
    migrate(memory, to=_format_of(source))
    columns = memory.execute(_COLUMNS).fetchall()
    if source.execute(_COLUMNS).fetchall() != columns:
        raise sqlite3.DatabaseError("its tables are not those of its format")
    if source.execute("PRAGMA integrity_check").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("its pages do not agree")
    for table in {table for table, _column in columns}:
        rows = source.execute(f"SELECT * FROM {table}")
        marks = ", ".join("?" * len(rows.description))
        memory.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)


def _format_of(connection: sqlite3.Connection) -> int:
    found = int(connection.execute("PRAGMA user_version").fetchone()[0])
    if found > FORMAT:
        raise NewerFormatError("it was written by a newer Gizmocade")
    return found
