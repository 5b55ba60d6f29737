"""A game as a file, in the form that a save has."""

from pathlib import Path

from gizmocade.arrows.ids import parse_id
from gizmocade.arrows.session.record import FORMAT, Record
from gizmocade.arrows.solver.daily import refuse_future_daily
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.files import read_text, write_file
from gizmocade.core.records import RecordError

LIMIT_MB = 2


def save_replay(record: Record, path: Path) -> None:
    write_file(path, FORMAT.dumps(record._asdict()))


def read_replay(path: Path) -> Record:
    """A record whose moves have been played through, and give its score."""
    text = read_text(path, limit_mb=LIMIT_MB)
    try:
        record = Record.read(FORMAT.loads(text))
        refuse_future_daily(parse_id(record.id))
        record.timeline()
    except GizmocadeError as error:
        raise RecordError(f"cannot open the replay {path}: {error}") from None
    return record
