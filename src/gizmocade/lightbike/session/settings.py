"""The riders, map and pace of a match."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import printable
from gizmocade.lightbike.atlas import named_map
from gizmocade.lightbike.bike import Pace
from gizmocade.lightbike.maps.arena import CLASSIC, Map, read_map
from gizmocade.lightbike.maps.lineup import COLORS, MOST_PLAYERS
from gizmocade.lightbike.players.commands import level_named
from gizmocade.lightbike.players.pilot import make_pilot
from gizmocade.lightbike.rules import USUAL_PACE, Round
from gizmocade.lightbike.session.countdown import Countdown
from gizmocade.lightbike.session.map_order import MapOrder
from gizmocade.lightbike.session.match import Match
from gizmocade.lightbike.session.session import Session
from gizmocade.lightbike.session.starts import starts_for

PERSON = ""  # any other seat is a computer level's name, or an outside bot's command
LONGEST_NAME = 12  # characters


@dataclass(frozen=True)
class Settings:
    """The defaults are the classic game for two people."""

    seats: tuple[str, ...] = (PERSON, PERSON)
    map_source: str = CLASSIC.name  # a map's name, or a file's full path
    map: Map = CLASSIC
    pace: Pace = USUAL_PACE
    target: int = 0  # the score that takes a match; 0 for endless play
    by_place: bool = False  # whether the score is points by place, rather than rounds won
    map_order: MapOrder = MapOrder.SAME
    countdown: Countdown = Countdown.AFTER_CHANGE
    names: tuple[str, ...] = ("",) * MOST_PLAYERS  # of whichever person has each bike
    bot_folders: Mapping[str, str] = field(default_factory=dict)  # where each command was given
    rung: int = 0  # of the ladder, from 1, if that is what the match is played for

    def new_round(self) -> Round:
        """Raises GizmocadeError if the map has no room for the bikes."""
        try:
            return Round(self.map, self.pace, starts_for(self.map, len(self.seats)))
        except GizmocadeError as error:
            raise GizmocadeError(f"cannot ride on {self.map_source}: {error}") from None

    def new_match(self) -> Match:
        seats, nothing = enumerate(self.seats), (0,) * len(self.seats)
        pilots = {n: make_pilot(seat, self.folder_of(seat)) for n, seat in seats if seat != PERSON}
        start = Session(self.new_round(), nothing, self.target, nothing if self.by_place else ())
        match = Match(start, pilots)
        self.apply_to(match)
        return match

    def apply_to(self, match: Match) -> None:
        """Give a match those settings that can change while it goes on."""
        match.names, match.countdown, match.map_order = self.riders, self.countdown, self.map_order

    def is_same_match(self, other: "Settings") -> bool:
        """Whether they differ only in what `apply_to` can change."""
        passing = replace(other, names=self.names, countdown=self.countdown)
        return self == replace(passing, map_order=self.map_order)

    @property
    def is_classic(self) -> bool:
        """Whether it is the game that a fresh start gives, whatever the people are called."""
        plain = Settings(bot_folders=self.bot_folders)
        return self.is_same_match(plain) and self.map_order is plain.map_order

    @property
    def people(self) -> tuple[str, ...]:
        """The name of the person on each bike, or "" if there is no name or no person."""
        pairs = zip(self.seats, self.names, strict=False)
        return tuple(name if seat == PERSON else "" for seat, name in pairs)

    @property
    def titles(self) -> tuple[str, ...]:
        """What each bike is called: by its person's name, or else by its colour."""
        return tuple(name or color for name, color in zip(self.people, COLORS, strict=False))

    @property
    def riders(self) -> tuple[str, ...]:
        """Who or what is on each bike."""
        pairs = zip(self.people, self.seats, strict=True)
        return tuple(name or rider_name(seat) for name, seat in pairs)

    def folder_of(self, command: str) -> str | None:
        """None for the working folder, which stands in for one that has gone."""
        folder = self.bot_folders.get(command, "")
        return folder if os.path.isdir(folder) else None  # noqa: PTH112 (never raises)

    def with_bots_here(self, *commands: str) -> "Settings":
        """With these commands, and the seats' that have no folder yet, tied to the working one."""
        try:
            here = str(Path.cwd())
        except OSError:  # it has been deleted
            return self
        bots = (seat for seat in self.seats if seat != PERSON and not level_named(seat))
        folders = {**dict.fromkeys(bots, here), **self.bot_folders, **dict.fromkeys(commands, here)}
        return replace(self, bot_folders=folders)

    def on_map(self, source: str) -> "Settings":
        """Raises GizmocadeError if the map cannot be read, or has no room for the bikes."""
        settings = replace(self, map_source=source, map=named_map(source) or read_map(Path(source)))
        settings.new_round()
        return settings

    def with_pace(self, **changes: int) -> "Settings":
        return replace(self, pace=replace(self.pace, **changes))

    def seating(self, player: int, seat: str) -> "Settings":
        return replace(self, seats=(*self.seats[:player], seat, *self.seats[player + 1 :]))


def rider_name(seat: str) -> str:
    if seat == PERSON:
        return "Person"
    return f"Computer: {level}" if (level := level_named(seat)) else seat


def tidy_name(typed: str) -> str:
    return printable(" ".join(typed.split())[:LONGEST_NAME])[:LONGEST_NAME].strip()


def is_own_name(rider: str) -> bool:
    """Whether a replay's rider has a name such as a person's, and not just a description."""
    return rider not in ("", rider_name(PERSON)) and rider == tidy_name(rider)
