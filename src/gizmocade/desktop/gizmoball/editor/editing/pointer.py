"""What tools and gestures are told, and what they answer. Places are in L."""

import math
from collections.abc import Collection
from typing import NamedTuple

from gizmocade.gizmoball.model.board import Edit
from gizmocade.gizmoball.model.parts import Thing
from gizmocade.gizmoball.model.shapes import Box, Point
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import Wire

GRID_STEP = 0.25  # L, of the fine grid that balls and parts snap to
FINE_STEP = 0.01  # L, with Ctrl held


class Pointer(NamedTuple):
    """The mouse, or the cursor that the arrow keys move."""

    x: float
    y: float
    scale: float = 32
    """Pixels for each L."""
    shift: bool = False
    ctrl: bool = False
    badge: frozenset[Wire] = frozenset()
    """The wires of the key badge that it is on."""
    arrow: frozenset[Wire] = frozenset()
    """The connection whose arrow it is on, if any."""

    @property
    def cell(self) -> tuple[int, int]:
        return math.floor(self.x), math.floor(self.y)

    def corner_for(self, width: int, height: int) -> tuple[int, int]:
        """The top left cell of a box of this size that is centred on the pointer."""
        return math.floor(self.x - width / 2 + 0.5), math.floor(self.y - height / 2 + 0.5)

    def pixels_from(self, x: float, y: float) -> float:
        return math.hypot(self.x - x, self.y - y) * self.scale

    def snapped(self, length: float) -> float:
        """A coordinate on the fine grid."""
        step = FINE_STEP if self.ctrl else GRID_STEP
        return round(round(length / step) * step, 2)


class Preview(NamedTuple):
    """What to draw over the board, to show what a click or a release would do."""

    ghosts: Collection[Thing] = ()
    edit: Edit | None = None
    """What would make the ghosts real, so that the ball's path can allow for them."""
    refusal: EditError | None = None
    note: str = ""
    outlined: Collection[Thing] = ()
    wires: frozenset[Wire] = frozenset()
    walls: bool = False
    """Whether to light up the outer walls."""
    band: Box | None = None
    links: Collection[tuple[Point, Point]] = ()
    joints: Collection[Point] = ()
    """Where it has snapped to the end of a part."""
