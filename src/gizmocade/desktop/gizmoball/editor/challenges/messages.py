"""Goals, hazards and verdicts in words."""

from collections.abc import Sequence

from gizmocade.core.text import listed
from gizmocade.gizmoball.challenges.mentions import name_words
from gizmocade.gizmoball.challenges.verdict import Verdict
from gizmocade.gizmoball.model.terms import Goal, Hazard, Terms


def goal_words(goal: Goal, count: int) -> str:
    name = name_words(goal.name)
    if goal.ball:
        return f"Get {name_words(goal.ball)} to {name}"
    task = f"Reach {name}" if goal.event == "hit" else f"Make {name} fire “{goal.event}”"
    return task if goal.times == 1 else f"{task} {goal.times} times ({count} so far)"


def hazard_lines(hazards: Sequence[Hazard]) -> list[str]:
    """Things whose names differ only in a number share a line."""
    sorts: dict[tuple[str, str], list[str]] = {}
    for name, event in hazards:
        sorts.setdefault((name.rstrip("0123456789") or name, event), []).append(name)
    lines = []
    for (stem, event), names in sorts.items():
        what = f"any red-marked {name_words(stem).lower()}" if names[1:] else name_words(names[0])
        lines.append(f"Do not touch {what}" if event == "hit" else f"No “{event}” from {what}")
    return lines


def verdict_words(verdict: Verdict, terms: Terms, counts: Sequence[int]) -> str:
    if verdict.solved:
        return f"It took {verdict.time:.1f} seconds."
    if hazard := verdict.hazard:
        did = "was hit" if hazard.event == "hit" else f"fired “{hazard.event}”"
        return f"{name_words(hazard.name)} {did}.".replace("the outer walls was", "A wall was")
    pairs = zip(terms.goals, counts, strict=True)
    unmet = [goal for goal, count in pairs if count < goal.times]
    missed = list(dict.fromkeys(name_words(goal.name) for goal in unmet))
    named = listed(missed) if len(missed) <= 3 else f"{len(missed)} goals"
    return f"{_ending_words(verdict, {goal.ball for goal in unmet})}, short of {named}."


def _ending_words(verdict: Verdict, needed: set[str | None]) -> str:
    """`needed` has the balls of the goals that are left, with None for any ball."""
    lost = [each for each in verdict.lost if each[0] in needed]
    if not lost and verdict.stopped and None in needed:
        lost = list(verdict.lost)
    if not lost:
        return "It all came to a stop" if verdict.stopped else "Time ran out"
    ball, taker = lost[0]
    who = f"{len(lost):,} balls" if lost[1:] else name_words(ball) if ball in needed else "A ball"
    return f"{who} fell into the {taker}"


def building_advice(*, is_solved: bool, has_more: bool) -> str:
    if is_solved:
        return "You have solved this one. Try another way, or press N to go on."
    if has_more:
        return (
            "Take something from the bin, or drag what you have placed. Click a ball for its path."
        )
    return "The bin is empty. Press Space to run it, or drag what you have placed."
