"""What the setup menu decides, and how it is remembered."""

from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Store
from gizmocade.lightbike.atlas import named_map
from gizmocade.lightbike.bike import PACE_LIMITS, Pace
from gizmocade.lightbike.maps.arena import CLASSIC, Map, read_map
from gizmocade.lightbike.maps.lineup import COLORS, FEWEST_PLAYERS, MOST_PLAYERS, line_up
from gizmocade.lightbike.players.commands import parse_bot
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.bindings import USUAL_KEYS, Controls

PREFIX = "lightbike/"
PERSON = ""  # any other seat is a computer level's name, or an outside bot's command


@dataclass(frozen=True)
class Settings:
    """The defaults are the classic game for two people."""

    seats: tuple[str, ...] = (PERSON, PERSON)
    map_source: str = CLASSIC.name  # a map's name, or a file's full path
    map: Map = CLASSIC
    pace: Pace = field(default_factory=Pace)
    target: int = 0  # the wins that take a match; 0 for endless play
    controls: Controls = field(default_factory=Controls)

    @property
    def people(self) -> list[int]:
        return [player for player, seat in enumerate(self.seats) if seat == PERSON]

    def new_round(self) -> Round:
        return Round(self.map, self.pace, len(self.seats))

    def on_map(self, source: str) -> "Settings":
        """Raises GizmocadeError if the map cannot be read, or has no room for the bikes."""
        arena = named_map(source) or read_map(Path(source))
        line_up(arena, len(self.seats))
        return replace(self, map_source=source, map=arena)


def load_settings(store: Store) -> tuple[Settings, str]:
    """The remembered settings, and a message about any map or bot that has since gone."""
    usual = Settings()
    found = {key: store.setting(PREFIX + key, value) for key, value in _stored(usual).items()}
    settings = Settings(
        seats=_row(found["seats"], str, range(FEWEST_PLAYERS, MOST_PLAYERS + 1)) or usual.seats,
        pace=Pace(**{key: found[key] for key, fit in PACE_LIMITS.items() if found[key] in fit}),
        target=max(0, found["target"]),
        controls=Controls(
            _keys(found["keys"]),
            _row(found["by compass"], bool, [MOST_PLAYERS]) or usual.controls.by_compass,
        ),
    )
    troubles = []
    try:
        settings = settings.on_map(found["map"])
    except GizmocadeError as error:
        troubles.append(f"Playing on the classic map instead: {error}")
    seats = list(settings.seats)
    for player, seat in enumerate(seats):
        try:
            if seat != PERSON:
                parse_bot(seat)
        except GizmocadeError as error:
            seats[player] = PERSON
            troubles.append(f"{COLORS[player]} is a person instead: {error}")
    return replace(settings, seats=tuple(seats)), "\n".join(troubles)


def save_changes(store: Store, old: Settings, new: Settings) -> None:
    """Only what changed, so that choices made for one run on the command line are not kept."""
    before = _stored(old)
    for key, value in _stored(new).items():
        if value != before[key]:
            store.set_setting(PREFIX + key, value)


def _stored(settings: Settings) -> dict[str, Any]:
    return {
        "seats": list(settings.seats),
        "map": settings.map_source,
        **asdict(settings.pace),
        "target": settings.target,
        "keys": [list(row) for row in settings.controls.keys],
        "by compass": list(settings.controls.by_compass),
    }


def _row(value: object, kind: type, lengths: range | list[int]) -> tuple[Any, ...]:
    """A stored list, or nothing if it is not of the right make."""
    if isinstance(value, list) and len(value) in lengths and {*map(type, value)} == {kind}:
        return tuple(value)
    return ()


def _keys(value: list[object]) -> tuple[tuple[str, ...], ...]:
    rows = tuple(_row(row, str, [len(USUAL_KEYS[0])]) for row in value)
    distinct = len({key for row in rows for key in row}) == sum(map(len, USUAL_KEYS))
    return rows if distinct and len(rows) == MOST_PLAYERS else USUAL_KEYS
