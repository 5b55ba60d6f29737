"""Connections as arrows, and keys as badges: where they are, and how they look."""

import itertools
import math
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPolygonF

from gizmocade.desktop.gizmoball.editor.editing import wire_choices
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.gizmoball.render.camera import Camera
from gizmocade.desktop.ui import hints, theme
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.keys import key_name
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Gizmo, Thing
from gizmocade.gizmoball.model.pinball.figures import box_around, centre_of
from gizmocade.gizmoball.model.pinball.part import Part, middle_of
from gizmocade.gizmoball.model.shapes import Box, Point, Shape
from gizmocade.gizmoball.model.wires import Connection, KeyConnection, Wire

COLOR = theme.YELLOW
WARNING = theme.RED
MOST_LABELLED = 12
MOST_SHOWN = 400  # more would hide the board, so then only those of the selection are drawn
MOST_BOLD = 40  # wider lines than a pixel are slow
REACH = 5  # px
SMALLEST_BADGED_CELL = 7  # px
HEAD = 0.32  # L


class WireArrow(NamedTuple):
    shaft: list[Shape]
    lines: list[QLineF]
    """The shaft and the head, in L."""
    bounds: QRectF


class Badge(NamedTuple):
    wires: frozenset[Wire]
    label: str
    rect: QRectF


class WireLayout:
    """Lays out the wires that are shown, again only when they or the camera have changed."""

    def __init__(self, state: EditorState) -> None:
        self._state = state
        self.unit = 1.0
        self._all = state.board.wires
        self._arrows: dict[Connection, WireArrow] = {}
        self._badges: list[Badge] = []
        self._laid_out_for: object = None

    @property
    def partial(self) -> bool:
        """Whether only those of the selection are shown, by choice or as there are too many."""
        return len(self._all) > MOST_SHOWN or not self._state.all_wires_shown

    def note(self, change: Change) -> None:
        self._all -= change.disconnected
        self._all |= change.connected
        wired = self._state.board.wires_of
        if (
            change.connected
            or change.disconnected
            or change.settings
            or any(map(wired, change.after))
        ):
            self._laid_out_for = None

    def at(self, camera: Camera, point: QPointF) -> tuple[frozenset[Wire], frozenset[Wire]]:
        """The wires of the badge at a point, and that of the nearest arrow in reach."""
        self._lay_out(camera)
        badges = (badge.wires for badge in reversed(self._badges) if badge.rect.contains(point))
        at = camera.to_board(point)
        reach = REACH * self.unit / camera.scale
        around = QRectF(at[0] - reach, at[1] - reach, 2 * reach, 2 * reach)
        gaps = (
            (part.distance(*at), wire)
            for wire, arrow in self._arrows.items()
            if arrow.bounds.intersects(around)
            for part in arrow.shaft
        )
        gap, wire = min(gaps, default=(math.inf, None))
        near = [wire] if wire and gap <= reach else []
        return next(badges, frozenset()), frozenset(near)

    def paint(self, painter: QPainter, camera: Camera) -> None:
        self._lay_out(camera)
        state = self._state
        chosen = state.wires | state.preview.wires
        plain: list[WireArrow] = []
        bright: list[WireArrow] = []
        for wire, arrow in self._arrows.items():
            (plain if state.names.isdisjoint(wire[:2]) else bright).append(arrow)
        draw_arrows(
            painter, camera, plain, theme.faded(COLOR, 0.4 if state.board.part_count else 0.6), 1.4
        )
        draw_arrows(painter, camera, bright, COLOR, 2)
        warned = [self._arrows[w] for w in self._arrows.keys() & state.warnings.messages.keys()]
        draw_arrows(painter, camera, warned, WARNING, 2)
        picked = [arrow for wire, arrow in self._arrows.items() if wire in chosen]
        draw_arrows(painter, camera, picked, theme.TEXT, 3)
        for wires, label, rect in self._badges:
            color = COLOR if wires.isdisjoint(chosen) else theme.TEXT
            painter.drawPixmap(
                rect.topLeft(), _cap(label, color.rgb(), rect.height(), camera.ratio)
            )

    def labels(self) -> list[tuple[Point, str]]:
        """The events and actions of the wires that are selected or pointed at, by their arrows."""
        state, texts = self._state, defaultdict(list)
        chosen = self._arrows.keys() & (state.wires | state.preview.wires)
        if state.board.part_count and len(chosen) <= MOST_LABELLED:
            for wire in state.board.in_order(chosen):
                middle = self._arrows[wire].bounds.center()
                texts[middle.x(), middle.y()].append(wire_choices.signals_of(state.board, wire))
        return [(at, ", ".join(signals)) for at, signals in texts.items()]

    def _lay_out(self, camera: Camera) -> None:
        state = self._state
        view = (camera, self.unit, self.partial and (state.names, state.wires))
        if view != self._laid_out_for:
            self._laid_out_for = view
            shown = self._shown()
            self._arrows = {w: self._arrow(w) for w in shown if isinstance(w, Connection)}
            keys = [wire for wire in shown if isinstance(wire, KeyConnection)]
            legible = camera.scale >= SMALLEST_BADGED_CELL or len(keys) <= MOST_BOLD
            self._badges = list(self._badges_of(keys, camera)) if legible else []

    def _shown(self) -> Collection[Wire]:
        if not self.partial:
            return self._all
        state = self._state
        names = itertools.islice(state.names, MOST_SHOWN)
        own = (wire for name in names for wire in state.board.wires_of(name))
        return set(itertools.islice(itertools.chain(state.wires & self._all, own), MOST_SHOWN))

    def _arrow(self, wire: Connection) -> WireArrow:
        board = self._state.board
        consumer = _body(board[wire.consumer])
        if wire.producer == OUTER_WALLS:
            return _arrow_between(_nearest_wall(consumer, board.width, board.height), consumer)
        return _arrow_between(_body(board[wire.producer]), consumer)

    def _badges_of(self, keys: list[KeyConnection], camera: Camera) -> Iterable[Badge]:
        """A gizmo's badges stand in a row across the bottom of its box."""
        height = round(min(max(camera.scale * 0.6, 16 * self.unit), 22 * self.unit))
        keys.sort(key=lambda key: (key.consumer, key.code))
        for name, own in itertools.groupby(keys, lambda key: key.consumer):
            groups = [list(same) for _, same in itertools.groupby(own, lambda key: key.code)]
            labels = [self._label(group) for group in groups]
            widths = [_cap_width(label, height) for label in labels]
            left, _, right, bottom = (thing := self._state.board[name]).box
            overlap = (
                -2 if isinstance(thing, Part) else height / 4
            )  # a part is thin, and easily hidden
            middle = camera.to_screen((left + right) / 2, bottom)
            x, y = round(middle.x() - sum(widths) / 2), round(middle.y() - overlap)
            for group, label, width in zip(groups, labels, widths, strict=True):
                yield Badge(frozenset(group), label, QRectF(x, y, width, height))
                x += width

    def _label(self, wires: list[KeyConnection]) -> str:
        """A key's name, with an arrow if it triggers only on its way down or only on its way up."""
        first = wires[0]
        both = len({wire.down for wire in wires}) == 2 or self._state.board.is_held(first)
        return key_name(first.code) + ("" if both else " ↓" if first.down else " ↑")


def arrow_along(points: list[Point]) -> WireArrow:
    shaft = [Shape(ends) for ends in itertools.pairwise(points)]
    lines = [QLineF(*start, *end) for start, end in itertools.pairwise(points)]
    back = QLineF(lines[-1].p2(), lines[-1].p1())
    for spread in (-25, 25):
        lines.append(QLineF.fromPolar(HEAD, back.angle() + spread).translated(back.p1()))
    bounds = QPolygonF([QPointF(*point) for point in points]).boundingRect()
    return WireArrow(shaft, lines, bounds.adjusted(-HEAD, -HEAD, HEAD, HEAD))


def draw_arrows(
    painter: QPainter, camera: Camera, arrows: list[WireArrow], color: QColor, width: float
) -> None:
    if not arrows:
        return
    pen = theme.pen(color, width * camera.ratio if len(arrows) <= MOST_BOLD else 1)
    pen.setCosmetic(True)
    painter.save()
    camera.apply(painter)
    painter.setPen(pen)
    painter.drawLines([line for arrow in arrows for line in arrow.lines])
    painter.restore()


@lru_cache(maxsize=4 * MOST_SHOWN)
def _arrow_between(producer: Box, consumer: Box) -> WireArrow:
    if producer == consumer:
        x, y = centre_of(producer)[0], producer[1]
        angles = (math.radians(degrees) for degrees in range(-40, 230, 22))
        return arrow_along([(x - 0.36 * math.cos(a), y - 0.2 - 0.36 * math.sin(a)) for a in angles])
    x2, y2 = _anchor(consumer, centre_of(producer))
    x1, y1 = _anchor(producer, (x2, y2))
    length = math.hypot(x2 - x1, y2 - y1)
    if not length:  # a part's middle may lie on a gizmo's
        return _arrow_between(consumer, consumer)
    dx, dy = (x2 - x1) / length, (y2 - y1) / length
    side_x, side_y = -0.1 * dy, 0.1 * dx  # keeps the two directions between a pair apart
    short = min(0.5, length / 4)  # so that the head is not lost in the gizmo's own lines
    end = x2 + side_x - short * dx, y2 + side_y - short * dy
    return arrow_along([(x1 + side_x, y1 + side_y), end])


@lru_cache(maxsize=4 * MOST_SHOWN)
def _body(thing: Thing) -> Box:
    """Its box, but for a flipper only what it fills, and for a part only a point on it."""
    if isinstance(thing, Part):
        return (*middle_of(thing), *middle_of(thing))
    if not isinstance(thing, Gizmo) or thing.kind.side == 1 or not (shape := thing.shape):
        return thing.box
    return box_around(shape.points, shape.radius)


def _anchor(box: Box, towards: Point) -> Point:
    """The middle of a small box. In a long one, the point on its axis that is nearest."""
    left, top, right, bottom = box
    inset = min(right - left, bottom - top) / 2
    x, y = towards
    return min(max(x, left + inset), right - inset), min(max(y, top + inset), bottom - inset)


def _nearest_wall(box: Box, width: int, height: int) -> Box:
    """A spot just behind the outer wall that is nearest to a box."""
    x, y = _anchor(box, (0, 0))  # the middle of a long box has its badges
    behind = 0.5
    spots = ((-behind, y), (width + behind, y), (x, -behind), (x, height + behind))
    spot = min(spots, key=lambda spot: math.dist(spot, (x, y)))
    return (*spot, *spot)


@lru_cache(maxsize=256)
def _cap_width(label: str, height: float) -> int:
    return math.ceil(hints.cap_width(label, height)) + 1


@lru_cache(maxsize=256)
def _cap(label: str, rgb: int, height: float, ratio: float) -> QPixmap:
    image = QPixmap(math.ceil(_cap_width(label, height) * ratio), math.ceil(height * ratio))
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        hints.draw_cap(painter, QPointF(), label, QColor(rgb), height)
    return image
