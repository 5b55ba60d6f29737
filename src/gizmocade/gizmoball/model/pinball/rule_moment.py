"""The rules' share of a moment, and the table of its topics, which files and the engine go by."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.kinds import LEFT_FLIPPER, RIGHT_FLIPPER, BaseKind
from gizmocade.gizmoball.model.limits import MAX_BALLS
from gizmocade.gizmoball.model.pinball.free_kinds import (
    DROP_TARGET,
    FLIPPER,
    GATE,
    PLUNGER,
    SAUCER,
    SPINNER,
)
from gizmocade.gizmoball.model.pinball.rule_kinds import COUNTER, LAMP, TIMER

DOWN_TICKS = TICKS_PER_SECOND // 2
"""The least time for which a drop target is not solid."""
RELEASE_TICKS = TICKS_PER_SECOND // 2
"""Between the balls that a saucer releases."""
TURN_TICKS = 3
MOST_TURNS = 100
"""That a spinner may owe."""
METER_SECONDS = 3.0
"""How long the tilt meter takes to fall by one nudge."""

_LONGEST = int(p.DELAY.limits[1]) * TICKS_PER_SECOND
_NOTHING: Mapping[str, Any] = {}


class RuleMoment(NamedTuple):
    """All that has changed in a table's rules. A part is left out where it is as it began.

    Delays are in ends of ticks still to come, and times in seconds since the start of the run.
    """

    turn: int = 1
    multiplier: int = 1
    ball_save: int = 0
    saves: int = 0
    """Balls lost in this tick while the ball save ran."""
    feeds: int = 0
    """Balls that wait to be fed."""
    ball_locked: bool = False
    """Whether one was locked in this tick."""
    multiball: bool = False
    tilted: bool = False
    calm_at: float = 0.0
    """When the tilt meter will be back at 0."""

    lamps: Mapping[str, str] = _NOTHING
    counts: Mapping[str, int] = _NOTHING
    timers: Mapping[str, int] = _NOTHING
    down: Mapping[str, int] = _NOTHING
    """Drop targets, each with the delay before it could rise."""
    rising: Mapping[str, int] = _NOTHING
    """Those that have been reset and are not solid yet, likewise."""
    open_gates: Mapping[str, bool] = _NOTHING
    turns_made: Mapping[str, int] = _NOTHING
    turns_owed: Mapping[str, int] = _NOTHING
    next_turns: Mapping[str, int] = _NOTHING
    pulled_at: Mapping[str, float] = _NOTHING
    kept_up: Mapping[str, bool] = _NOTHING
    """Flippers, between `raise` and `lower`."""
    flipping: Mapping[str, bool] = _NOTHING
    up_after_tilt: Mapping[str, bool] = _NOTHING
    """The grid's flippers that would be raised but for the tilt."""
    caught: Mapping[str, str] = _NOTHING
    """The ball that each saucer holds."""
    ejects: Mapping[str, int] = _NOTHING
    locked: Mapping[str, tuple[str, ...]] = _NOTHING
    released: Mapping[str, tuple[str, ...]] = _NOTHING
    next_releases: Mapping[str, int] = _NOTHING
    copies: Mapping[str, str] = _NOTHING
    """The board's ball that each fed one is a copy of."""
    ramps: Mapping[str, str] = _NOTHING
    """The ramp that each ball is up on."""
    from_far: Mapping[str, bool] = _NOTHING
    """The balls that got on theirs at its far mouth."""

    def saucer_balls(self) -> Iterator[tuple[str, str]]:
        """Each ball that a saucer has, and that saucer."""
        yield from ((ball, saucer) for saucer, ball in self.caught.items())
        yield from self.hidden_balls()

    def hidden_balls(self) -> Iterator[tuple[str, str]]:
        """Each ball that is locked or released, and its saucer."""
        for queues in (self.released, self.locked):
            yield from ((ball, saucer) for saucer, queue in queues.items() for ball in queue)

    def facts(self) -> Iterator["Fact"]:
        """All that differs from the start of a game."""
        for topic in TOPICS:
            value = getattr(self, topic.field)
            if topic.is_named:
                yield from (Fact(topic, name, each) for name, each in value.items())
            elif value != self._field_defaults[topic.field]:
                yield Fact(topic, "", value)

    @classmethod
    def of(cls, facts: Iterable["Fact"]) -> "RuleMoment":
        fields: dict[str, Any] = {}
        for topic, name, value in facts:
            if topic.is_named:
                fields.setdefault(topic.field, {})[name] = value
            else:
                fields[topic.field] = value
        return cls(**fields)


class Topic(NamedTuple):
    """A field of `RuleMoment`."""

    field: str
    usage: str
    """Its `Saved` line."""
    kinds: tuple[BaseKind, ...] = ()
    """What its NAME may be. If there is none, it is a ball."""
    limits: tuple[float, float] = (0, 0)
    """Of its number."""

    @property
    def word(self) -> str:
        return self.usage.split()[0]

    @property
    def is_named(self) -> bool:
        return " NAME" in self.usage

    @property
    def slot(self) -> str:
        """What stands for its value, or nothing if that is just True."""
        return "".join(self.usage.split()[1 + self.is_named :])


class Fact(NamedTuple):
    """One value of a `RuleMoment`, with the name that it is under, if any."""

    topic: Topic
    name: str
    value: Any


TOPICS = (
    Topic("turn", "turn N", limits=(1, 2**53)),
    Topic("multiplier", "multiplier N", limits=(1, p.MULTIPLIER.limits[1])),
    Topic("ball_save", "ball-save TICKS", limits=(0, _LONGEST)),
    Topic("saves", "saves N", limits=(0, MAX_BALLS)),
    Topic("feeds", "feeds N", limits=(0, MAX_BALLS)),
    Topic("ball_locked", "ball-locked"),
    Topic("multiball", "multiball"),
    Topic("tilted", "tilted"),
    Topic("calm_at", "calm-at T", limits=(0.0, 1e12)),
    Topic("lamps", "lamp NAME off|on|blink", (LAMP,)),
    Topic("counts", "count NAME N", (COUNTER,), (0, p.GOAL.limits[1])),
    Topic("timers", "timer NAME TICKS", (TIMER,), (1, _LONGEST)),
    Topic("down", "down NAME TICKS", (DROP_TARGET,), (0, DOWN_TICKS)),
    Topic("rising", "rising NAME TICKS", (DROP_TARGET,), (0, DOWN_TICKS)),
    Topic("open_gates", "open NAME", (GATE,)),
    Topic("turns_made", "turned NAME N", (SPINNER,), (0, 2**53)),
    Topic("turns_owed", "spinning NAME N", (SPINNER,), (0, MOST_TURNS)),
    Topic("next_turns", "next-turn NAME TICKS", (SPINNER,), (1, TURN_TICKS)),
    Topic("pulled_at", "pulled-at NAME T", (PLUNGER,), (0.0, 1e12)),
    Topic("kept_up", "kept-up NAME", (FLIPPER,)),
    Topic("flipping", "flipping NAME", (FLIPPER,)),
    Topic("up_after_tilt", "up-after-tilt NAME", (LEFT_FLIPPER, RIGHT_FLIPPER)),
    Topic("caught", "caught NAME BALL", (SAUCER,)),
    Topic("ejects", "eject NAME TICKS", (SAUCER,), (1, _LONGEST)),
    Topic("locked", "locked NAME [BALL...]", (SAUCER,)),
    Topic("released", "released NAME [BALL...]", (SAUCER,)),
    Topic("next_releases", "next-release NAME TICKS", (SAUCER,), (1, RELEASE_TICKS)),
    Topic("copies", "copy NAME BALL"),
    Topic("ramps", "on-ramp NAME RAMP"),
    Topic("from_far", "from-far NAME"),
)
TOPIC_OF = {topic.word: topic for topic in TOPICS}
