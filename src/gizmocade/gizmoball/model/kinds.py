"""What each kind of gizmo is. The file format, checks, engine and editor follow these entries."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import Any

from gizmocade.gizmoball.model.parameters import BOUNCE, KICKING, POINTS, Parameter, in_words
from gizmocade.gizmoball.model.shapes import Shape

Collider = Enum("Collider", "BOX DISC RIGHT_TRIANGLE CAPSULE")
"""The sort of solid that a shape is, which decides how the engine finds a ball's contact."""
Event = Enum("Event", "BOUNCE CATCH REMOVE CARRY")
"""What becomes of a ball that hits a gizmo. It triggers the gizmo's connections."""
Action = Enum("Action", "FLASH SWING SHOOT SPAWN")
"""What a gizmo does when it is triggered."""
Shelf = Enum("Shelf", "GRID WALLS MECHANISMS TARGETS RULES ARTWORK")
"""The groups of the editor's palette."""

HIT = {"hit": "A ball hits it"}
FLASH = {"flash": "Flashes"}


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class BaseKind:
    """What a kind of gizmo and a kind of part both declare."""

    keyword: str
    """Its instruction in a board file."""
    description: str
    prefix: str
    """How the names made up for it start."""
    shelf: Shelf = Shelf.GRID
    parameters: Mapping[Parameter, Any] = field(default_factory=dict)
    """Those that it may set, each with its usual value."""
    events: Mapping[str, str] = field(default_factory=dict)
    """What a connection may listen for, each with a tip. A plain one listens for the first."""
    actions: Mapping[str, str] = field(default_factory=dict)
    """What a wire may ask of it, each with a tip. A plain one asks for the first."""
    standard: bool = True
    """Whether every Gizmoball program knows it."""

    @cached_property
    def label(self) -> str:
        """Its keyword in words, as in "Left flipper"."""
        return in_words(self.keyword)

    def __repr__(self) -> str:
        return self.keyword


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Kind(BaseKind):
    """The definition of a kind of gizmo, which takes whole cells."""

    shortcut: str
    """The key that picks it in the editor's palette."""
    shape: Shape | None
    """What a ball touches, from the top left of the unturned box. None if it is not solid."""
    collider: Collider | None = Collider.BOX
    event: Event | None = Event.BOUNCE
    """None if balls never hit it."""
    action: Action = Action.FLASH
    side: int = 1
    """The width and height of its box, in L. A resizable kind stretches from a side of 1."""
    parameters: Mapping[Parameter, Any] = field(
        default_factory=lambda: {BOUNCE: 1.0, POINTS: 0, **KICKING}
    )
    events: Mapping[str, str] = field(default_factory=lambda: HIT)
    actions: Mapping[str, str] = field(default_factory=lambda: FLASH)
    rotates: bool = False
    resizable: bool = False

    @cached_property
    def bounce(self) -> float | None:
        """How much of its speed towards the surface a ball keeps. None if balls do not bounce."""
        return self.parameters.get(BOUNCE)

    @cached_property
    def holds_balls(self) -> bool:
        """Whether a ball may be placed in it, to be held."""
        return self.event is Event.CATCH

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
    actions={"swing": "Swings to its other end"},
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
    actions={"shoot": "Shoots a ball upward"},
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
    actions={"spawn": "Makes a ball"},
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
    parameters={BOUNCE: 1.0, POINTS: 0},
    standard=False,
)

KINDS = (SQUARE, CIRCLE, TRIANGLE, LEFT_FLIPPER, RIGHT_FLIPPER, ABSORBER, SINK, SPAWNER, PORTAL)
KIND_OF = {kind.keyword: kind for kind in KINDS}


def gizmo_parameters() -> dict[str, Parameter]:
    """The parameters of every kind of gizmo, by name."""
    return {each.name: each for kind in KIND_OF.values() for each in kind.parameters}


def _kind_of(keyword: str) -> Kind:
    return KIND_OF[keyword]
