"""The backbox beside the board: score, balls, speed, this board's keys and its high scores."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from gizmocade.core.storage.store import Score
from gizmocade.desktop.gizmoball.render.balls import draw_ball
from gizmocade.desktop.gizmoball.render.strokes import disc, fill_with
from gizmocade.desktop.gizmoball.stage.legend import KeyUse, cap_label
from gizmocade.desktop.gizmoball.stage.matrix import GLASS, draw_matrix
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.hints import cap_width, draw_cap

# In the panel's own units: it is scaled as a whole to the width that it is given.
WIDTH = 280
PADDING = 14
INNER = WIDTH - 2 * PADDING
ROW = 27
SCORE_ROW = 21
CAPTION = 28
PLACES = 5
MOST_BALLS_DRAWN = 7
FULL_SPEED = 50  # L/s that fill the meter: an absorber's shot
METER = [theme.mixed(theme.CYAN, theme.PINK, segment / 27) for segment in range(28)]

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Display(NamedTuple):
    """What the dot matrix shows."""

    caption: str = ""
    number: str = "0"
    lives: int | None = None
    lives_left: int = 0


class Gauges(NamedTuple):
    speed: float = 0.0
    balls: int = 0
    seconds: float = 0.0
    pace: str = ""
    """How the game's clock differs from the real one, if it does."""


class Keys(NamedTuple):
    legend: Sequence[KeyUse] = ()
    held: frozenset[int] = frozenset()


class Ranks(NamedTuple):
    scores: Sequence[Score] = ()
    latest: int = 0
    """The place of the game that has just ended."""
    remark: str = ""


Section = tuple[QRectF, Callable[[QPainter, QRectF], None]]


class Panel(SafeOverrides, QWidget):
    """Any part may be shown at any time: only one that has changed is drawn again."""

    score_chosen = Signal(Score)

    def __init__(self, title: str, story: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._title = title
        self._story = story
        self.display, self.gauges, self.keys = Display(), Gauges(), Keys()
        self.ranks: Ranks | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName("Score panel")
        self._offers_replays = False

    def offer_replays(self) -> None:
        """Let the high scores be clicked."""
        self._offers_replays = True
        self.setMouseTracking(True)

    def show_display(self, display: Display) -> None:
        if display != self.display:
            self.display = display
            self._redraw("display")
            self._describe()

    def show_gauges(self, gauges: Gauges) -> None:
        if gauges != self.gauges:
            self.gauges = gauges
            self._redraw("gauges")

    def show_keys(self, keys: Keys) -> None:
        if keys != self.keys:
            self.keys = keys
            self._redraw("keys")
            self._describe()

    def show_ranks(self, ranks: Ranks) -> None:
        self.ranks = ranks
        self.update()  # the first ranks take room from the keys

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            sections = self._sections().values()
            inside = QRegion()
            for box, _ in sections:
                inside += self._on_widget(box)
            framed = not (event.region() - inside).isEmpty()
            painter.fillRect(event.rect(), theme.NIGHT if framed else theme.PANEL)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._unit, self._unit)
            if framed:
                painter.setPen(theme.pen(theme.EDGE, 1))
                painter.setBrush(theme.PANEL)
                painter.drawRoundedRect(QRectF(1, 1, WIDTH - 2, self._height - 2), 12, 12)
            for box, draw in sections:
                if event.region().intersects(self._on_widget(box)):
                    draw(painter, box)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if self._score_at(event) else shapes.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (score := self._score_at(event)):
            self.score_chosen.emit(score)

    def _score_at(self, event: QMouseEvent) -> Score | None:
        top = self._sections()["ranks"][0].top() + CAPTION
        row = int((event.position().y() / self._unit - top) // SCORE_ROW)
        scores = self.ranks.scores if self.ranks and self._offers_replays else ()
        return scores[row] if 0 <= row < len(scores) else None

    @property
    def _unit(self) -> float:
        return self.width() / WIDTH

    @property
    def _height(self) -> float:
        return self.height() / self._unit

    def _redraw(self, section: str) -> None:
        self.update(self._on_widget(self._sections()[section][0]))

    def _on_widget(self, box: QRectF) -> QRect:
        box = box.adjusted(-3, 0, 3, 0)
        return QRectF(box.topLeft() * self._unit, box.size() * self._unit).toAlignedRect()

    def _sections(self) -> dict[str, Section]:
        ranks = CAPTION + SCORE_ROW * PLACES if self.ranks else 0
        keys = self._height - 2 * PADDING - 32 - 96 - 70 - ranks
        sections: dict[str, Section] = {}
        top: float = PADDING
        for name, height, draw in (
            ("title", 32, self._draw_title),
            ("display", 96, self._draw_display),
            ("gauges", 70, self._draw_gauges),
            ("keys", keys, self._draw_keys),
            ("ranks", ranks, self._draw_ranks),
        ):
            sections[name] = (QRectF(PADDING, top, INNER, height), draw)
            top += height
        return sections

    def _draw_title(self, painter: QPainter, box: QRectF) -> None:
        _write(painter, box.adjusted(0, 0, 0, -8), self._title, 18, bold=True)

    def _draw_display(self, painter: QPainter, box: QRectF) -> None:
        caption, number, lives, left = self.display
        glass = box.adjusted(0, 1, 0, -7)
        painter.setPen(theme.pen(theme.faded(theme.ORANGE, 0.45), 1))
        painter.setBrush(GLASS)
        painter.drawRoundedRect(glass, 7, 7)
        line = QRectF(glass.left() + 10, glass.top() + 5, INNER - 20, 20)
        _write(painter, line, caption.upper(), 11, theme.ORANGE, bold=True)
        draw_matrix(painter, glass.adjusted(3, 24, -3, -4), number)
        if lives and lives > MOST_BALLS_DRAWN:
            _write(painter, line, f"BALLS {left:,}", 11, theme.ORANGE, RIGHT, bold=True)
        elif lives:
            for life in range(lives):
                _draw_life(
                    painter, QPointF(line.right() - 6 - 17 * life, line.center().y()), life < left
                )

    def _draw_gauges(self, painter: QPainter, box: QRectF) -> None:
        speed, balls, seconds, pace = self.gauges
        line = QRectF(box.left(), box.top(), INNER, 24)
        whose = {0: "No balls", 1: "Ball speed"}.get(balls, f"Fastest of {balls:,}")
        _write_caption(painter, line, whose)
        _write(painter, line, f"{speed:,.1f} L/s", 15, theme.TEXT, RIGHT, bold=True)
        for segment, color in enumerate(METER):
            share = segment / len(METER)
            bar = QRectF(box.left() + share * (INNER + 3), line.bottom() + 2, 6, 10)
            painter.fillRect(bar, color if speed > share * FULL_SPEED else theme.EDGE)
        line.translate(0, 42)
        _write(painter, line, f"{seconds:,.2f} s", 12, theme.MUTED, RIGHT)
        _write(painter, line, pace, 12, theme.YELLOW, bold=True)

    def _draw_keys(self, painter: QPainter, box: QRectF) -> None:
        legend, held = self.keys
        caption = QRectF(box.left(), box.top(), INNER, CAPTION)
        _write_caption(painter, caption, "This board’s keys")
        row = QRectF(box.left(), box.top() + CAPTION, INNER, 22)
        if not legend:
            _write(painter, row, "None", 13, theme.MUTED)
            row.translate(0, ROW)
        # With more keys than rows, the caps follow one another and their meanings are left out.
        roomy = len(legend) * ROW <= box.height() - CAPTION
        for codes, meaning in legend:
            for code in codes:
                label = cap_label(code)
                if cap_width(label) > row.width():
                    row = QRectF(box.left(), row.top() + ROW, INNER, 22)
                if row.bottom() > box.bottom():
                    _write(painter, caption, "Hover for all", 11, theme.MUTED, RIGHT)
                    return
                color = theme.YELLOW if code in held else theme.TEXT
                row.setLeft(draw_cap(painter, row.topLeft(), label, color).right() + 4)
            if roomy:
                _write(painter, row, meaning, 13, theme.TEXT, RIGHT)
                row = QRectF(box.left(), row.top() + ROW, INNER, 22)
        if roomy:
            self._draw_story(painter, QRectF(row.topLeft() + QPointF(0, 8), box.bottomRight()))

    def _draw_story(self, painter: QPainter, box: QRectF) -> None:
        """What the board is about, if there is room for all of it."""
        painter.setFont(theme.font(13))
        painter.setPen(theme.MUTED)
        wrapped = Qt.TextFlag.TextWordWrap
        if painter.boundingRect(box, wrapped, self._story).height() <= box.height():
            painter.drawText(box, wrapped, self._story)

    def _draw_ranks(self, painter: QPainter, box: QRectF) -> None:
        if not self.ranks:
            return
        scores, latest, remark = self.ranks
        line = QRectF(box.left(), box.top(), INNER, CAPTION)
        _write_caption(painter, line, "High scores")
        _write(painter, line, remark, 11, theme.YELLOW, RIGHT)
        for place in range(1, PLACES + 1):
            row = QRectF(box.left(), line.bottom() + (place - 1) * SCORE_ROW, INNER, SCORE_ROW)
            color = theme.YELLOW if place == latest else theme.MUTED
            _write(painter, row, str(place), 12, color)
            if place > len(scores):
                _write(painter, row, "–", 13, theme.MUTED, RIGHT)
                continue
            points, detail, when = scores[place - 1]
            day = time.strftime("%Y-%m-%d", time.localtime(when))
            _write(painter, row.adjusted(20, 0, 0, 0), day, 12, color)
            if self._offers_replays and detail.get("replay"):
                _draw_play_sign(painter, QPointF(row.left() + 106, row.center().y()))
            color = theme.YELLOW if place == latest else theme.TEXT
            _write(painter, row, f"{points:,}", 14, color, RIGHT, bold=True)

    def _describe(self) -> None:
        caption, number, lives, left = self.display
        lines = [f"{caption} {number}", *([f"Balls left {left}"] if lives else [])]
        keys = [f"{' '.join(map(cap_label, codes))}: {what}" for codes, what in self.keys.legend]
        self.setAccessibleDescription("\n".join(lines + keys))
        self.setToolTip("\n".join(keys))


def _draw_life(painter: QPainter, centre: QPointF, left: bool) -> None:
    painter.save()
    painter.translate(centre)
    painter.scale(22, 22)
    if left:
        draw_ball(painter, 0, 0, glow=False)
    else:
        fill_with(painter, theme.EDGE)
        disc(painter, QPointF(), 0.18)
    painter.restore()


def _draw_play_sign(painter: QPainter, centre: QPointF) -> None:
    fill_with(painter, theme.CYAN)
    painter.drawPolygon([centre + QPointF(x, y) for x, y in ((-3, -4), (4, 0), (-3, 4))])


def _write_caption(painter: QPainter, box: QRectF, text: str) -> None:
    _write(painter, box, text.upper(), 11, theme.CYAN, bold=True)


def _write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    color: QColor = theme.TEXT,
    align: Qt.AlignmentFlag = LEFT,
    *,
    bold: bool = False,
) -> None:
    painter.setFont(theme.font(size, bold=bold))
    painter.setPen(color)
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, align, fitted)
