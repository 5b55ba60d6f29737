"""The results of a match: who took it, and everyone's place."""

import math
import random
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gizmocade.core.text import counted
from gizmocade.desktop.lightbike.render.names import draw_name, suit_neon
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.lightbike.wording import score_unit
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.session.scoring import places
from gizmocade.lightbike.session.session import Session

SIDE = 600  # it is laid out in a square this large, then scaled
FLOOR, TALLEST, SHORTEST, STEP_WIDTH = 500, 230, 80, 136
RISE_TICKS, CONFETTI_TICKS = 30, 240
CONFETTI = 110
PLACES = "1st", "2nd", "3rd", "4th"
CENTER = Qt.AlignmentFlag.AlignCenter


class Podium(SafeOverrides, QWidget):
    """It covers its parent, the arena."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.age = CONFETTI_TICKS
        self.hide()

    @property
    def at_rest(self) -> bool:
        return self.isHidden() or self.age >= CONFETTI_TICKS

    def present(self, session: Session, titles: Sequence[str], way_on: str, *, still: bool) -> None:
        """`way_on` says what can be done next."""
        self._session, self._titles, self._way_on = session, titles, way_on
        self._places = places(session.score)
        self._winner = self._places.index(1)
        self.age = CONFETTI_TICKS if still else 0
        self.setAccessibleName(f"{titles[self._winner]} takes the match")
        self.setAccessibleDescription(way_on)
        self.show()
        self.update()

    def advance(self) -> None:
        if not self.at_rest:
            self.age += 1
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        color, side = PLAYER_COLORS[self._winner], min(self.width(), self.height())
        with theme.smooth_painter(self) as painter:
            painter.setPen(theme.pen(color, 2))
            painter.setBrush(theme.faded(theme.FIELD, 0.94))
            painter.drawRect(QRectF(self.rect()).adjusted(1, 1, -1, -1))
            self._paint_confetti(painter, color)
            painter.translate((self.width() - side) / 2, (self.height() - side) / 2)
            painter.scale(side / SIDE, side / SIDE)
            self._paint_name(painter, QRectF(30, 40, SIDE - 60, 100), self._winner)
            _write(painter, QRectF(0, 140, SIDE, 40), "takes the match", 26, theme.TEXT)
            first, second, *rest = sorted(range(len(self._places)), key=self._places.__getitem__)
            left = (SIDE - STEP_WIDTH * len(self._places)) / 2
            for column, player in enumerate([second, first, *rest]):
                self._paint_step(painter, left + column * STEP_WIDTH, player)
            _write(painter, QRectF(0, FLOOR + 45, SIDE, 30), self._way_on, 17, theme.TEXT)

    def _paint_step(self, painter: QPainter, left: float, player: int) -> None:
        session, color = self._session, PLAYER_COLORS[player]
        score, risen = session.score[player], 1 - (1 - min(1, self.age / RISE_TICKS)) ** 3
        height = SHORTEST + (TALLEST - SHORTEST) * risen * score / max(session.score)
        step = QRectF(left + 6, FLOOR - height, STEP_WIDTH - 12, height)
        glow = QLinearGradient(step.topLeft(), step.bottomLeft())
        glow.setStops([(0, theme.faded(color, 0.35)), (1, theme.faded(color, 0.04))])
        painter.setPen(theme.pen(color, 1.5))
        painter.setBrush(glow)
        painter.drawRoundedRect(step, 6, 6)

        def row(top: float, height: float) -> QRectF:
            return QRectF(step.x(), top, step.width(), height)

        self._paint_name(painter, row(step.top() - 36, 30), player)
        _write(painter, row(step.top() + 6, 40), PLACES[self._places[player] - 1], 30, theme.TEXT)
        unit = score_unit(bool(session.points))
        _write(painter, row(step.top() + 46, 22), counted(score, unit), 16, theme.TEXT)
        if session.points:
            won = f"won {counted(session.wins[player], 'round')}"
            _write(painter, row(FLOOR + 6, 20), won, 13, theme.MUTED)

    def _paint_name(self, painter: QPainter, box: QRectF, player: int) -> None:
        """At the screen's own scale, since a neon sign is a stored picture."""
        name, color, scaled = self._titles[player], PLAYER_COLORS[player], painter.transform()
        side, neon = Qt.AlignmentFlag.AlignHCenter, suit_neon(self._titles)
        painter.resetTransform()
        draw_name(painter, scaled.mapRect(box), name, color, side, neon=neon)
        painter.setTransform(scaled)

    def _paint_confetti(self, painter: QPainter, color: QColor) -> None:
        """Every piece has fallen out of sight after `CONFETTI_TICKS`."""
        dice, length = random.Random(0), self.height() / 60
        for _ in range(CONFETTI):
            x, delay, speed, phase = (dice.random() for _ in range(4))
            fallen = (self.age / CONFETTI_TICKS - delay * 0.4) * (1.9 + speed) - 0.05
            angle = phase * math.tau + fallen * 14
            at = QPointF(x * self.width() + math.sin(angle / 2) * length, fallen * self.height())
            painter.setPen(theme.pen(theme.mixed(color, theme.TEXT, phase * 0.7), length / 3))
            painter.drawLine(at, at + QPointF(math.cos(angle), math.sin(angle)) * length)


def _write(painter: QPainter, box: QRectF, text: str, size: float, color: QColor) -> None:
    painter.setPen(color)
    painter.setFont(theme.font(size, bold=size > 20))
    painter.drawText(box, CENTER, text)
