"""Replays as JSON."""

import json
from collections.abc import Collection
from dataclasses import asdict, replace
from pathlib import Path

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.files import read_text, write_file
from gizmocade.core.text import shortened
from gizmocade.lightbike.atlas import named_map
from gizmocade.lightbike.bike import PACE_LIMITS, Action, Pace
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import CLASSIC, Map, MapError, parse_map
from gizmocade.lightbike.maps.lineup import FEWEST_PLAYERS, MOST_PLAYERS, Start, line_up
from gizmocade.lightbike.rules import Input
from gizmocade.lightbike.session.replay import Replay

FORMAT = 1
LIMIT_MB = 16

_FIELDS = ("format", "map", "map_name", *PACE_LIMITS, "players", "inputs")
_PLAYER_FIELDS = ("name", "x", "y", "heading")
_HEADINGS = {heading.word: heading for heading in Heading}
_ACTIONS = {action.value: action for action in Action}
_TICKS = range(1, 2**63)


class ReplayError(GizmocadeError):
    """A replay is damaged, or is not one."""


def save_replay(replay: Replay, path: Path) -> None:
    write_file(path, format_replay(replay))


def read_replay(path: Path) -> Replay:
    text = read_text(path, limit_mb=LIMIT_MB)
    try:
        return parse_replay(text)
    except GizmocadeError as error:
        raise ReplayError(f"cannot open the replay {path}: {error}") from None


def format_replay(replay: Replay) -> str:
    """With a map row, a player or an input on each line."""
    fields: dict[str, object] = {"format": FORMAT, **asdict(replay.pace)}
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
    return (
        "{\n" + ",\n".join(f' "{key}": {_spread(each)}' for key, each in fields.items()) + "\n}\n"
    )


def parse_replay(text: str) -> Replay:
    fields = _decode(text)
    pace = Pace(
        **{
            name: _number(fields[name], limits, f'"{name}"')
            for name, limits in PACE_LIMITS.items()
            if name in fields
        }
    )
    arena = _map(fields["map"]) if "map" in fields else CLASSIC
    name = _text(fields.get("map_name", arena.name), '"map_name"')
    if "map" not in fields and name != CLASSIC.name:
        raise ReplayError(f'"map_name" is only a label; to ride there, give "map": {_shown(name)}')
    arena = replace(arena, name=name)
    names, starts = _players(fields.get("players", FEWEST_PLAYERS), arena)
    if "inputs" not in fields:
        raise ReplayError('it has no "inputs"')
    entries = _list(fields["inputs"], '"inputs"')
    inputs = [_input(entry, f"input {n}", len(starts)) for n, entry in enumerate(entries, 1)]
    return Replay(arena, pace, starts, names, tuple(inputs))


def _spread(value: object) -> str:
    if isinstance(value, list) and value:
        return "[\n  " + ",\n  ".join(map(json.dumps, value)) + "\n ]"
    return json.dumps(value)


def _decode(text: str) -> dict[str, object]:
    try:
        fields = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise ReplayError(f"it is cut short or is not JSON ({where}: {error.msg})") from None
    except (ValueError, RecursionError):
        raise ReplayError("it holds a number too long or a list too deep to read") from None
    if not isinstance(fields, dict) or "format" not in fields:
        raise ReplayError('it has no "format", so it is not a Light Bike replay')
    if _number(fields["format"], _TICKS, '"format"') > FORMAT:
        raise ReplayError(f"it is in format {fields['format']}, which needs a newer Gizmocade")
    return _object(fields, _FIELDS, "it")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Of a field that is given twice, the first would otherwise be dropped without a word."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise ReplayError(f"the field {_shown(key)} is given twice")
        fields[key] = value
    return fields


def _map(value: object) -> Map:
    """From a map's name, its text, or a list of its lines."""
    if isinstance(value, str) and "\n" not in value:
        if arena := named_map(value):
            return arena
        raise _wrong('"map"', "a bundled map's name or a list of lines", value)
    lines = [value] if isinstance(value, str) else _list(value, '"map"')
    try:
        return parse_map("".join(_text(line, 'each line of "map"') + "\n" for line in lines))
    except MapError as error:
        raise ReplayError(f'line {error.line} of "map": {error.reason}') from None


def _players(value: object, arena: Map) -> tuple[tuple[str, ...], tuple[Start, ...]]:
    """From a count, or from a list in which each player may have a name and a start."""
    counts = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    count = _number(len(value) if isinstance(value, list) else value, counts, "the player count")
    entries = value if isinstance(value, list) else [{}] * count
    names: list[str] = []
    starts: list[Start] = []
    for player, (entry, usual) in enumerate(zip(entries, line_up(arena, count), strict=True)):
        who = f"player {player}"
        fields = _object(entry, _PLAYER_FIELDS, who)
        x = _number(fields.get("x", usual.cell[0]), range(arena.width), f'the "x" of {who}')
        y = _number(fields.get("y", usual.cell[1]), range(arena.height), f'the "y" of {who}')
        if not arena.is_open((x, y)) or any(start.cell == (x, y) for start in starts):
            raise ReplayError(f"{who} starts in a wall or on another bike")
        word = fields.get("heading", usual.heading.word)
        starts.append(Start((x, y), _HEADINGS[_word(word, _HEADINGS, f"the heading of {who}")]))
        names.append(_text(fields.get("name", ""), f"the name of {who}"))
    return tuple(names), tuple(starts)


def _input(entry: object, what: str, players: int) -> tuple[int, Input]:
    match entry:
        case [tick, player, "forfeit" as action, str(reason)]:
            pass
        case [tick, player, action]:
            reason = ""
        case _:
            raise _wrong(what, "[tick, player, action]", entry)
    return _number(tick, _TICKS, f"the tick of {what}"), Input(
        _number(player, range(players), f"the player of {what}"),
        _ACTIONS[_word(action, _ACTIONS, f"the action of {what}")],
        reason,
    )


def _object(value: object, known: Collection[str], what: str) -> dict[str, object]:
    if not isinstance(value, dict):
        raise _wrong(what, "an object", value)
    # A misspelt field would otherwise give a different round without a word.
    if unknown := [key for key in value if key not in known]:
        raise ReplayError(f"{what} has a field {_shown(unknown[0])}; known are {', '.join(known)}")
    return value


def _list(value: object, what: str) -> list[object]:
    if not isinstance(value, list):
        raise _wrong(what, "a list", value)
    return value


def _number(value: object, limits: range, what: str) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or value not in limits:
        end = "" if limits is _TICKS else f" to {limits[-1]}"
        raise _wrong(what, f"a whole number from {limits.start}{end}", value)
    return value


def _text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise _wrong(what, "text", value)
    return value


def _word(value: object, words: Collection[str], what: str) -> str:
    if not isinstance(value, str) or value.lower() not in words:
        raise _wrong(what, f"one of {', '.join(words)}", value)
    return value.lower()


def _wrong(what: str, wanted: str, found: object) -> ReplayError:
    return ReplayError(f"{what} must be {wanted}, not {_shown(found)}")


def _shown(value: object) -> str:
    return shortened(json.dumps(value), 40)
