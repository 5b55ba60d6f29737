"""High scores. Each set of rules and each daily puzzle ranks apart, and so do helped games."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from gizmocade.arrows.rules.puzzle import Puzzle
from gizmocade.arrows.session.record import FORMAT, Record
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Score, Store

PREFIX = "arrows/"
HELPED = "/helped"
PLACES = 10


class Ranking(NamedTuple):
    rules: str  # such as "5x5", "9x5-corner" or "daily:2027-01-31"
    helped: bool

    @classmethod
    def of(cls, puzzle: Puzzle, *, helped: bool) -> "Ranking":
        return cls(puzzle.id if puzzle.day else str(puzzle.rules), helped)

    @property
    def key(self) -> str:
        return PREFIX + self.rules + (HELPED if self.helped else "")


class HighScore(NamedTuple):
    record: Record
    time: float  # seconds since the epoch


def rankings(store: Store) -> list[Ranking]:
    """The rankings that hold a score, most recently played first."""
    keys = (key.removeprefix(PREFIX) for key in store.rankings(PREFIX))
    return [Ranking(key.removesuffix(HELPED), key.endswith(HELPED)) for key in keys]


def readable(scores: Iterable[Score]) -> Iterator[tuple[Record, Score]]:
    for score in scores:
        with suppress(GizmocadeError):  # it stays in the store, for a release that reads it
            yield Record.read(FORMAT.open(score.detail)), score


def top_scores(store: Store, ranking: Ranking, places: int = PLACES) -> list[HighScore]:
    """Best first. A game that was undone and ended again holds only its best place."""
    wanted = places
    while True:
        scores = store.top_scores(ranking.key, wanted)
        entries: dict[str, HighScore] = {}
        for record, score in readable(scores):
            entries.setdefault(record.attempt, HighScore(record, score.time))
        if len(entries) >= places or len(scores) < wanted:
            return list(entries.values())[:places]
        wanted *= 4


def enter(store: Store, ranking: Ranking, record: Record, **notes: object) -> int | None:
    """Keep a finished game, and return its place if it is among the top scores. 0 has none."""
    store.add_score(ranking.key, record.score, FORMAT.stamp(record._asdict() | notes))
    records = [entry.record for entry in top_scores(store, ranking)]
    return records.index(record) + 1 if record.score and record in records else None
