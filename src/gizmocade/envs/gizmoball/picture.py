"""A table as pixels: a plain diagram, drawn without Qt."""

import math

import numpy as np
from PIL import Image, ImageDraw

from gizmocade.envs.batch.records import Array
from gizmocade.gizmoball.model.kinds import RIGHT_FLIPPER
from gizmocade.gizmoball.model.parts import Gizmo
from gizmocade.gizmoball.model.pinball.figures import (
    Area,
    Bar,
    Curve,
    Figure,
    along,
    capsule,
    heading,
)
from gizmocade.gizmoball.model.pinball.free_kinds import DROP_TARGET, FLIPPER, RAMP
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.rule_kinds import LAMP
from gizmocade.gizmoball.model.shapes import Point, Shape, turned_point
from gizmocade.gizmoball.physics.readings import Readings
from gizmocade.gizmoball.physics.simulation import Simulation

_SIDE = 600  # px, of the longer side
_GROUND, _SOLID, _OPEN, _FLIPPER = "#0b0e1d", "#4f8fd8", "#2c3557", "#ff9a2e"
_LIT, _TARGET, _BALL = "#ffe14d", "#ff4d6a", "#ffffff"


class TablePainter:
    """What never moves is drawn once."""

    def __init__(self, start: Simulation) -> None:
        width, height = start.settings.width, start.settings.height
        self._scale = _SIDE / max(width, height)
        size = math.ceil(width * self._scale), math.ceil(height * self._scale)
        self._still = Image.new("RGB", size, _GROUND)
        flippers, pen = set(start.flipper_names), ImageDraw.Draw(self._still)
        self._flippers = [gizmo for gizmo in start.gizmos if gizmo.name in flippers]
        self._changing = [p for p in start.parts if p.kind in (FLIPPER, DROP_TARGET, LAMP)]
        for gizmo in start.gizmos:
            if gizmo.name not in flippers:
                color = gizmo.color or (_SOLID if gizmo.shape else _OPEN)
                self._draw(pen, _figures(gizmo.shape or _square(gizmo)), color)
        for part in start.parts:
            kind = part.kind
            if not (kind.is_decoration or kind.is_hidden or kind in (FLIPPER, DROP_TARGET)):
                color = (part.color or _SOLID) if part.solids and kind is not RAMP else _OPEN
                self._draw(pen, part.solids or part.figures, color)

    def paint(self, game: Readings) -> Array:
        image = self._still.copy()
        pen, angles, pinball = ImageDraw.Draw(image), game.flippers, game.pinball
        lamps, down = pinball.lamps, set(pinball.targets_down)
        for part in self._changing:
            if part.kind is FLIPPER:
                self._draw(pen, _swung(part, angles[part.name]).figures, part.color or _FLIPPER)
            elif part.name not in down and lamps.get(part.name) != "off":
                color = part.color or (_LIT if part.kind is LAMP else _TARGET)
                self._draw(pen, part.figures, color)
        for gizmo in self._flippers:
            self._draw(pen, _swung_on_grid(gizmo, angles[gizmo.name]), gizmo.color or _FLIPPER)
        for x, y in game.balls[~game.locked, :2].tolist():
            self._disc(pen, (x, y), game.settings.ball_radius, _BALL)
        return np.array(image)

    def _draw(self, pen: ImageDraw.ImageDraw, figures: tuple[Figure, ...], color: str) -> None:
        for figure in figures:
            if isinstance(figure, Area):
                pen.polygon(self._pixels(*figure.points), color)
            elif isinstance(figure, Curve):
                points = (figure.point_at(figure.start + figure.sweep * n / 48) for n in range(49))
                width = max(1, round(2 * figure.reach * self._scale))
                pen.line(self._pixels(*points), color, width)
            else:
                self._bar(pen, figure, color)

    def _bar(self, pen: ImageDraw.ImageDraw, bar: Bar, color: str) -> None:
        x1, y1, x2, y2, radius1, radius2 = bar
        across = heading((x1, y1), (x2, y2)) + 90
        near = along(x1, y1, across, radius1), along(x1, y1, across, -radius1)
        far = along(x2, y2, across, -radius2), along(x2, y2, across, radius2)
        pen.polygon(self._pixels(*near, *far), color)
        self._disc(pen, (x1, y1), radius1, color)
        self._disc(pen, (x2, y2), radius2, color)

    def _disc(self, pen: ImageDraw.ImageDraw, centre: Point, radius: float, color: str) -> None:
        pen.circle(self._pixels(centre)[0], max(0.5, radius * self._scale), color)

    def _pixels(self, *points: Point) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]


def _figures(shape: Shape) -> tuple[Figure, ...]:
    points = shape.points
    return (Area(points) if len(points) > 2 else capsule(points[0], points[-1], shape.radius),)


def _square(gizmo: Gizmo) -> Shape:
    left, top, right, bottom = gizmo.box
    return Shape(((left, top), (right, top), (right, bottom), (left, bottom)))


def _swung(flipper: Part, degrees: float) -> Part:
    return flipper.with_number(3, flipper.geometry[3] + math.copysign(degrees, flipper.swing))


def _swung_on_grid(flipper: Gizmo, degrees: float) -> tuple[Figure, ...]:
    (pivot, tip), radius = flipper.shape or _square(flipper)
    turn = degrees if flipper.kind is RIGHT_FLIPPER else -degrees
    return (capsule(pivot, turned_point(tip, turn, *pivot), radius),)
