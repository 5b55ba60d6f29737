"""What each kind of gizmo is. The file format, the checks and the editor all follow this table."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

from gizmocade.gizmoball.model.shapes import Shape

Collider = Enum("Collider", "BOX DISC RIGHT_TRIANGLE CAPSULE")
"""The sort of solid that a shape is, which decides how the engine finds a ball's contact."""
Event = Enum("Event", "BOUNCE CATCH REMOVE CARRY")
"""What becomes of a ball that hits a gizmo. It triggers the gizmo's connections."""
Action = Enum("Action", "FLASH SWING SHOOT SPAWN")
"""What a gizmo does when it is triggered."""


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Kind:
    """The definition of a kind of gizmo."""

    keyword: str
    """Its instruction in a board file."""
    label: str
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
    bounce: float | None = 1.0
    """How much of its speed towards the surface a ball keeps. None if balls do not bounce."""
    rotates: bool = False
    resizable: bool = False
    holds_balls: bool = False
    """Whether a ball may be placed in it, to be held."""
    standard: bool = True
    """Whether every Gizmoball program knows it."""

    def __repr__(self) -> str:
        return self.keyword

    def __reduce__(self) -> "tuple[Callable[[str], Kind], tuple[str]]":
        """Kinds are told apart by identity, so a copied or pickled gizmo must get the same one."""
        return _kind_of, (self.keyword,)


_BLOCK = Shape(((0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)))
_DISC = Shape(((0.5, 0.5),), radius=0.5)

SQUARE = Kind(
    keyword="Square",
    label="Square",
    description="A square bumper, for walls and floors",
    shortcut="S",
    prefix="S",
    shape=_BLOCK,
    rotates=True,
)
CIRCLE = Kind(
    keyword="Circle",
    label="Circle",
    description="A round bumper",
    shortcut="C",
    prefix="C",
    shape=_DISC,
    collider=Collider.DISC,
    rotates=True,
)
TRIANGLE = Kind(
    keyword="Triangle",
    label="Triangle",
    description="A bumper with a slope",
    shortcut="T",
    prefix="T",
    shape=Shape(((0.0, 0.0), (1.0, 0.0), (0.0, 1.0))),
    collider=Collider.RIGHT_TRIANGLE,
    rotates=True,
)
LEFT_FLIPPER = Kind(
    keyword="LeftFlipper",
    label="Left flipper",
    description="Swings anticlockwise when triggered, and back the next time",
    shortcut="F",
    prefix="LF",
    shape=Shape(((0.25, 0.25), (0.25, 1.75)), radius=0.25),
    collider=Collider.CAPSULE,
    action=Action.SWING,
    side=2,
    bounce=0.95,
    rotates=True,
)
RIGHT_FLIPPER = Kind(
    keyword="RightFlipper",
    label="Right flipper",
    description="Swings clockwise when triggered, and back the next time",
    shortcut="G",
    prefix="RF",
    shape=Shape(((1.75, 0.25), (1.75, 1.75)), radius=0.25),
    collider=Collider.CAPSULE,
    action=Action.SWING,
    side=2,
    bounce=0.95,
    rotates=True,
)
ABSORBER = Kind(
    keyword="Absorber",
    label="Absorber",
    description="Catches balls, and shoots one upward when triggered",
    shortcut="A",
    prefix="A",
    shape=_BLOCK,
    event=Event.CATCH,
    action=Action.SHOOT,
    bounce=None,
    resizable=True,
    holds_balls=True,
)
SINK = Kind(
    keyword="Sink",
    label="Sink",
    description="Removes the ball that hits it",
    shortcut="X",
    prefix="Sink",
    shape=_BLOCK,
    event=Event.REMOVE,
    bounce=None,
    standard=False,
)
SPAWNER = Kind(
    keyword="Spawner",
    label="Spawner",
    description="Makes a new ball when triggered",
    shortcut="N",
    prefix="Spawner",
    shape=None,
    collider=None,
    event=None,
    action=Action.SPAWN,
    bounce=None,
    standard=False,
)
PORTAL = Kind(
    keyword="Portal",
    label="Portal",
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


def _kind_of(keyword: str) -> Kind:
    return KIND_OF[keyword]
