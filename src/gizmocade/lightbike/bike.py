"""One bike: what its rider can do, and how fast it goes."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from gizmocade.lightbike.compass import Cell, Heading

MOST_WAITING_TURNS = 3
PERCENT = 100


class Action(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    BOOST = "boost"
    BRAKE = "brake"
    # A bot's moves. They are taken at their word, so a reversal runs into the bike's own trail.
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"
    FORFEIT = "forfeit"


COMPASS = {
    Action.NORTH: Heading.UP,
    Action.EAST: Heading.RIGHT,
    Action.SOUTH: Heading.DOWN,
    Action.WEST: Heading.LEFT,
}
TOWARDS = {heading: action for action, heading in COMPASS.items()}


@dataclass(frozen=True)
class Pace:
    """How the bikes of a round move."""

    speed: int = 4  # px a tick
    boost: int = 200  # percent of the speed; 100 means that there is no boost
    brake: int = 50  # percent of the speed; 100 means that there is no brake
    duration: int = 30  # ticks that a boost or brake lasts
    recharge: int = 180  # ticks from its start until it can be used again

    def percent(self, effect: Action | None) -> int:
        if effect is None:
            return PERCENT
        return self.boost if effect is Action.BOOST else self.brake


PACE_LIMITS = {
    "speed": range(1, 1001),
    "boost": range(100, 401),
    "brake": range(10, 101),
    "duration": range(1, 3601),
    "recharge": range(1, 3601),
}


class Cause(StrEnum):
    EDGE = "edge"
    WALL = "wall"
    TRAIL = "trail"
    BIKE = "bike"  # nose to nose, or into one cell at once
    FORFEIT = "forfeit"


class Crash(NamedTuple):
    tick: int
    cause: Cause
    reason: str = ""  # for a forfeit


@dataclass(slots=True)
class Bike:
    trail: list[Cell]  # every cell that it has been in, ending with the one it is in
    heading: Heading
    turns: list[Heading] = field(default_factory=list)  # waiting, one for each move
    progress: int = 0  # towards the next cell, in hundredths of a px
    effect: Action | None = None  # BOOST or BRAKE
    effect_ends: int = 0  # the first tick without it
    ready_at: dict[Action, int] = field(default_factory=lambda: {Action.BOOST: 0, Action.BRAKE: 0})
    crash: Crash | None = None  # a wreck stays in its last cell, facing what it hit

    @property
    def cell(self) -> Cell:
        return self.trail[-1]

    @property
    def alive(self) -> bool:
        return self.crash is None

    @property
    def course(self) -> Heading:
        """The heading once every waiting turn is made."""
        return self.turns[-1] if self.turns else self.heading

    @property
    def next_cell(self) -> Cell:
        return (self.turns[0] if self.turns else self.heading).step(self.trail[-1])

    def turn_towards(self, heading: Heading) -> Action | None:
        """The turn that sets this course. There is none for straight on, or for straight back."""
        course = self.course
        return {course.to_left: Action.LEFT, course.to_right: Action.RIGHT}.get(heading)

    def effect_on(self, tick: int) -> Action | None:
        return self.effect if tick < self.effect_ends else None

    def gain_on(self, tick: int, pace: Pace) -> int:
        """The progress that a tick will bring, if no input changes it."""
        return pace.speed * (pace.percent(self.effect) if tick < self.effect_ends else PERCENT)

    def ticks_to_move(self, tick: int, pace: Pace, cell_length: int) -> int:
        """Counting `tick` as 1, and if the speed stays as it is then."""
        return -((self.progress - cell_length) // self.gain_on(tick, pace))

    def obey(self, action: Action, tick: int, pace: Pace) -> bool:
        """Take a turn, a compass move, a boost or a brake. Returns whether it had any effect."""
        if action in self.ready_at:
            if tick < self.ready_at[action] or pace.percent(action) == PERCENT:
                return False
            self.effect, self.effect_ends = action, tick + pace.duration
            self.ready_at[action] = tick + pace.recharge
            return True
        course = self.course
        wanted = COMPASS.get(action) or (
            course.to_left if action is Action.LEFT else course.to_right
        )
        if wanted is course or len(self.turns) == MOST_WAITING_TURNS:
            return False
        self.turns.append(wanted)
        return True

    def copy(self) -> "Bike":
        return replace(self, trail=self.trail[:], turns=self.turns[:], ready_at={**self.ready_at})
