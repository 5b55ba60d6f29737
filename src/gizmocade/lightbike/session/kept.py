"""Unfinished matches, kept in the store so that they can be continued."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gizmocade.core import records
from gizmocade.core.records import Fields, RecordError, RecordFormat
from gizmocade.core.storage import SavedGame, SavedGames
from gizmocade.core.storage.autosave import Snapshot
from gizmocade.lightbike.session import replay_file
from gizmocade.lightbike.session.match import Match
from gizmocade.lightbike.session.replay import Replay, record
from gizmocade.lightbike.session.session import Session
from gizmocade.lightbike.session.settings import Settings, read_seats

MOST_KEPT = 8


@dataclass(frozen=True)
class KeptMatch:
    """Its rounds are replay records, which hold the map itself. They are read only by `open`."""

    seats: tuple[str, ...]
    bot_folder: str  # in which the bots' commands were run
    map_source: str
    target: int
    earlier_wins: tuple[int, ...]  # before the round
    wins: tuple[int, ...]  # the same, unless the round is over
    ticks: int
    round: object
    last_round: object  # None if there is none

    @classmethod
    def read(cls, fields: Fields) -> "KeptMatch":
        seats = read_seats(fields.get("seats"))

        def score(key: str) -> tuple[int, ...]:
            wins = records.items(fields.get(key), f'"{key}"')
            if len(wins) != len(seats):
                raise records.wrong(f'"{key}"', "a number for each seat", wins)
            return tuple(records.whole_number(each, records.FROM_0, "a score") for each in wins)

        return cls(
            seats,
            records.text(fields.get("bot_folder"), '"bot_folder"'),
            records.text(fields.get("map_source"), '"map_source"'),
            records.whole_number(fields.get("target"), records.FROM_0, '"target"'),
            score("earlier_wins"),
            score("wins"),
            records.whole_number(fields.get("ticks"), records.FROM_0, '"ticks"'),
            fields.get("round"),
            fields.get("last_round"),
        )

    @property
    def map_name(self) -> str:
        return Path(self.map_source).stem if self.map_is_file else self.map_source

    @property
    def map_is_file(self) -> bool:
        return Path(self.map_source).is_absolute()

    def open(self) -> tuple[Settings, Match]:
        """The match as it was left, paused. Raises GizmocadeError if the record is damaged."""
        replay = _replay_in(self.round)
        if len(replay.starts) != len(self.seats):
            raise RecordError("its round is not for its number of seats")
        settings = Settings(self.seats, self.map_source, replay.map, replay.pace, self.target)
        match = settings.new_match(self.bot_folder)
        start = Session(replay.start(), self.earlier_wins, self.target)
        last_round = None if self.last_round is None else _replay_in(self.last_round)
        match.go_on_from(record(start, replay.inputs, self.ticks), last_round)
        return settings, match


Kept = SavedGame[KeptMatch]
KEPT = SavedGames("lightbike/match/", RecordFormat("a Light Bike match"), KeptMatch.read)


def snapshot(settings: Settings, match: Match, bot_folder: str) -> Snapshot | None:
    """None if there is nothing to come back to: the match has not begun, or has been won."""
    session = match.session
    if session.match_winner is not None or not match.has_begun:
        return None
    fields = {
        "seats": settings.seats,
        "bot_folder": bot_folder,
        "map_source": settings.map_source,
        "target": settings.target,
        "earlier_wins": match.timeline.start.wins,
        "wins": session.wins,
        "ticks": session.ticks,
    }
    return partial(_with_rounds, fields, Replay.of(match.timeline), match.last_round)


def beyond_room(kept: list[Kept]) -> list[Kept]:
    """Those that must go for one more to be kept: the oldest, but first any with no score."""
    return sorted(kept, key=lambda each: (not any(each.record.wins), -each.time))[MOST_KEPT - 1 :]


def _with_rounds(fields: Fields, now: Replay, last: Replay | None) -> Fields:
    return fields | {"round": _record_of(now), "last_round": last and _record_of(last)}


def _record_of(replay: Replay) -> Fields:
    return replay_file.FORMAT.stamp(replay_file.replay_fields(replay))


def _replay_in(value: object) -> Replay:
    return replay_file.replay_from(replay_file.FORMAT.open(value))
