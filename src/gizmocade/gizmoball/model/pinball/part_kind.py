"""What a kind of part declares: above all, the numbers on its line and what each one is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from gizmocade.gizmoball.model.kinds import BaseKind
from gizmocade.gizmoball.model.limits import MAX_COORDINATE, MIN_LENGTH

Role = Enum("Role", "X Y LENGTH ANGLE")
"""How a number changes as its part is moved, turned and mirrored. A Y follows its X."""
Outline = Enum("Outline", "LINE ARC DISC FLIPPER PLUNGER PATH POLYGON TEXT MARKER")
"""How a part's numbers make its figures."""


class Dimension(NamedTuple):
    """One of the numbers on a part's line."""

    symbol: str
    role: Role
    tip: str
    limits: tuple[float, float]

    @property
    def label(self) -> str:
        """Its symbol as a word."""
        return "Radius" if self.symbol == "R" else self.symbol.capitalize()


def point(suffix: str = "", what: str = "its centre") -> tuple[Dimension, Dimension]:
    limits = (-MAX_COORDINATE, MAX_COORDINATE)
    x = Dimension(f"X{suffix}", Role.X, f"Of {what}, in L", limits)
    return x, x._replace(symbol=f"Y{suffix}", role=Role.Y)


def length(symbol: str, tip: str, least: float = MIN_LENGTH, most: float = 500) -> Dimension:
    return Dimension(symbol, Role.LENGTH, tip, (least, most))


def angle(symbol: str, tip: str) -> Dimension:
    return Dimension(symbol, Role.ANGLE, f"{tip}, in degrees clockwise from the right", (-720, 720))


CENTRE = point()
ENDS = (*point("1", "one end"), *point("2", "the other end"))
CIRCLE = (*CENTRE, length("R", "Its radius"))


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PartKind(BaseKind):
    """The definition of a kind of free part or rule part."""

    outline: Outline
    dimensions: tuple[Dimension, ...]
    sample: tuple[float, ...]
    """The geometry of a usual one near (0, 0), for a palette to show and to place."""
    path: int = 0
    """The fewest points that follow its dimensions. 0 if none may."""
    solid: bool = False
    """Whether a ball may not start in it."""
    handed: bool = False
    """Whether its two ends change places in a mirror, so that its front stays its front."""
    spontaneous: tuple[str, ...] = ()
    """The events that balls or the game bring about, with no wire to it."""
    causes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The events that each action may fire at once."""
    causes_later: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    standard: bool = False

    @property
    def is_decoration(self) -> bool:
        return not (self.events or self.actions)

    @property
    def is_hidden(self) -> bool:
        """Whether only the editor shows it."""
        return self.outline is Outline.MARKER

    @property
    def usage(self) -> str:
        """Its line in a board file."""
        path = [f"X{number} Y{number}" for number in range(1, self.path + 1)]
        return " ".join([self.keyword, "NAME", *(each.symbol for each in self.dimensions), *path])

    def dimensions_for(self, count: int) -> tuple[Dimension, ...]:
        """What each number is, in a geometry of so many."""
        numbers = range(1, (count - len(self.dimensions)) // 2 + 1)
        points = (point(str(number), f"point {number}") for number in numbers)
        return (*self.dimensions, *(each for pair in points for each in pair))
