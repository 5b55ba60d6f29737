"""A player's corner of the screen: wins, rider, keys, and the boost and brake gauges."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from gizmocade.core.text import counted, printable
from gizmocade.desktop.lightbike.render.names import draw_name
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.hints import cap_width, draw_cap
from gizmocade.lightbike.bike import PERCENT, Action
from gizmocade.lightbike.maps.lineup import COLORS
from gizmocade.lightbike.rules import Round

WIDTH, HEIGHT = 220, 164  # the card is laid out at this size, then scaled
BARE_HEIGHT = 84  # in a round with neither boost nor brake
STEERING_HEIGHT = 30  # more, for a person's keys
TITLE_WIDTH = 148
CAP = 19
PADDING = 14
LONGEST_NAME = 200  # characters; far more than fit
BARS = {
    Action.BOOST: QRectF(PADDING, 108, WIDTH - 2 * PADDING, 7),
    Action.BRAKE: QRectF(PADDING, 144, WIDTH - 2 * PADDING, 7),
}


def charge(game: Round, player: int, effect: Action) -> float:
    """A gauge, from 0 to 1. It drains while its effect lasts, and then fills until it is ready."""
    bike, pace, tick = game.bikes[player], game.pace, game.ticks + 1
    if not bike.alive or pace.percent(effect) == PERCENT:
        return 0
    if bike.effect_on(tick) is effect:
        return (bike.effect_ends - tick) / pace.duration
    wait = max(0, bike.ready_at[effect] - tick)
    return max(0, 1 - wait / max(1, pace.recharge - pace.duration))


class PlayerCard(SafeOverrides, QWidget):
    """`score` is None where there is no score, as in a replay."""

    def __init__(
        self, player: int, rider: str, keys: Mapping[Action, str], is_named: bool, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.score: int | None = None
        self.brief = False  # whether to leave out the gauges and keys
        self.neon = True  # whether every name on the screen can be set in it
        self.charges = dict.fromkeys(BARS, 1.0)
        self._player, self._rider, self._keys = player, printable(rider[:LONGEST_NAME]), keys
        self.steering = [label for action, label in keys.items() if action not in BARS]
        self._color = PLAYER_COLORS[player]
        self._effects: list[Action] = []
        self.title = COLORS[player]
        if is_named:
            self.title, self._rider = self._rider, self.title
        self._caption, self._is_alarming = "", False
        self._face = QPixmap()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(f"{self.title}, {self._rider}")

    def set_score(self, score: int, target: int, unit: str) -> None:
        words = counted(score, unit)
        self.score, self._caption = score, f"of {target}" if target else words.split()[-1]
        self.setAccessibleDescription(words)
        self._face = QPixmap()
        self.update()

    def describe(self, words: str, *, alarming: bool = False) -> None:
        """Replace the line under the title."""
        if words != self._rider:
            self._rider, self._is_alarming, self._face = words, alarming, QPixmap()
            self.setAccessibleName(f"{self.title}, {words}")
            self.update()

    def follow(self, game: Round) -> None:
        self._effects = [effect for effect in BARS if game.pace.percent(effect) != PERCENT]
        scale = self.width() / WIDTH
        for effect, bar in BARS.items():
            if (now := charge(game, self._player, effect)) != self.charges[effect]:
                self.charges[effect] = now
                box = QRectF(bar.topLeft() * scale, bar.size() * scale)
                self.update(box.toAlignedRect().adjusted(-1, -1, 1, 1))

    def heightForWidth(self, width: int) -> int:
        return round(width * self._unscaled_height / WIDTH)

    @property
    def _unscaled_height(self) -> int:
        if self.brief:
            return BARE_HEIGHT
        return (HEIGHT if self._effects else BARE_HEIGHT) + STEERING_HEIGHT * bool(self.steering)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._face = QPixmap()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._face.isNull() or self._face.devicePixelRatio() != self.devicePixelRatioF():
            self._paint_face()
        with theme.smooth_painter(self) as painter:
            painter.drawPixmap(0, 0, self._face)
            painter.scale(self.width() / WIDTH, self.width() / WIDTH)
            painter.setPen(Qt.PenStyle.NoPen)
            for effect in () if self.brief else self._effects:
                bar, level = BARS[effect], self.charges[effect]
                painter.setBrush(theme.faded(self._color, 1 if level == 1 else 0.45))
                painter.drawRoundedRect(bar.adjusted(0, 0, (level - 1) * bar.width(), 0), 3, 3)

    def _paint_face(self) -> None:
        """Everything that stays the same during a round."""
        ratio, scale = self.devicePixelRatioF(), self.width() / WIDTH
        self._face = theme.blank_pixmap(QSizeF(self.size()), ratio, theme.NIGHT)
        with theme.smooth_painter(self._face) as painter:
            painter.setPen(theme.pen(theme.faded(self._color, 0.4), 1))
            painter.setBrush(theme.FIELD)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 10, 10)
            box = QRectF(9 * scale, 13 * scale, TITLE_WIDTH * scale, 32 * scale)
            draw_name(
                painter, box, self.title, self._color, Qt.AlignmentFlag.AlignLeft, neon=self.neon
            )
            painter.scale(scale, scale)
            self._paint_words(painter)
            if self.brief:
                return
            for effect in self._effects:
                self._paint_gauge(painter, effect)
            if self.steering:
                what = "Turn" if Action.LEFT in self._keys else "Steer"
                _draw_keys(painter, self._unscaled_height - PADDING + 2, what, self.steering)

    def _paint_words(self, painter: QPainter) -> None:
        align = Qt.AlignmentFlag
        row = QRectF(PADDING, 54, WIDTH - 2 * PADDING, 20)
        caption = self._caption
        if self.score is not None:
            painter.setPen(theme.TEXT)
            painter.setFont(theme.font({1: 44, 2: 38}.get(len(str(self.score)), 26), bold=True))
            number = QRectF(row.left(), 4, row.width(), 52)
            painter.drawText(number, align.AlignRight | align.AlignVCenter, str(self.score))
        painter.setPen(theme.MUTED)
        painter.setFont(theme.font(13))
        painter.drawText(row, align.AlignRight, caption)
        if self._is_alarming:
            painter.setPen(theme.ORANGE)
            painter.setFont(theme.font(17, bold=True))
        metrics = painter.fontMetrics()
        room = round(row.width()) - metrics.horizontalAdvance(f" {caption}")
        rider = metrics.elidedText(self._rider, Qt.TextElideMode.ElideMiddle, room)
        painter.drawText(row, align.AlignLeft, rider)

    def _paint_gauge(self, painter: QPainter, effect: Action) -> None:
        bar = BARS[effect]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.GRID)
        painter.drawRoundedRect(bar, 3, 3)
        keys = [self._keys[effect]] if effect in self._keys else []
        _draw_keys(painter, bar.top() - 4, effect, keys)


def _draw_keys(painter: QPainter, bottom: float, what: str, labels: Sequence[str]) -> None:
    painter.setPen(theme.MUTED)
    painter.setFont(theme.font(11, bold=True))
    painter.drawText(QPointF(PADDING, bottom - 4), what.upper())
    left = float(WIDTH - PADDING)
    for label in reversed(labels):
        left -= cap_width(label, CAP)
        draw_cap(painter, QPointF(left, bottom - CAP), label, height=CAP)
        left -= 3
