"""One turn in motion: the player steps, then the arrows glide, burst and turn."""

from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from gizmocade.arrows import Board, Ending
from gizmocade.arrows.rules.turn import Flight, Turn
from gizmocade.desktop.arrows.render import painting
from gizmocade.desktop.arrows.render.painting import bearing, centre
from gizmocade.desktop.arrows.render.sprites import Sprite, draw_sprite, towards
from gizmocade.desktop.ui import theme

SPARK_COUNT = 10


class TickSpan(NamedTuple):
    first: int  # tick
    last: int

    def at(self, tick: float) -> float:
        """How far through the span a tick is, from 0 to 1, easing out."""
        return 1 - (1 - max(0.0, min((tick - self.first) / (self.last - self.first), 1))) ** 2


STEP = TickSpan(0, 6)
GLIDE = TickSpan(2, 12)
TURN = TickSpan(12, 20)
ARRIVE = TickSpan(14, 22)
SPARKS = TickSpan(12, 34)
PICK_UP = TickSpan(3, 24)
TICKS = SPARKS.last


class TurnMotion:
    def __init__(self, before: Board, after: Board) -> None:
        self.before, self.after = before, after
        self.turn = Turn(before, after)
        self.tick = 0.0

    def paint(self, painter: QPainter, player_opacity: float = 1) -> None:
        player = _between(centre(self.before.player), centre(self.after.player), self._at(STEP))
        if self.after.ending is Ending.HIT:
            self._paint_hit(painter, player)
            return
        self._paint_stars(painter)
        for flight in self.turn.flights:
            self._paint_flight(painter, flight)
        if newcomer := self.turn.newcomer:
            grown = self._at(ARRIVE)
            painting.paint_tile(painter, centre(newcomer), theme.PINK, grown * (1 - grown))
            draw_sprite(
                painter, Sprite.ARROW, centre(newcomer), degrees=bearing(newcomer), size=grown
            )
        draw_sprite(painter, Sprite.PLAYER, player, opacity=player_opacity)
        for star in self.turn.bursts:
            _paint_sparks(painter, centre(star), theme.ORANGE, self._at(SPARKS))
        if self.turn.flag_reached or self.after.ending is Ending.SOLVED:
            _paint_sparks(painter, player, theme.GREEN, self._at(SPARKS), reach=1.4)
        if self.turn.taken and self.after.score > self.before.score:  # a forecast scores nothing
            _paint_sparks(painter, player, theme.YELLOW, self._at(PICK_UP))

    def _at(self, span: TickSpan) -> float:
        return span.at(self.tick)

    def _paint_stars(self, painter: QPainter) -> None:
        lasting = {star.cell for star in self.after.stars if star not in self.turn.bursts}
        for star in self.before.stars:
            if star.cell not in lasting:
                painting.paint_star(painter, star, opacity=1 - self._at(GLIDE))
        for star in self.after.stars:
            painting.paint_star(painter, star, size=1 if star.cell in lasting else self._at(TURN))

    def _paint_flight(self, painter: QPainter, flight: Flight) -> None:
        arrow, landed = flight
        place = centre(arrow) + towards(bearing(arrow), self._at(GLIDE))
        if landed:
            degrees = bearing(arrow) + (bearing(landed) - bearing(arrow)) % 360 * self._at(TURN)
            draw_sprite(painter, Sprite.ARROW, place, degrees=degrees)
        elif self.tick < GLIDE.last:
            draw_sprite(painter, Sprite.ARROW, place, degrees=bearing(arrow))

    def _paint_hit(self, painter: QPainter, player: QPointF) -> None:
        if self.tick >= GLIDE.last:
            painting.paint_pawns(painter, self.after)
            _paint_sparks(painter, player, theme.RED, self._at(SPARKS), reach=1.4)
            return
        for star in self.before.stars:
            painting.paint_star(painter, star)
        draw_sprite(painter, Sprite.PLAYER, player)
        culprits = self.after.hit_by
        for arrow in self.before.arrows:
            place = centre(arrow)
            if arrow in culprits:
                place = _between(place, painting.strike_point(arrow, self.after), self._at(GLIDE))
            draw_sprite(painter, Sprite.ARROW, place, degrees=bearing(arrow))


def _between(start: QPointF, end: QPointF, share: float) -> QPointF:
    return start + (end - start) * share


def _paint_sparks(
    painter: QPainter, place: QPointF, color: QColor, progress: float, reach: float = 0.8
) -> None:
    if 0 < progress < 1:
        painter.setPen(theme.pen(theme.faded(color, 1.4 * (1 - progress)), 0.045))
        for spark in range(SPARK_COUNT):
            way = towards(360 * spark / SPARK_COUNT, reach * (0.7 if spark % 2 else 1))
            painter.drawLine(place + way * progress**2, place + way * (0.15 + 0.85 * progress))
