"""The pictures of the tools."""

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QColor, QPainterPath, QPixmap, QPolygonF

from gizmocade.desktop.gizmoball.editor.canvas import wiring
from gizmocade.desktop.gizmoball.editor.editing.state import Tool
from gizmocade.desktop.gizmoball.render import still
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.pinball.figures import along
from gizmocade.gizmoball.model.shapes import Point


def _arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> list[Point]:
    return [along(x, y, angle, radius) for angle in range(start, end + 1, 15)]


def _box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


# By the tool's label: lines in a square of side 1.
GLYPHS: dict[str, tuple[QColor, list[list[Point]]]] = {
    "Select": (theme.TEXT, [[(0.3, 0.14), (0.3, 0.8), (0.47, 0.62), (0.74, 0.62), (0.3, 0.14)]]),
    "Erase": (
        theme.RED,
        [
            [(0.58, 0.2), (0.86, 0.48), (0.52, 0.82), (0.3, 0.82), (0.14, 0.64), (0.58, 0.2)],
            [(0.34, 0.44), (0.62, 0.72)],
        ],
    ),
    "Wire": (
        wiring.COLOR,
        [[(0.18, 0.82), (0.82, 0.18)], [(0.5, 0.22), (0.82, 0.18), (0.78, 0.5)]],
    ),
    "Bind key": (
        wiring.COLOR,
        [_box(0.16, 0.2, 0.84, 0.8), [(0.34, 0.54), (0.34, 0.64), (0.66, 0.64), (0.66, 0.54)]],
    ),
    "Path": (
        theme.BLUE,
        [
            [(0.2, 0.74), *_arc(0.5, 0.46, 0.3, 180, 360), (0.8, 0.54)],
            _arc(0.2, 0.82, 0.08),
            _arc(0.8, 0.62, 0.08),
        ],
    ),
    "Launch lane": (
        theme.BLUE,
        [[*_arc(0.46, 0.5, 0.36, 225, 360), (0.82, 0.88)], [(0.54, 0.5), (0.54, 0.88)]],
    ),
    "Flipper pair": (
        theme.YELLOW,
        [[(0.1, 0.25), (0.1, 0.55), (0.4, 0.75)], [(0.9, 0.25), (0.9, 0.55), (0.6, 0.75)]],
    ),
    "Slingshot": (theme.PINK, [[(0.3, 0.14), (0.3, 0.64), (0.74, 0.86), (0.3, 0.14)]]),
    "Target bank": (theme.GREEN, [_box(x, 0.36, x + 0.16, 0.64) for x in (0.1, 0.42, 0.74)]),
    "Lamp lanes": (
        theme.YELLOW,
        [
            *([(x, 0.2), (x, 0.55)] for x in (0.14, 0.5, 0.86)),
            *(_arc(x, 0.74, 0.07) for x in (0.32, 0.68)),
        ],
    ),
    "Ball lock": (theme.VIOLET, [_box(0.24, 0.46, 0.76, 0.84), _arc(0.5, 0.36, 0.18, 150, 390)]),
    "Jackpot ramp": (
        theme.CYAN,
        [
            [(0.5 - radius, 0.85), *_arc(0.5, 0.5, radius, 180, 360), (0.5 + radius, 0.85)]
            for radius in (0.14, 0.36)
        ],
    ),
    "Timed mode": (theme.ORANGE, [_arc(0.5, 0.5, 0.35), [(0.5, 0.3), (0.5, 0.5), (0.66, 0.6)]]),
    "Ball save": (
        theme.GREEN,
        [
            [
                (0.5, 0.14),
                (0.8, 0.26),
                (0.74, 0.64),
                (0.5, 0.88),
                (0.26, 0.64),
                (0.2, 0.26),
                (0.5, 0.14),
            ]
        ],
    ),
}


def icon_of(tool: Tool, side: int, ratio: float) -> QPixmap:
    if tool.label not in GLYPHS:
        return still.icon(getattr(tool, "kind", None), side, ratio)
    color, lines = GLYPHS[tool.label]
    path = QPainterPath()
    for line in lines:
        path.addPolygon(QPolygonF([QPointF(x, y) * side for x, y in line]))
    image = theme.blank_pixmap(QSizeF(side, side), ratio)
    with theme.smooth_painter(image) as painter:
        painter.strokePath(path, theme.pen(color, max(1.3, side / 16)))
    return image
