"""Replays as JSON."""

from dataclasses import asdict, replace
from pathlib import Path

from gizmocade.core import records
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.files import read_text, write_file
from gizmocade.core.records import Fields, RecordError, RecordFormat, whole_number
from gizmocade.lightbike.atlas import named_map
from gizmocade.lightbike.bike import PACE_LIMITS, Action, Pace
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import CLASSIC, Map, MapError, parse_map
from gizmocade.lightbike.maps.lineup import FEWEST_PLAYERS, PLAYER_COUNTS, Start, line_up
from gizmocade.lightbike.rules import USUAL_PACE, Input
from gizmocade.lightbike.session.replay import Replay

FORMAT = RecordFormat("a Light Bike replay", key="format")
LIMIT_MB = 16

_FIELDS = ("format", "map", "map_name", *PACE_LIMITS, "players", "inputs")
_HEADINGS = {heading.word: heading for heading in Heading}
_ACTIONS = {action.value: action for action in Action}


def save_replay(replay: Replay, path: Path) -> None:
    write_file(path, format_replay(replay))


def read_replay(path: Path) -> Replay:
    text = read_text(path, limit_mb=LIMIT_MB)
    try:
        return parse_replay(text)
    except GizmocadeError as error:
        raise RecordError(f"cannot open the replay {path}: {error}") from None


def format_replay(replay: Replay) -> str:
    return FORMAT.dumps(replay_fields(replay))


def parse_replay(text: str) -> Replay:
    return replay_from(FORMAT.loads(text))


def replay_fields(replay: Replay) -> Fields:
    fields = asdict(replay.pace)
    if replay.map != CLASSIC:
        fields |= {"map_name": replay.map.name, "map": replay.map.text().splitlines()}
    fields["players"] = [
        {"name": name, "x": x, "y": y, "heading": heading.word}
        for name, ((x, y), heading) in zip(replay.names, replay.starts, strict=True)
    ]
    fields["inputs"] = [
        [tick, player, action, *([reason] if reason else [])]
        for tick, (player, action, reason) in replay.inputs
    ]
    return fields


def replay_from(record: object) -> Replay:
    fields = asdict(USUAL_PACE) | records.known_fields(record, _FIELDS, "it")
    pace = Pace(*(whole_number(fields[key], fit, f'"{key}"') for key, fit in PACE_LIMITS.items()))
    arena = _map(fields["map"]) if "map" in fields else CLASSIC
    name = records.text(fields.get("map_name", arena.name), '"map_name"')
    if "map" not in fields and name != CLASSIC.name:
        raise RecordError(
            f'"map_name" is only a label; to ride there, give "map": {records.shown(name)}'
        )
    arena = replace(arena, name=name)
    names, starts = _players(fields.get("players", FEWEST_PLAYERS), arena)
    if "inputs" not in fields:
        raise RecordError('it has no "inputs"')
    entries = records.items(fields["inputs"], '"inputs"')
    inputs = [_input(entry, f"input {n}", len(starts)) for n, entry in enumerate(entries, 1)]
    return Replay(arena, pace, starts, names, tuple(inputs))


def _map(value: object) -> Map:
    """Read a map from its name, its text, or a list of its lines."""
    if isinstance(value, str) and "\n" not in value:
        if arena := named_map(value):
            return arena
        raise records.wrong('"map"', "a bundled map's name or a list of lines", value)
    lines = [value] if isinstance(value, str) else records.items(value, '"map"')
    try:
        return parse_map("".join(records.text(line, 'each line of "map"') + "\n" for line in lines))
    except MapError as error:
        raise RecordError(f'line {error.line} of "map": {error.reason}') from None


def _players(value: object, arena: Map) -> tuple[tuple[str, ...], tuple[Start, ...]]:
    """From a count, or from a list in which each player may have a name and a start."""
    given = len(value) if isinstance(value, list) else value
    count = whole_number(given, PLAYER_COUNTS, "the player count")
    entries = value if isinstance(value, list) else [{}] * count
    names: list[str] = []
    starts: list[Start] = []
    for player, ((x, y), heading) in enumerate(line_up(arena, count)):
        who, usual = f"player {player}", {"name": "", "x": x, "y": y, "heading": heading.word}
        fields = usual | records.known_fields(entries[player], usual, who)
        x = whole_number(fields["x"], range(arena.width), f'the "x" of {who}')
        y = whole_number(fields["y"], range(arena.height), f'the "y" of {who}')
        if not arena.is_open((x, y)) or any(start.cell == (x, y) for start in starts):
            raise RecordError(f"{who} starts in a wall or on another bike")
        heading = _HEADINGS[records.word(fields["heading"], _HEADINGS, f"the heading of {who}")]
        starts.append(Start((x, y), heading))
        names.append(records.text(fields["name"], f"the name of {who}"))
    return tuple(names), tuple(starts)


def _input(entry: object, what: str, players: int) -> tuple[int, Input]:
    match entry:
        case [tick, player, "forfeit" as action, str(reason)]:
            pass
        case [tick, player, action]:
            reason = ""
        case _:
            raise records.wrong(what, "[tick, player, action]", entry)
    tick = whole_number(tick, records.FROM_1, f"the tick of {what}")
    player = whole_number(player, range(players), f"the player of {what}")
    action = _ACTIONS[records.word(action, _ACTIONS, f"the action of {what}")]
    return tick, Input(player, action, reason)
