"""Where the pointer means: on a part's end, at a round angle, or on the fine grid."""

import math
from collections.abc import Collection, Iterable

from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.gizmoball.editor.geometry.ends import End
from gizmocade.gizmoball.model.pinball.figures import heading, short_turn
from gizmocade.gizmoball.model.shapes import Point

END_REACH = 8  # px
RAY_REACH = 4  # px from a line at a round angle
TANGENT_REACH = 10  # px from the line that carries straight on
ROUND_ANGLE = 15  # degrees
JOINED = 1e-4  # L between ends that count as one


class Snapper:
    """Knows the ends as they were when it was made, so a drag never snaps to what it moves."""

    def __init__(self, state: EditorState, without: Collection[str] = ()) -> None:
        self._ends = [end for end in state.parts.ends() if end.part.name not in without]
        self._axis = state.axis

    def ends_near(self, x: float, y: float, reach: float = JOINED) -> list[End]:
        """Nearest first. With the usual reach, those that meet at the point."""
        left, right = x - reach, x + reach
        near = [e for e in self._ends if left <= e[0][0] <= right and abs(e[0][1] - y) <= reach]
        return sorted(near, key=lambda end: math.dist(end.at, (x, y)))

    def end_at(self, pointer: Pointer) -> End | None:
        if pointer.ctrl:
            return None
        return next(iter(self.ends_near(pointer.x, pointer.y, END_REACH / pointer.scale)), None)

    def marks(self, points: Iterable[Point]) -> list[Point]:
        """Those of some points that are on an end."""
        return [point for point in points if self.ends_near(*point)]

    def point(
        self,
        pointer: Pointer,
        origin: Point | None = None,
        onward: float | None = None,
        *,
        base: float = 0,
    ) -> Point:
        """Seen from an `origin`, it favours `onward`, and round angles counted from `base`."""
        if end := self.end_at(pointer):
            return end.at
        x, y = pointer.snapped(pointer.x), pointer.snapped(pointer.y)
        if pointer.ctrl:
            return x, y
        if self._axis is not None and abs(pointer.x - self._axis) * pointer.scale <= RAY_REACH:
            x = self._axis
        if origin is None:
            return x, y
        towards, far = heading(origin, pointer[:2]), pointer.pixels_from(*origin)
        nearest = base + round((towards - base) / ROUND_ANGLE) * ROUND_ANGLE
        for ray, reach in ((onward, TANGENT_REACH), (nearest, RAY_REACH)):
            if ray is not None and math.radians(abs(short_turn(ray, towards))) * far <= reach:
                return _on_ray(origin, ray, x, y)
        return x, y


def round_angle(degrees: float, pointer: Pointer, step: float = ROUND_ANGLE) -> float:
    step = 1 if pointer.ctrl else step
    return float(round(degrees / step) * step)


def _on_ray(origin: Point, degrees: float, x: float, y: float) -> Point:
    """The point of a ray that has this x or this y, whichever it runs more along."""
    dx, dy = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    length = (x - origin[0]) / dx if abs(dx) > abs(dy) else (y - origin[1]) / dy
    return origin[0] + length * dx, origin[1] + length * dy
