"""A finished daily puzzle in words: its medal, and the line to share."""

from functools import lru_cache

from gizmocade.arrows.messages import TITLE
from gizmocade.arrows.rules.puzzle import DAILY_ROUNDS
from gizmocade.arrows.session.dailies import DailyResult, Medal, par_record, points_for
from gizmocade.arrows.session.record import Record
from gizmocade.core.text import counted

STRETCH = 5  # rounds, for each character of the bar
PACES = ((100, "#"), (85, "+"), (0, "-"))  # by the percentage of par's points in a stretch
HELP_QUESTION = "{} gives up the medal. Choose it again if you mean it."
PAR_QUESTION = "After par, new tries earn no medal. Choose it again to watch."


def verdict(result: DailyResult) -> str:
    """Such as "424 of par 430, silver"."""
    kind = "helped" if result.record.helped else result.medal
    return f"{result.record.score} of par {result.par}" + (f", {kind}" if kind else "")


def medal_note(result: DailyResult) -> str:
    if result.record.helped:
        return "A helped game earns no medal."
    medals = list(Medal)
    won = f"{result.medal.capitalize()} medal! " if result.medal else ""
    better = medals[: medals.index(result.medal)] if result.medal else medals
    if not better:
        return won.strip()
    return f"{won}{better[-1].capitalize()} takes {points_for(better[-1], result.par)} points."


def streak_note(days: int) -> str:
    return f"Streak: {counted(days, 'day')}."


@lru_cache(1)  # it plays two games through, and is asked for at each redraw
def share_line(result: DailyResult) -> str:
    """A result to paste, with no move in it. Raises GizmocadeError for a damaged record."""
    record = result.record
    own, hit = _scores_by_round(record)
    par, _ = _scores_by_round(par_record(result.day))
    bar = ""
    for first in range(0, len(own) - 1, STRETCH):
        last = min(first + STRETCH, len(own) - 1)
        points, wanted = own[last] - own[first], par[last] - par[first]
        bar += next(mark for percent, mark in PACES if 100 * points >= percent * wanted)
    bar = (bar[:-1] + "x" if hit else bar).ljust(DAILY_ROUNDS // STRETCH, ".")
    rounds = f"{'round ' if hit else ''}{record.round}/{DAILY_ROUNDS}"
    notes = (
        f"par {result.par}",
        result.medal,
        record.helped and "helped",
        result.try_number > 1 and f"try {result.try_number}",
    )
    said = ", ".join(note for note in notes if note)
    return f"{TITLE} {result.day} [{bar}] {rounds}, {record.score} pts ({said})"


def _scores_by_round(record: Record) -> tuple[list[int], bool]:
    """The score before the first move and after each, and whether the game ended in a hit."""
    timeline, scores = record.timeline(), []
    for position in range(record.position + 1):
        timeline.seek(position)
        scores.append(timeline.session.board.score)
    return scores, timeline.session.board.lost
