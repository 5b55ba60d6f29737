"""What the referee noted of each turn, in a file beside the game's replay."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gizmocade.core import records
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.files import FileError, read_text, write_file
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
    trouble: str = ""  # why there are no notes, in which case an empty log proves nothing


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
    """By seat. Where they are missing or damaged, each seat has its log and the `trouble`."""
    path = replay_path.with_suffix(SUFFIX)
    trouble = f"there is no {path.name} beside the replay"
    if path.is_file():
        try:
            return _notes_from(FORMAT.loads(read_text(path, limit_mb=LIMIT_MB)), replay)
        except FileError as error:
            trouble = str(error)
        except GizmocadeError as error:
            trouble = f"cannot open {path.name}: {error}"
    return [_from_log(log_path(replay_path, seat), trouble) for seat in range(len(replay.starts))]


def _from_log(path: Path, trouble: str) -> SeatNotes:
    try:
        text = read_text(path, limit_mb=1) if path.is_file() else ""
    except GizmocadeError as error:
        return SeatNotes(trouble=f"{trouble}, and {error}")
    return SeatNotes(whole_log=text, trouble=trouble)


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
