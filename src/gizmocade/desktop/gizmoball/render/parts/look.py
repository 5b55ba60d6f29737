"""What a look for a kind of part provides. Looks draw in L, in the board's own coordinates."""

from collections.abc import Sequence
from enum import IntEnum

from PySide6.QtGui import QColor, QPainter

from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.shapes import Box, grown

REACH = 0.8  # L beyond its figures that a part's light usually goes


class Height(IntEnum):
    """The order in which the parts of one layer are painted."""

    ARTWORK = 0
    DECK = 1
    INLAID = 2
    WALLS = 3
    STANDING = 4
    NOTES = 5


class PartLook:
    """A part is a `still` picture, which is cached with the scenery, under a `posed` one.

    A *pose* says how a part stands just now, and is 0 at rest. It is 1 for a raised flipper, a
    drawn plunger, a lit lamp, a dropped target or an open gate.
    """

    height = Height.STANDING
    steps = 0
    """How many pictures lead from a pose of 0 to one of 1. With none, it never moves."""
    ticks = 1
    """How long the picture takes to follow such a change."""
    flashes = False

    def __init__(self, color: QColor) -> None:
        self._color = color

    def color(self, part: Part) -> QColor:
        return QColor(part.color) if part.color else self._color

    def box(self, part: Part) -> Box:
        """Around all that it ever draws."""
        return grown(part.box, REACH)

    def all_still(self, painter: QPainter, parts: Sequence[Part]) -> None:
        """For a look whose parts merge."""
        for part in parts:
            self.still(painter, part)

    def still(self, painter: QPainter, part: Part) -> None:
        """What never changes."""

    def posed(self, painter: QPainter, part: Part, pose: float) -> None:
        """What moves."""

    def flash(self, painter: QPainter, part: Part) -> None:
        """What fades from it after a hit or a trigger."""

    def first_pose(self, part: Part) -> float:
        """Before a game begins."""
        return 0
