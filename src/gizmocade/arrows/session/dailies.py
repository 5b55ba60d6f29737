"""The daily puzzles that have been played: medals and the streak, all read from the high scores."""

from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from gizmocade.arrows.rules.puzzle import DAILY_ROUNDS
from gizmocade.arrows.session import scores
from gizmocade.arrows.session.record import Record
from gizmocade.arrows.solver.daily import PAR, daily, today
from gizmocade.core.storage import Score, Setting, Store

PREFIX = f"{scores.PREFIX}daily:"


class Medal(StrEnum):
    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"


PERCENT_OF_PAR = {Medal.GOLD: 100, Medal.SILVER: 98, Medal.BRONZE: 96}


def points_for(medal: Medal, par: int) -> int:
    return -(-par * PERCENT_OF_PAR[medal] // 100)


def medal_for(score: int, par: int) -> Medal | None:
    return next((medal for medal in Medal if score >= points_for(medal, par)), None)


class DailyResult(NamedTuple):
    day: date
    record: Record
    par: int
    try_number: int
    on_its_day: bool  # whether any game of this puzzle counts towards the streak

    @property
    def medal(self) -> Medal | None:
        return None if self.record.helped else medal_for(self.record.score, self.par)


class DailyHistory:
    """The finished dailies, as the store had them when this was made."""

    def __init__(self, store: Store) -> None:
        self._rankings = store.all_scores(PREFIX)

    def best(self, day: date) -> DailyResult | None:
        """A day's best result. A game without help comes before any with it."""
        game = next(scores.readable(self._scores(day)), None)
        return self.result(day, game[0]) if game else None

    def result(self, day: date, record: Record) -> DailyResult:
        """A finished game's result, with its par and the number of its try."""
        games = sorted(scores.readable(self._scores(day)), key=lambda game: game[1].time)
        tries = list(dict.fromkeys([*(each.attempt for each, _ in games), record.attempt]))
        # Finding par takes a search, which a month of the calendar should not wait for.
        noted = (score.detail.get("par") for _, score in games)
        par = next((par for par in noted if type(par) is int and par > 0), 0) or daily(day).par
        return DailyResult(day, record, par, tries.index(record.attempt) + 1, self._counts(day))

    def streak(self) -> int:
        """Days in a row up to today, or up to yesterday while today's is still to be played."""
        last = today() if self._counts(today()) else today() - timedelta(1)
        return next(days for days in count() if not self._counts(last - timedelta(days)))

    def _scores(self, day: date) -> list[Score]:
        key = f"{PREFIX}{day}"
        return self._rankings.get(key, []) + self._rankings.get(key + scores.HELPED, [])

    def _counts(self, day: date) -> bool:
        """The first release noted only the time at which a game ended."""
        return any(
            score.detail.get("on_its_day", datetime.fromtimestamp(score.time, UTC).date() == day)
            for score in self._scores(day)
        )


def par_watched(day: date) -> Setting[bool]:
    """Whoever has watched par knows its moves, so their later tries count as helped."""
    return Setting(f"arrows/par-watched/{day}", False)


def par_costs_a_medal(store: Store, day: date) -> bool:
    """Whether watching it would put a better medal out of reach."""
    best = DailyHistory(store).best(day)
    return not (par_watched(day).get(store) or (best and best.medal is Medal.GOLD))


def watch_par(store: Store, day: date) -> Record:
    par_watched(day).set(store, True)
    return par_record(day)


def par_record(day: date) -> Record:
    puzzle, par, solution = daily(day)
    moves = "".join(move[0] for move in solution)
    return Record(puzzle.id, moves, len(moves), False, PAR, DAILY_ROUNDS, par)
