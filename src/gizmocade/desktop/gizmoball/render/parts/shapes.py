"""Parts' figures as Qt's paths, and the marks that several looks share. Lengths are in L."""

import math
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPolygonF

from gizmocade.core.text import printable
from gizmocade.desktop.gizmoball.render.strokes import pixels_per_cell, tube_width
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.pinball.figures import Area, Bar, Curve, Figure, heading
from gizmocade.gizmoball.model.pinball.part import Part

BEND = 15  # degrees in one Bézier curve. Qt's own 90 stray visibly from a large circle.
GLOW = 0.5  # how far a tube's light reaches
GLOW_BAND = 2.4  # device px
MOST_GLOW_BANDS = 12
FONT_SIZE = 64  # px, at which text is laid out before it is scaled


def line_of(figures: Iterable[Figure]) -> QPainterPath:
    """Their middle lines as one path, unbroken where their ends meet, so that no joint shows."""
    figures = tuple(figures)
    return QPainterPath(_line_of(figures[0]) if len(figures) == 1 else _joined(figures))


@lru_cache(512)
def _joined(figures: tuple[Figure, ...]) -> QPainterPath:
    """Remembered, since a long part is drawn again in every tile that it crosses."""
    pieces = dict(enumerate(map(_line_of, figures)))
    meeting: dict[tuple[int, int], list[int]] = defaultdict(list)
    for number, piece in pieces.items():
        for end in _ends(piece):
            meeting[end].append(number)
    path = QPainterPath()
    while pieces:
        run = pieces.popitem()[1]
        for _ in ("one way", "the other"):
            run = run.toReversed()
            while (found := _take(meeting[end := _ends(run)[1]], pieces)) is not None:
                piece = pieces.pop(found)
                piece = piece if _ends(piece)[0] == end else piece.toReversed()
                run.connectPath(piece.translated(run.currentPosition() - _start(piece)))
        path.addPath(run)
    return path


def _start(path: QPainterPath) -> QPointF:
    first = path.elementAt(0)
    return QPointF(first.x, first.y)


def _ends(path: QPainterPath) -> list[tuple[int, int]]:
    """To the nearest thousandth of an L."""
    ends = _start(path), path.currentPosition()
    return [(round(end.x() * 1000), round(end.y() * 1000)) for end in ends]


def _take(numbers: list[int], left: Container[int]) -> int | None:
    while numbers and numbers[-1] not in left:
        numbers.pop()
    return numbers.pop() if numbers else None


@lru_cache(4096)
def _line_of(figure: Figure) -> QPainterPath:
    path = QPainterPath()
    if isinstance(figure, Area):
        path.addPolygon(polygon(*figure.points))
        path.closeSubpath()
    elif isinstance(figure, Bar):
        path.moveTo(figure.x1, figure.y1)
        path.lineTo(figure.x2, figure.y2)
    else:
        _add_curve(path, figure)
    return path


def _add_curve(path: QPainterPath, curve: Curve) -> None:
    x, y, radius, start, sweep, _ = curve
    path.moveTo(*curve.point_at(start))
    count = math.ceil(sweep / BEND)
    for bend in range(count):
        first, last = (math.radians(start + sweep * at / count) for at in (bend, bend + 1))
        handle = 4 / 3 * math.tan((last - first) / 4)
        one, other = (complex(math.cos(a), math.sin(a)) * radius for a in (first, last))
        controls = one * complex(1, handle), other * complex(1, -handle), other
        first_control, second_control, end = (
            QPointF(x + point.real, y + point.imag) for point in controls
        )
        path.cubicTo(first_control, second_control, end)


def polygon(*points: tuple[float, float]) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in points])


def stroke(
    painter: QPainter, path: QPainterPath, color: QColor, width: float, *, flat: bool = False
) -> None:
    """With round ends, or `flat` ones."""
    pen = theme.pen(color, tube_width(painter, width))
    if flat:
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.strokePath(path, pen)


def glow_along(
    painter: QPainter, path: QPainterPath, color: QColor, width: float, peak: float
) -> None:
    """Light on both sides of a line of some width."""
    steps = min(int(GLOW * pixels_per_cell(painter) / GLOW_BAND), MOST_GLOW_BANDS)
    for step in range(steps, 0, -1):
        reach = GLOW * (step / steps) ** 1.6
        painter.strokePath(path, theme.pen(theme.faded(color, peak / steps), width + 2 * reach))


@contextmanager
def placed(painter: QPainter, x: float, y: float, angle: float = 0) -> Iterator[None]:
    """Draw about a point, with +x along an angle."""
    painter.save()
    painter.translate(x, y)
    painter.rotate(angle)
    yield
    painter.restore()


@contextmanager
def along_line(painter: QPainter, part: Part) -> Iterator[float]:
    """Draw about the middle of a straight part, with its front to -y. Gives half its length."""
    start, end = part.points
    with placed(painter, (start[0] + end[0]) / 2, (start[1] + end[1]) / 2, heading(start, end)):
        yield math.dist(start, end) / 2


def chevron(painter: QPainter, x: float, size: float) -> None:
    """An arrowhead on the x axis that points along it."""
    painter.drawPolyline(polygon((x - size / 2, -size), (x + size / 2, 0), (x - size / 2, size)))


def write(
    painter: QPainter, text: str, size: float, room: float, color: QColor, glow: float = 0
) -> None:
    """One line about the origin, `size` high, and narrowed if it is wider than `room`."""
    text, font = printable(text), _font()
    metrics = QFontMetricsF(font)
    width, scale = metrics.horizontalAdvance(text), size / FONT_SIZE
    if not width:
        return
    start = QPointF(-width / 2, metrics.capHeight() / 2)
    painter.save()
    painter.scale(min(scale, room / width), scale)
    if glow:
        letters = QPainterPath()
        letters.addText(start, font, text)
        reach = min(FONT_SIZE / 2, 2 * GLOW / scale)
        for share in (1, 0.7, 0.45, 0.2):
            painter.strokePath(letters, theme.pen(theme.faded(color, glow / 4), reach * share))
    painter.setFont(font)
    painter.setPen(color)
    painter.drawText(start, text)
    painter.restore()


@cache
def _font() -> QFont:
    font = theme.font(FONT_SIZE, bold=True)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font
