"""The boxes and ends of a board's parts, kept up to date so that pointing at them is quick."""

import math

from gizmocade.desktop.gizmoball.editor.geometry.ends import End, ends_of
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.pinball.figures import centre_of
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.shapes import Box

NEAR_ENOUGH = 0.05  # L from a box, to count as touching it


class PartFinder:
    def __init__(self, board: Board) -> None:
        self._boxes: dict[str, tuple[float, float, float, float, Part]] = {}
        self._ends: dict[str, list[End]] = {}
        self.follow(Change(after=board.parts))

    def follow(self, change: Change) -> None:
        for name in self._boxes.keys() & change.before.keys() if self._boxes else ():
            del self._boxes[name], self._ends[name]
        for name, part in change.after.items():
            if type(part) is Part:
                self._boxes[name], self._ends[name] = (*part.box, part), ends_of(part)

    def ends(self) -> list[End]:
        return [end for ends in self._ends.values() for end in ends]

    def near(self, box: Box) -> list[Part]:
        """The parts whose boxes overlap a box."""
        left, top, right, bottom = box
        return [
            part
            for x1, y1, x2, y2, part in self._boxes.values()
            if x1 <= right and left <= x2 and y1 <= bottom and top <= y2
        ]

    def caught_by(self, box: Box) -> list[Part]:
        """The parts that a box touches. Artwork lies under everything, so it must be all inside."""
        left, top, right, bottom = box
        caught = []
        for part in self.near(box):
            x1, y1, x2, y2, _ = self._boxes[part.name]
            shared = max(left, x1), max(top, y1), min(right, x2), min(bottom, y2)
            if shared == (x1, y1, x2, y2) or (not part.kind.is_decoration and _meets(part, shared)):
                caught.append(part)
        return caught


def _meets(part: Part, box: Box) -> bool:
    """Halve the box for as long as the part may reach into it."""
    left, top, right, bottom = box
    x, y = centre_of(box)
    across, down, gap = right - left, bottom - top, part.distance(x, y)
    if gap <= max(min(across, down) / 2, NEAR_ENOUGH):
        return True
    if gap > math.hypot(across, down) / 2:
        return False
    if across > down:
        return _meets(part, (left, top, x, bottom)) or _meets(part, (x, top, right, bottom))
    return _meets(part, (left, top, right, y)) or _meets(part, (left, y, right, bottom))
