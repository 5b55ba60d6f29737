"""The levels that have been solved, and the best solution of each."""

from itertools import islice
from typing import NamedTuple

from gizmocade.arrows.levels.numbered import level_count, level_id
from gizmocade.arrows.session.record import FORMAT, Record
from gizmocade.arrows.session.scores import readable
from gizmocade.arrows.solver.daily import today
from gizmocade.core.storage import Setting, Store

PREFIX = "arrows-levels/"  # apart from the high scores
COST_OF_HINTS = 1000  # moves, so that any solution of one's own ranks above a hinted one


class Solved(NamedTuple):
    record: Record
    perfect: bool  # in the fewest moves, with no hint


def solved_levels(store: Store) -> dict[str, Solved]:
    """The best solution of each solved level, by the level's ID."""
    return {
        record.id: Solved(record, score.detail.get("perfect") is True)
        for scores in store.all_scores(PREFIX).values()
        for record, score in islice(readable(scores), 1)  # the best
    }


def numbered_progress(solved: dict[str, Solved]) -> str:
    """Such as "12 of 60 solved, 9 perfect"."""
    done = [each for n in range(level_count()) if (each := solved.get(level_id(n + 1)))]
    perfect = sum(each.perfect for each in done)
    return f"{len(done)} of {level_count()} solved" + (f", {perfect} perfect" if perfect else "")


def best_solution(store: Store, level_id: str) -> Record | None:
    return next((record for record, _ in readable(store.top_scores(PREFIX + level_id))), None)


def enter_solution(store: Store, record: Record, shortest: int) -> None:
    best = best_solution(store, record.id)
    if not best or _points(record) > _points(best):
        perfect = record.position == shortest and not record.helped
        detail = FORMAT.stamp(record._asdict() | {"perfect": perfect})
        store.add_score(PREFIX + record.id, _points(record), detail)


def note_hint(store: Store, level_id: str) -> None:
    _last_hint(level_id).set(store, str(today()))


def hinted_today(store: Store, level_id: str) -> bool:
    """A hint is still in mind after a restart, so it counts for the rest of its day."""
    return _last_hint(level_id).get(store) == str(today())


def _last_hint(level_id: str) -> Setting[str]:
    return Setting(f"arrows/last-hint/{level_id}", "")


def _points(record: Record) -> int:
    return -record.position - COST_OF_HINTS * record.helped
