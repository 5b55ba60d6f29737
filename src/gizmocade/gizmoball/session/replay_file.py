"""Replays as JSON. They come from strangers, so everything in them is checked."""

import json
import os
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from gizmocade.core import records
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.files import MEGABYTE, FileError, read_text, write_file
from gizmocade.core.records import Fields, RecordError, RecordFormat
from gizmocade.core.session import checksum_of
from gizmocade.core.storage.store import LATEST_TIME
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball import boards
from gizmocade.gizmoball.fileformat.problems import REPLAY_KEY, NotABoardError
from gizmocade.gizmoball.fileformat.reader import holds_board, parse_board
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.session.inputs import read_line
from gizmocade.gizmoball.session.players import read_names, seated

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.keyframes import Keyframe
    from gizmocade.gizmoball.session.replay import Replay

FORMAT = RecordFormat("a Gizmoball replay", key=REPLAY_KEY)
LIMIT_MB = 64
MOST_SECONDS = 1_000_000_000
MOST_INPUTS = 500_000
MOST_INPUTS_IN_A_TICK = 1000
MOST_KEYFRAMES = 100_000

_FIELDS = (REPLAY_KEY, "date", "seconds", "players", "checksum", "board", "inputs", "keyframes")
_OTHER_KINDS = (".gif", ".png", ".svg", ".jpg", ".jpeg", ".webp", ".mp4", ".webm", ".csv", ".zip")
_A_BOARD = "it is a board, not a replay; `simulate --record` or the window makes a replay of one"


def load_replay(path: str | os.PathLike[str]) -> "Replay":
    """The replay in a file."""
    file = Path(path)
    if not boards.is_file(path) and str(path).lower() in boards.bundled_names():
        raise FileError("replay", file, _A_BOARD)
    text = read_text(file, limit_mb=LIMIT_MB)
    try:
        _refuse_other_kinds(text, file)
        fields = FORMAT.loads(text)
        _check_limits(fields)
        replay = replay_from(fields)
        _check_end(replay)
    except GizmocadeError as error:
        raise FileError("replay", file, str(error)) from None
    return replay


def save_replay(replay: "Replay", path: str | os.PathLike[str]) -> None:
    """Write a replay to a file. If that fails, the old file stays whole."""
    check_target(file := Path(path))
    data = FORMAT.dumps(fields := replay_fields(replay)).encode()
    try:
        _check_limits(fields)
        if len(data) > LIMIT_MB * MEGABYTE:
            raise RecordError(f"it is over the limit of {LIMIT_MB} MB")
    except RecordError as error:
        raise FileError("write", file, f"{error}, and so could not be opened again") from None
    write_file(file, data)


def check_target(path: Path) -> None:
    """Refuse a name that promises something else, or that a board has."""
    if path.suffix.lower() in _OTHER_KINDS:
        remedy = "end its name in .json, and make a GIF from that with `replay -o`"
        raise FileError("write", path, f"a replay is not a {path.suffix.lower()} file; {remedy}")
    if not is_replay(path) and holds_board(path):
        raise FileError("write", path, "it is a board, which a replay would destroy")


def is_replay(path: Path) -> bool:
    """Whether a file starts as one does. A pipe is not looked into, since that would drain it."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(4096).removeprefix(b"\xef\xbb\xbf").lstrip()
            return start.startswith(b"{") and not start.startswith(b"{\\rtf")
    return False


def replay_fields(replay: "Replay") -> Fields:
    return {
        "date": int(replay.date),
        "seconds": replay.seconds,
        **({"players": list(replay.players)} if any(replay.players) else {}),
        "checksum": _checksum(replay.board_lines, replay.input_lines),
        "board": list(replay.board_lines),
        "inputs": list(replay.input_lines),
        "keyframes": list(replay.keyframes),
    }


def replay_from(record: object) -> "Replay":
    from gizmocade.gizmoball.session.replay import Replay, whole_ticks  # imports numba

    fields = records.known_fields(record, _FIELDS, "it")
    date = records.whole_number(fields.get("date"), range(LATEST_TIME), '"date"')
    seconds = fields.get("seconds")
    if type(seconds) not in (int, float) or not 0 <= (seconds or 0) <= MOST_SECONDS:
        raise records.wrong('"seconds"', f"a number from 0 to {MOST_SECONDS:,}", seconds)
    length = whole_ticks(seconds := float(seconds or 0))
    inputs = _inputs(fields.get("inputs"), length)
    keyframes = _keyframes(fields.get("keyframes"), length)
    board, board_lines = board_from(fields), tuple(fields["board"])
    if fields.get("checksum") != _checksum(board_lines, inputs):
        raise RecordError("its board or its inputs have been changed since it was recorded")
    players = seated(read_names(fields.get("players", [""])), board)
    return Replay(board, board_lines, seconds, inputs, keyframes, date, players)


def board_from(fields: Fields) -> Board:
    rows = records.items(fields.get("board"), '"board"')
    lines = [records.text(line, "a line of the board") for line in rows]
    try:
        reading = parse_board("\n".join(lines))
    except NotABoardError as error:
        raise RecordError(f"its board is damaged: {error}") from None
    for line, _, message in reading.errors:
        raise RecordError(f"line {line} of its board is damaged: {message}")
    return reading.board


def _checksum(board_lines: tuple[str, ...], input_lines: tuple[str, ...]) -> str:
    """Keyframes would hide a change to either, and show a game that they do not give."""
    return checksum_of(json.dumps([board_lines, input_lines]).encode())


def _inputs(value: object, length: int) -> tuple[str, ...]:
    lines, latest = records.items(value, '"inputs"'), 0
    for line in lines:
        tick, given = read_line(line)
        in_its_tick = given.time is None or abs(given.time * TICKS_PER_SECOND - tick + 0.5) < 0.51
        if not (latest <= tick <= length + 2 and in_its_tick):
            raise RecordError(f"the input {records.shown(line)} is out of order, or after the end")
        latest = tick
    return tuple(map(str, lines))


def _keyframes(value: object, length: int) -> "tuple[Keyframe, ...]":
    from gizmocade.gizmoball.session.keyframes import Keyframe

    frames = []
    for row in records.items(value, '"keyframes"'):
        match row:
            case [tick, str(checksum), bool(exact), str(packed)]:
                tick = records.whole_number(tick, range(length + 1), "a keyframe's tick")
                frames.append(Keyframe(tick, checksum, exact, packed))
            case _:
                raise records.wrong("a keyframe", "a tick, a checksum, a flag and text", row)
    if any(one.tick >= later.tick for one, later in pairwise(frames)):
        raise RecordError("its keyframes are out of order")
    return tuple(frames)


def _check_limits(fields: Fields) -> None:
    inputs = records.items(fields.get("inputs"), '"inputs"')
    keyframes = records.items(fields.get("keyframes"), '"keyframes"')
    ticks = Counter(str(line).partition(" ")[0] for line in inputs[:MOST_INPUTS])
    for count, most, what in (
        (len(inputs), MOST_INPUTS, "inputs"),
        (max(ticks.values(), default=0), MOST_INPUTS_IN_A_TICK, "inputs in one tick"),
        (len(keyframes), MOST_KEYFRAMES, "keyframes"),
    ):
        if count > most:
            raise RecordError(f"it has more than the limit of {most:,} {what}")


def _check_end(replay: "Replay") -> None:
    """Without this, a few bytes could ask for years of work just to say how the game ended."""
    from gizmocade.gizmoball.session.replay import whole_ticks

    ends = [frame.tick for frame in replay.keyframes[-1:] if frame.exact] or [0]
    if ends != [whole_ticks(replay.seconds)]:
        raise RecordError("it has no keyframe for its end, so it has been cut short or changed")


def _refuse_other_kinds(text: str, path: Path) -> None:
    if f'"{REPLAY_KEY}"' in text:
        return
    if not text.lstrip().startswith("{") and holds_board(path):
        raise RecordError(_A_BOARD)
    if '"players"' in text and '"format"' in text:
        raise RecordError("it is a Light Bike replay; watch it with `gizmocade lightbike replay`")
