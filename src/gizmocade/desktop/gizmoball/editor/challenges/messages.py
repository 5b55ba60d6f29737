"""Goals, hazards and verdicts in words."""

from collections.abc import Sequence

from gizmocade.core.text import printable
from gizmocade.desktop.gizmoball.wording import listed
from gizmocade.gizmoball.challenges.verdict import Verdict
from gizmocade.gizmoball.model.parts import OUTER_WALLS
from gizmocade.gizmoball.model.terms import Goal, Hazard, Terms


def name_words(name: str) -> str:
    return "the outer walls" if name == OUTER_WALLS else printable(name).replace("_", " ")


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
    missed = [name_words(goal.name) for goal, count in pairs if count < goal.times]
    named = listed(missed) if len(missed) <= 3 else f"{len(missed)} goals"
    return f"{'It all came to a stop' if verdict.stopped else 'Time ran out'}, short of {named}."
