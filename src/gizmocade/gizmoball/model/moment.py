"""A moment of a run, as a plain value that can be stored and then carried on from.

It has two layers. The fields of `Moment` are the game as a player sees it, which every engine must
honour. Its `detail` is what one engine needs besides, to go on to the last bit; it may be left out.
"""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from gizmocade.core.errors import GizmocadeError
from gizmocade.gizmoball.model.kinds import LEFT_FLIPPER, RIGHT_FLIPPER
from gizmocade.gizmoball.model.limits import MAX_SPEED
from gizmocade.gizmoball.model.parts import Ball, Gizmo
from gizmocade.gizmoball.model.pinball.rule_moment import RuleMoment

MOST = 2**53
"""The limit of a count."""
MOST_TICKS = 1e12
FASTEST = 10.0 * MAX_SPEED
"""In L/s. Balls at the speed limit can knock one another beyond it."""

NEW_BALL = re.compile(r"New_*[1-9][0-9]{0,14}")
"""The name of a ball that was spawned or fed."""

_NOTHING: Mapping[str, Any] = {}

Fields = Mapping[str, float]
"""Numbers by the engine's own names for them. Usual values are left out, and -0.0 is not 0.0."""


class MomentError(GizmocadeError):
    """A moment is impossible on the board that it was given with."""


class Swing(NamedTuple):
    """Where a flipper is, and where it is going."""

    angle: float
    """Degrees from rest, 0 to 90."""
    raised: bool
    """Whether it is at, or bound for, 90."""


class Detail(NamedTuple):
    """An engine's own notes on a moment. Nothing else should read them."""

    fingerprint: str
    """Of the engine, the board's shapes and the moment's motion. If any has changed, as when a
    ball was moved by hand, the notes are ignored."""
    run: Fields = _NOTHING
    parts: Mapping[str, Fields] = _NOTHING
    """By the name of a ball or a gizmo."""
    free_slots: tuple[Fields, ...] = ()
    """The places in memory that lost balls have left, in the order that new ones will fill them."""


class Moment(NamedTuple):
    """All that has changed in a run of a board. Things go by their names on that board."""

    ticks: float = 0.0
    """Since the start of the run. It has a fraction between ticks."""
    score: int = 0
    lives: int | None = None
    """Counting the one in play, so 0 once the game is over. None for as many as the board has."""
    hit_count: int = 0
    balls: tuple[Ball, ...] = ()
    """Held ones too. One with a name that the board lacks counts as spawned."""
    queues: Mapping[str, tuple[str, ...]] = _NOTHING
    """The balls that each absorber holds, in the order that it will shoot them."""
    shots: Mapping[str, str] = _NOTHING
    """The absorber that each ball is on its way out of, by the ball."""
    flippers: Mapping[str, Swing] = _NOTHING
    """Those that are not at rest."""
    triggers: Mapping[str, int] = _NOTHING
    """How many each absorber or spawner has yet to answer with a ball."""
    unserved: tuple[str, ...] = ()
    """The board's balls that are waiting for their places to be clear."""
    ball_lost: bool = False
    """Whether a sink has taken a ball in this tick, which may cost a life at its end."""
    spawned: int = 0
    """How many balls there have been that are not the board's own."""
    held_keys: frozenset[int] = frozenset()
    nudged_left: bool = False
    """Whether the latest nudge went left, so that the next goes right."""
    detail: Detail | None = None
    rules: RuleMoment = RuleMoment()

    @property
    def holders(self) -> dict[str, str]:
        """The absorber or saucer that holds each ball, by the ball."""
        held = {ball: absorber for absorber, queue in self.queues.items() for ball in queue}
        return held | dict(self.rules.saucer_balls())


def swung(flipper: Gizmo) -> Gizmo:
    """The flipper of the other hand that rests where this one is raised, and swings back."""
    kind, turns = (RIGHT_FLIPPER, 3) if flipper.kind is LEFT_FLIPPER else (LEFT_FLIPPER, 1)
    return flipper._replace(kind=kind, turns=(flipper.turns + turns) % 4)


def checked(value: Any, low: float, high: float, what: str) -> Any:
    """A number of a moment, if it is within its limits. Whole limits call for a whole number."""
    whole = isinstance(low, int) and isinstance(high, int)
    if not (isinstance(value, int | float) and low <= value <= high) or (whole and value % 1):
        sort = "a whole number" if whole else "a number"
        least, most = (f"{limit:,}".removesuffix(".0") for limit in (low, high))
        raise MomentError(f"{what} must be {sort} from {least} to {most}")
    return int(value) if whole else float(value)
