"""Unfinished matches, kept in the store so that they can be continued."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from gizmocade.core import records
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.records import Fields, RecordError, RecordFormat
from gizmocade.core.storage import SavedGame, SavedGames, Store
from gizmocade.core.storage.autosave import Snapshot
from gizmocade.lightbike.session import replay_file
from gizmocade.lightbike.session.match import Match
from gizmocade.lightbike.session.replay import Replay, RoundTimeline, record
from gizmocade.lightbike.session.scoring import Score
from gizmocade.lightbike.session.session import Session
from gizmocade.lightbike.session.settings import Settings
from gizmocade.lightbike.session.stored.remembered import choice_fields, choices_from

MOST_KEPT = 8  # with a score
MOST_UNSCORED = 3  # besides those, so that they cannot push one out


@dataclass(frozen=True)
class KeptMatch:
    """Its rounds are replay records, which hold the map itself. They are read only when asked."""

    choices: Settings  # without the map and the pace
    number: int  # of rounds before this one
    earlier_wins: Score  # before the round
    earlier_points: Score
    score: Score  # with the round, if that is over
    ticks: int
    round: object
    last_round: object  # None if there is none
    later_map: str  # the round's map by name, if the match has moved on from its first

    @classmethod
    def read(cls, fields: Fields) -> "KeptMatch":
        choices = choices_from(fields)

        def score(key: str, length: int = len(choices.seats)) -> Score:
            numbers = records.items(fields.get(key), f'"{key}"')
            if len(numbers) != length:
                raise records.wrong(f'"{key}"', f"{length} numbers", numbers)
            return tuple(records.whole_number(each, records.FROM_0, "a score") for each in numbers)

        return cls(
            choices,
            records.whole_number(fields.get("number"), records.FROM_0, '"number"'),
            score("earlier_wins"),
            score("earlier_points", len(choices.seats) if choices.by_place else 0),
            score("score"),
            records.whole_number(fields.get("ticks"), records.FROM_0, '"ticks"'),
            fields.get("round"),
            fields.get("last_round"),
            records.text(fields.get("later_map", ""), '"later_map"'),
        )

    @property
    def has_score(self) -> bool:
        return any(self.score)

    @property
    def map_name(self) -> str:
        source = self.choices.map_source
        return self.later_map or (Path(source).stem if self.map_is_file else source)

    @property
    def map_is_file(self) -> bool:
        return not self.later_map and Path(self.choices.map_source).is_absolute()

    def timeline(self) -> RoundTimeline:
        """The round as it was left. Raises GizmocadeError if the record is damaged."""
        replay = _replay_in(self.round)
        if len(replay.starts) != len(self.score):
            raise RecordError("its round is not for its number of seats")
        standing = self.earlier_wins, self.choices.target, self.earlier_points, self.number
        return record(Session(replay.start(), *standing), replay.inputs, self.ticks)

    def open(self) -> tuple[Settings, Match]:
        """The match as it was left, paused. Raises GizmocadeError if the record is damaged."""
        timeline = self.timeline()
        game = timeline.session.round
        settings = replace(self.choices, map=game.map, pace=game.pace)
        if self.later_map:
            try:
                settings = settings.on_map(settings.map_source)
            except GizmocadeError:  # the first map's file has gone
                settings = replace(settings, map_source=self.later_map)
        match = settings.new_match()
        match.go_on_from(timeline, None if self.last_round is None else _replay_in(self.last_round))
        return settings, match


Kept = SavedGame[KeptMatch]
KEPT = SavedGames("lightbike/match/", RecordFormat("a Light Bike match"), KeptMatch.read)


def snapshot(settings: Settings, match: Match) -> Snapshot | None:
    """None if there is nothing to come back to: the match has not begun, or has been won."""
    session, start = match.session, match.timeline.start
    if session.match_winner is not None or not match.has_begun:
        return None
    fields = choice_fields(settings) | {
        "number": session.number,
        "earlier_wins": start.wins,
        "earlier_points": start.points,
        "score": session.score,
        "ticks": session.ticks,
    }
    if match.round.map != settings.map:
        fields["later_map"] = match.round.map.name
    return partial(_with_rounds, fields, Replay.of(match.timeline), match.last_round)


def make_room(store: Store) -> list[Kept]:
    """Drop the oldest matches beyond the limits, and return them so that the player is told."""
    return KEPT.make_room(
        store, lambda each: each.has_score, {True: MOST_KEPT, False: MOST_UNSCORED}
    )


def _with_rounds(fields: Fields, now: Replay, last: Replay | None) -> Fields:
    return fields | {"round": _record_of(now), "last_round": last and _record_of(last)}


def _record_of(replay: Replay) -> Fields:
    return replay_file.FORMAT.stamp(replay_file.replay_fields(replay))


def _replay_in(value: object) -> Replay:
    return replay_file.replay_from(replay_file.FORMAT.open(value))
