"""The grips on the selection: a ball's velocity, an absorber's corners, a part's own, and more."""

import math
from typing import NamedTuple

from gizmocade.desktop.gizmoball.editor.editing import part_handles
from gizmocade.desktop.gizmoball.editor.editing.part_handles import Handle
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.gizmoball.editor.geometry import arranging
from gizmocade.gizmoball.model.parts import BALL_RADIUS, Ball, Gizmo
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.shapes import Point

ARROW_BASE = 2 * BALL_RADIUS  # L from a ball's centre to the tip of no velocity
SPEED_PER_L = 8  # L/s for each further L of the arrow
LONGEST_ARROW = 12  # L; a faster ball's arrow is no longer
REACH = 8  # px
ABOVE = 22  # px from the selection to the grip that turns it
MOST_TURNED = 200  # things; a larger selection turns by the keys
MOVE_AXIS, TURN = "Drag the line of symmetry", "Drag to rotate"


class Grip(NamedTuple):
    at: Point
    note: str
    minor: bool = False


def grips(state: EditorState, scale: float) -> list[Grip | Handle]:
    only, things = state.only if state.reshapes else None, state.things
    found: list[Grip | Handle] = []
    if isinstance(only, Ball):
        found.append(Grip(arrow_tip(only), "Drag to aim"))
    elif isinstance(only, Gizmo) and only.kind.resizable:
        left, top, right, bottom = only.box
        corners = (left, top), (right, top), (right, bottom), (left, bottom)
        found += [Grip(corner, "Drag to resize") for corner in corners]
    elif isinstance(only, Part):
        found += part_handles.handles_of(only, scale)
    has_shape = len(things) > 1 or (isinstance(only, Part) and only.kind.path)
    if not state.reshapes and isinstance(part := state.only, Part):
        has_shape = part.turned(90, part.x, part.y) != part
    if has_shape and len(things) <= MOST_TURNED and not state.gizmos:
        box = arranging.bounds(things)
        found.append(Grip(((box[0] + box[2]) / 2, max(box[1] - ABOVE / scale, 0)), TURN))
    if state.axis is not None:
        found.append(Grip((state.axis, -REACH / scale), MOVE_AXIS, minor=True))
    return found


def grip_at(state: EditorState, pointer: Pointer) -> Grip | Handle | None:
    # Zoomed far out, the grips must not cover the thing itself.
    small = isinstance(state.only, Ball | Gizmo)
    reach = min(REACH, pointer.scale * (0.3 if small else 0.5))
    if isinstance(state.only, Part):
        left, top, right, bottom = state.only.box
        reach = min(reach, max(right - left, bottom - top) * pointer.scale / 3 + 1)
    near = [grip for grip in grips(state, pointer.scale) if pointer.pixels_from(*grip.at) <= reach]
    return min(near, key=lambda grip: pointer.pixels_from(*grip.at), default=None)


def arrow_tip(ball: Ball) -> Point:
    if not ball.speed:
        return ball.x + ARROW_BASE, ball.y
    stretch = min(ARROW_BASE + ball.speed / SPEED_PER_L, LONGEST_ARROW) / ball.speed
    return ball.x + ball.vx * stretch, ball.y + ball.vy * stretch


def aimed(ball: Ball, pointer: Pointer) -> Ball:
    """The ball with the velocity whose arrow ends at the pointer."""
    dx, dy = pointer.x - ball.x, pointer.y - ball.y
    length = math.hypot(dx, dy)
    stretch = max(length - ARROW_BASE, 0) * SPEED_PER_L / (length or 1)
    digits = 2 if pointer.ctrl else 0
    return ball._replace(vx=round(dx * stretch, digits) + 0.0, vy=round(dy * stretch, digits) + 0.0)
