"""What each kind of gizmo is. The file format, checks, engine and editor follow these entries."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property

from gizmocade.gizmoball.model.limits import MAX_BOUNCE, MAX_POINTS
from gizmocade.gizmoball.model.shapes import Shape

Collider = Enum("Collider", "BOX DISC RIGHT_TRIANGLE CAPSULE")
"""The sort of solid that a shape is, which decides how the engine finds a ball's contact."""
Event = Enum("Event", "BOUNCE CATCH REMOVE CARRY")
"""What becomes of a ball that hits a gizmo. It triggers the gizmo's connections."""
Action = Enum("Action", "FLASH SWING SHOOT SPAWN")
"""What a gizmo does when it is triggered."""


@dataclass(frozen=True, eq=False)
class Parameter:
    """A number that a gizmo may have of its own, on a line such as `Bounce NAME E`."""

    keyword: str
    """Its instruction in a board file, and its label in the inspector."""
    symbol: str
    """What stands for its value where that instruction is explained."""
    tip: str
    limits: tuple[float, float]
    step: float
    """What the inspector's up and down keys add."""
    whole: bool = False
    unset: float | None = None
    """The value that leaves a gizmo with the usual one of its kind."""
    verb: str = "have this parameter"
    """Completes "Ball B cannot ..."."""
    misfit: str = "{gizmo} has no {name}"
    """Why a kind that lacks it refuses it."""

    @cached_property
    def name(self) -> str:
        """What Python programs and messages call it."""
        return self.keyword.lower()


BOUNCE = Parameter(
    "Bounce",
    "E",
    "0 stops a ball dead, 1 keeps its speed, and up to 2 kicks it",
    limits=(0, MAX_BOUNCE),
    step=0.1,
    verb="have a bounce",
    misfit="balls do not bounce off {gizmo}",
)
POINTS = Parameter(
    "Points",
    "N",
    "The score for each hit",
    limits=(-MAX_POINTS, MAX_POINTS),
    step=10,
    whole=True,
    unset=0,
    verb="give points",
)


@dataclass(frozen=True, eq=False, repr=False)
class Kind:
    """The definition of a kind of gizmo."""

    keyword: str
    """Its instruction in a board file."""
    description: str
    shortcut: str
    """The key that picks it in the editor's palette."""
    prefix: str
    """How the names made up for it start."""
    shape: Shape | None
    """What a ball touches, from the top left of the unturned box. None if it is not solid."""
    collider: Collider | None = Collider.BOX
    event: Event | None = Event.BOUNCE
    """None if balls never hit it."""
    action: Action = Action.FLASH
    side: int = 1
    """The width and height of its box, in L. A resizable kind stretches from a side of 1."""
    parameters: Mapping[Parameter, float] = field(default_factory=lambda: {BOUNCE: 1.0, POINTS: 0})
    """Those that its gizmos may set, each with its usual value."""
    rotates: bool = False
    resizable: bool = False
    standard: bool = True
    """Whether every Gizmoball program knows it."""

    @cached_property
    def label(self) -> str:
        """Its keyword in words, as in "Left flipper"."""
        return re.sub("(?<=.)(?=[A-Z])", " ", self.keyword).capitalize()

    @cached_property
    def bounce(self) -> float | None:
        """How much of its speed towards the surface a ball keeps. None if balls do not bounce."""
        return self.parameters.get(BOUNCE)

    @cached_property
    def holds_balls(self) -> bool:
        """Whether a ball may be placed in it, to be held."""
        return self.event is Event.CATCH

    def __repr__(self) -> str:
        return self.keyword

    def __reduce__(self) -> "tuple[Callable[[str], Kind], tuple[str]]":
        """Kinds are told apart by identity, so a copied or pickled gizmo must get the same one."""
        return _kind_of, (self.keyword,)


_BLOCK = Shape(((0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)))
_DISC = Shape(((0.5, 0.5),), radius=0.5)

SQUARE = Kind(
    keyword="Square",
    description="A square bumper, for walls and floors",
    shortcut="S",
    prefix="S",
    shape=_BLOCK,
    rotates=True,
)
CIRCLE = Kind(
    keyword="Circle",
    description="A round bumper",
    shortcut="C",
    prefix="C",
    shape=_DISC,
    collider=Collider.DISC,
    rotates=True,
)
TRIANGLE = Kind(
    keyword="Triangle",
    description="A bumper with a slope",
    shortcut="T",
    prefix="T",
    shape=Shape(((0.0, 0.0), (1.0, 0.0), (0.0, 1.0))),
    collider=Collider.RIGHT_TRIANGLE,
    rotates=True,
)
LEFT_FLIPPER = Kind(
    keyword="LeftFlipper",
    description="Swings anticlockwise when triggered, and back the next time",
    shortcut="F",
    prefix="LF",
    shape=Shape(((0.25, 0.25), (0.25, 1.75)), radius=0.25),
    collider=Collider.CAPSULE,
    action=Action.SWING,
    side=2,
    parameters={BOUNCE: 0.95, POINTS: 0},
    rotates=True,
)
RIGHT_FLIPPER = replace(
    LEFT_FLIPPER,
    keyword="RightFlipper",
    description="Swings clockwise when triggered, and back the next time",
    shortcut="G",
    prefix="RF",
    shape=Shape(((1.75, 0.25), (1.75, 1.75)), radius=0.25),
)
ABSORBER = Kind(
    keyword="Absorber",
    description="Catches balls, and shoots one upward when triggered",
    shortcut="A",
    prefix="A",
    shape=_BLOCK,
    event=Event.CATCH,
    action=Action.SHOOT,
    parameters={POINTS: 0},
    resizable=True,
)
SINK = Kind(
    keyword="Sink",
    description="Removes the ball that hits it",
    shortcut="X",
    prefix="Sink",
    shape=_BLOCK,
    event=Event.REMOVE,
    parameters={POINTS: 0},
    standard=False,
)
SPAWNER = Kind(
    keyword="Spawner",
    description="Makes a new ball when triggered",
    shortcut="N",
    prefix="Spawner",
    shape=None,
    collider=None,
    event=None,
    action=Action.SPAWN,
    parameters={POINTS: 0},
    standard=False,
)
PORTAL = Kind(
    keyword="Portal",
    description="Sends a ball out of the portal that it is connected to",
    shortcut="P",
    prefix="P",
    shape=_DISC,
    collider=Collider.DISC,
    event=Event.CARRY,
    standard=False,
)

KINDS = (SQUARE, CIRCLE, TRIANGLE, LEFT_FLIPPER, RIGHT_FLIPPER, ABSORBER, SINK, SPAWNER, PORTAL)
KIND_OF = {kind.keyword: kind for kind in KINDS}


def all_parameters() -> dict[str, Parameter]:
    """The parameters of every kind, by name."""
    return {each.name: each for kind in KIND_OF.values() for each in kind.parameters}


def _kind_of(keyword: str) -> Kind:
    return KIND_OF[keyword]
