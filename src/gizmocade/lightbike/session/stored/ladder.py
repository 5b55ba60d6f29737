"""Matches for one person against ever harder rivals, and the record of them."""

from dataclasses import replace
from typing import NamedTuple

from gizmocade.core.storage import Store
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.session.session import Session
from gizmocade.lightbike.session.settings import PERSON, Settings

_EVERY_RESULT = 2**31


class Rung(NamedTuple):
    rival: Level
    map_name: str
    target: int

    @property
    def ranking(self) -> str:
        """Results go by what was played, so they stay true if the ladder is rearranged."""
        return f"lightbike/ladder/{self.rival}/{self.map_name}/{self.target}"


RUNGS = (
    Rung(Level.EASY, "classic", 2),
    Rung(Level.EASY, "pillars", 2),
    Rung(Level.NORMAL, "crossroads", 2),
    Rung(Level.NORMAL, "halo", 3),
    Rung(Level.HARD, "pocket", 3),
    Rung(Level.HARD, "slalom", 3),
    Rung(Level.CHAMPION, "citadel", 3),
    Rung(Level.CHAMPION, "pinwheel", 3),
)


class RungRecord(NamedTuple):
    won: int
    lost: int
    best_margin: int  # in rounds; below 0 if every match was lost


def rung_settings(number: int, own: Settings) -> Settings:
    """The match on a rung, counted from 1, with the person's `own` name and countdown."""
    rival, map_name, target = RUNGS[number - 1]
    settings = Settings((PERSON, rival.value), names=own.names, countdown=own.countdown)
    return replace(settings, target=target, rung=number).on_map(map_name)


def enter_result(store: Store, number: int, session: Session) -> None:
    store.add_score(RUNGS[number - 1].ranking, session.wins[0] - session.wins[1])


def ladder_records(store: Store) -> list[RungRecord]:
    records = []
    for rung in RUNGS:
        margins = [score.points for score in store.top_scores(rung.ranking, _EVERY_RESULT)]
        won = sum(margin > 0 for margin in margins)
        records.append(RungRecord(won, len(margins) - won, max(margins, default=0)))
    return records


def highest_open(records: list[RungRecord]) -> int:
    """Each rung is opened by a win on the one below."""
    return next((n for n, record in enumerate(records, 1) if not record.won), len(RUNGS))


def rung_after(number: int, session: Session) -> int | None:
    """Where a finished match leads. None if it was lost, or was the last, or was on no rung."""
    return number + 1 if session.match_winner == 0 and 0 < number < len(RUNGS) else None
