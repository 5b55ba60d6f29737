"""Whether the terms of a challenge make sense on a board."""

from gizmocade.gizmoball.model import limits
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.contents import Contents
from gizmocade.gizmoball.model.kinds import HIT
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball, Thing
from gizmocade.gizmoball.model.spelling import one_of
from gizmocade.gizmoball.model.terms import Goal, Terms
from gizmocade.gizmoball.model.value_checks import EditError, check_range


def check_terms(board: Contents, change: Change, terms: Terms) -> None:
    """Raises `EditError` unless they suit the board as it is after the change."""

    def named(name: str) -> Thing:
        return change.after.get(name) or board[name]

    check_range("a challenge's time in seconds", terms.seconds, 1, limits.MAX_CHALLENGE_SECONDS)
    for what, items in (
        ("goals and hazards", (*terms.goals, *terms.hazards)),
        ("things and wires in its bin", (*terms.bin, *terms.bin_wires)),
    ):
        if len(items) > limits.MAX_TERMS:
            raise EditError(
                f"the challenge has too many {what}", f"the limit is {limits.MAX_TERMS}"
            )
    for goal in (*terms.goals, *(Goal(*hazard) for hazard in terms.hazards)):
        check_range("the number of times for a goal", goal.times, 1, limits.MAX_GOAL_TIMES)
        if goal.ball and (goal.ball == OUTER_WALLS or not isinstance(named(goal.ball), Ball)):
            raise EditError(f"{goal.ball} is not a ball", "name the ball first, then its target")
        _check_event(None if goal.name == OUTER_WALLS else named(goal.name), goal.event)
    if both := {goal[:2] for goal in terms.goals if not goal.ball} & set(terms.hazards):
        name, event = min(both)
        raise EditError(
            f"the challenge both needs and forbids the event {event} of {name}", "choose one"
        )
    for name in terms.bin:
        if name == OUTER_WALLS:
            raise EditError(
                "the outer walls cannot go in the bin", "name a gizmo, a part or a ball"
            )
        if named(name).name in terms.judged:
            reason = f"{named(name)} cannot be both in the bin and in a goal or a hazard"
            raise EditError(reason, "choose one", named(name))
    for ends in terms.bin_wires:
        if all(wire.ends != ends for wire in (*board.wires_of(ends[1]), *change.connected)):
            raise EditError(f"{ends[0]} is not connected to {ends[1]}", "connect them first")


def _check_event(thing: Thing | None, event: str) -> None:
    if isinstance(thing, Ball):
        raise EditError(f"{thing} has no events", "name what it should hit", thing)
    events = thing.kind.events if thing else HIT
    if event not in events:
        remedy = one_of(event, events) if events else "name something that has events"
        owner = f"{thing} has" if thing else "the outer walls have"
        raise EditError(f"{owner} no event called {event}", remedy)
