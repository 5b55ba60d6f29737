"""The grips on a selected thing: the tip of a ball's velocity, and an absorber's corners."""

import math

from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer
from gizmocade.gizmoball.model.parts import BALL_RADIUS, Ball, Gizmo, Thing
from gizmocade.gizmoball.model.shapes import Point

ARROW_BASE = 2 * BALL_RADIUS  # L from a ball's centre to the tip of no velocity
SPEED_PER_L = 8  # L/s for each further L of the arrow
LONGEST_ARROW = 12  # L; a faster ball's arrow is no longer
REACH = 8  # px


def handles_of(thing: Thing | None) -> list[Point]:
    if isinstance(thing, Ball):
        return [arrow_tip(thing)]
    if thing and isinstance(thing, Gizmo) and thing.kind.resizable:
        left, top, right, bottom = thing.box
        return [(left, top), (right, top), (right, bottom), (left, bottom)]
    return []


def handle_at(thing: Thing | None, pointer: Pointer) -> Point | None:
    # Zoomed far out, the handles must not cover the thing itself.
    reach = min(REACH, pointer.scale * 0.3)
    return next((at for at in handles_of(thing) if pointer.pixels_from(*at) <= reach), None)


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
