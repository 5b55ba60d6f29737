"""The riders, map and pace of a match, and how they are remembered."""

import os
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from gizmocade.core import records
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Setting, Store
from gizmocade.lightbike.atlas import named_map
from gizmocade.lightbike.bike import PACE_LIMITS, Pace
from gizmocade.lightbike.maps.arena import CLASSIC, Map, read_map
from gizmocade.lightbike.maps.lineup import COLORS, PLAYER_COUNTS, line_up
from gizmocade.lightbike.players.commands import level_named, parse_bot
from gizmocade.lightbike.players.pilot import make_pilot
from gizmocade.lightbike.rules import USUAL_PACE, Round
from gizmocade.lightbike.session.match import Match
from gizmocade.lightbike.session.session import Session

PERSON = ""  # any other seat is a computer level's name, or an outside bot's command


@dataclass(frozen=True)
class Settings:
    """The defaults are the classic game for two people."""

    seats: tuple[str, ...] = (PERSON, PERSON)
    map_source: str = CLASSIC.name  # a map's name, or a file's full path
    map: Map = CLASSIC
    pace: Pace = USUAL_PACE
    target: int = 0  # the wins that take a match; 0 for endless play

    def new_round(self) -> Round:
        return Round(self.map, self.pace, len(self.seats))

    def new_match(self, bot_folder: str = "") -> Match:
        """Outside bots run in `bot_folder`, if there is such a folder, and else in this one."""
        folder = bot_folder if os.path.isdir(bot_folder) else None  # noqa: PTH112 (never raises)
        seats = enumerate(self.seats)
        pilots = {n: make_pilot(seat, folder) for n, seat in seats if seat != PERSON}
        start = Session(self.new_round(), (0,) * len(self.seats), self.target)
        return Match(start, pilots, [rider_name(seat) for seat in self.seats])

    def on_map(self, source: str) -> "Settings":
        """Raises GizmocadeError if the map cannot be read, or has no room for the bikes."""
        arena = named_map(source) or read_map(Path(source))
        line_up(arena, len(self.seats))
        return replace(self, map_source=source, map=arena)

    def seating(self, player: int, seat: str | None) -> "Settings":
        """With another rider in a seat, or with None to take the seat away."""
        rider = () if seat is None else (seat,)
        return replace(self, seats=self.seats[:player] + rider + self.seats[player + 1 :])


def rider_name(seat: str) -> str:
    if seat == PERSON:
        return "Person"
    return f"Computer: {level}" if (level := level_named(seat)) else seat


def read_seats(value: object) -> tuple[str, ...]:
    seats = records.items(value, "the seats")
    records.whole_number(len(seats), PLAYER_COUNTS, "the number of seats")
    return tuple(records.text(seat, "a seat") for seat in seats)


def _number(name: str, default: int, limits: range) -> Setting[int]:
    read = partial(records.whole_number, limits=limits, what=name)
    return Setting(f"lightbike/{name}", default, read)


SEATS = Setting("lightbike/seats", Settings.seats, read_seats, list)
MAP = Setting("lightbike/map", CLASSIC.name)
TARGET = _number("target", 0, records.FROM_0)
PACE = {name: _number(name, usual, PACE_LIMITS[name]) for name, usual in asdict(USUAL_PACE).items()}


def load_settings(store: Store) -> tuple[Settings, str]:
    """The remembered settings, and a message about any map or bot that has since gone."""
    pace = Pace(**{name: setting.get(store) for name, setting in PACE.items()})
    settings, troubles = Settings(SEATS.get(store), pace=pace, target=TARGET.get(store)), []
    try:
        settings = settings.on_map(MAP.get(store))
    except GizmocadeError as error:
        troubles.append(f"Playing on the classic map instead: {error}")
    for player, seat in enumerate(settings.seats):
        try:
            if seat != PERSON:
                parse_bot(seat)
        except GizmocadeError as error:
            settings = settings.seating(player, PERSON)
            troubles.append(f"{COLORS[player]} is a person instead: {error}")
    return settings, "\n".join(troubles)


def save_settings(store: Store, new: Settings, old: Settings | None = None) -> None:
    """Only what differs from `old`, so that a command line's choices for one run are not kept."""
    before = _stored(old) if old else {}
    for setting, value in _stored(new).items():
        if value != before.get(setting):
            setting.set(store, value)


def _stored(settings: Settings) -> dict[Setting[Any], object]:
    return {
        SEATS: settings.seats,
        MAP: settings.map_source,
        TARGET: settings.target,
        **{PACE[name]: value for name, value in asdict(settings.pace).items()},
    }
