"""What the referee noted of each turn, in a file beside the game's replay."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gizmocade.core import records
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.files import read_text, write_file
from gizmocade.core.records import Fields, RecordError, RecordFormat
from gizmocade.lightbike.session.replay import Replay
from gizmocade.lightbike.tournament.referee import Result

FORMAT = RecordFormat("the notes of a Light Bike game", key="format")
SUFFIX = ".turns"  # not .json, so that every such file in a match's folder is a replay
LIMIT_MB = 64

_SEAT_FIELDS = ("microseconds", "stderr")


class SeatNotes(NamedTuple):
    """The lists have an item for each turn from the first, and may stop early."""

    seconds: Sequence[float] = ()
    logs: Sequence[str] = ()
    whole_log: str = ""  # for a game that has a log, but no notes to divide it into turns


def log_path(replay_path: Path, seat: int) -> Path:
    return replay_path.with_name(f"{replay_path.stem}-seat-{seat}.log")


def save_notes(result: Result, replay_path: Path) -> None:
    seats = [
        {"microseconds": [round(each * 1e6) for each in seconds], "stderr": list(logs)}
        for seconds, logs in zip(result.seconds, result.turn_logs, strict=False)
    ]
    fields = {"replay": _checksum(result.replay), "seats": seats}
    write_file(replay_path.with_suffix(SUFFIX), FORMAT.dumps(fields))


def read_notes(replay: Replay, replay_path: Path) -> list[SeatNotes]:
    """By seat. A replay need not have any."""
    path = replay_path.with_suffix(SUFFIX)
    if not path.is_file():
        logs = (log_path(replay_path, seat) for seat in range(len(replay.starts)))
        texts = (read_text(log, limit_mb=1) if log.is_file() else "" for log in logs)
        return [SeatNotes(whole_log=text) for text in texts]
    text = read_text(path, limit_mb=LIMIT_MB)
    try:
        return _notes_from(FORMAT.loads(text), replay)
    except GizmocadeError as error:
        raise RecordError(f"cannot open {path}: {error}") from None


def _notes_from(record: Fields, replay: Replay) -> list[SeatNotes]:
    fields = records.known_fields(record, ("replay", "seats"), "it")
    seats = records.items(fields.get("seats"), '"seats"')
    if fields.get("replay") != _checksum(replay) or len(seats) != len(replay.starts):
        raise RecordError("it belongs to another game")
    return [_seat_from(records.known_fields(seat, _SEAT_FIELDS, "a seat")) for seat in seats]


def _seat_from(fields: Fields) -> SeatNotes:
    times, logs = (records.items(fields.get(key), f'"{key}"') for key in _SEAT_FIELDS)
    return SeatNotes(
        [records.whole_number(each, records.FROM_0, "a time") / 1e6 for each in times],
        [records.text(each, "a turn's output") for each in logs],
    )


def _checksum(replay: Replay) -> int:
    """Of the moves, so that renaming a bot in the replay keeps its notes."""
    moves = (f"{tick} {given.player} {given.action}" for tick, given in replay.inputs)
    return zlib.crc32(" ".join(moves).encode(), zlib.crc32(replay.map.text().encode()))
