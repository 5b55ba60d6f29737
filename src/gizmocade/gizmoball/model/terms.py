"""What makes a board a challenge: its goals, its hazards, its time and what is in its bin."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, TypeVar

Item = TypeVar("Item")


class Goal(NamedTuple):
    """An event that must fire so many times. A hit may have to be that of one `ball`."""

    name: str
    event: str = "hit"
    times: int = 1
    ball: str | None = None


class Hazard(NamedTuple):
    """An event that must not fire before the goals are met."""

    name: str
    event: str = "hit"


class Terms(NamedTuple):
    """The part of a board's settings that sets a challenge. With no goal, it sets none yet."""

    goals: tuple[Goal, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    bin: tuple[str, ...] = ()
    """The things that the player places. Where the board has them is its stored solution."""
    bin_wires: tuple[tuple[str, str], ...] = ()
    """The ends of the connections that the player makes, besides those of things in the bin."""
    seconds: float = 15.0

    @property
    def judged(self) -> set[str]:
        """The names in its goals and hazards."""
        balls = {goal.ball for goal in self.goals if goal.ball}
        return balls.union((goal.name for goal in self.goals), (each.name for each in self.hazards))

    def with_goal(self, goal: Goal) -> "Terms":
        """In place of any that differs only in its times."""
        goals = {(each.name, each.event, each.ball): each for each in (*self.goals, goal)}
        return self._replace(goals=tuple(goals.values()))

    def with_hazard(self, hazard: Hazard) -> "Terms":
        return self._replace(hazards=_once(*self.hazards, hazard))

    def with_bin(
        self, names: Collection[str] = (), wires: Collection[tuple[str, str]] = ()
    ) -> "Terms":
        return self._replace(bin=_once(*self.bin, *names), bin_wires=_once(*self.bin_wires, *wires))

    def without(
        self, names: Collection[str] = (), wires: Collection[tuple[str, str]] = ()
    ) -> "Terms":
        """With no mention of some things and connections."""
        gone = set(names)
        return Terms(
            tuple(goal for goal in self.goals if gone.isdisjoint((goal.name, goal.ball))),
            tuple(hazard for hazard in self.hazards if hazard.name not in gone),
            tuple(name for name in self.bin if name not in gone),
            tuple(ends for ends in self.bin_wires if gone.isdisjoint(ends) and ends not in wires),
            self.seconds,
        )

    def renamed(self, names: Mapping[str, str]) -> "Terms":
        def new(name: str) -> str:
            return names.get(name, name)

        return Terms(
            tuple(g._replace(name=new(g.name), ball=g.ball and new(g.ball)) for g in self.goals),
            tuple(hazard._replace(name=new(hazard.name)) for hazard in self.hazards),
            tuple(map(new, self.bin)),
            tuple((new(producer), new(consumer)) for producer, consumer in self.bin_wires),
            self.seconds,
        )


NO_TERMS = Terms()


def _once(*items: Item) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(items))
