"""A replay as a GIF. Qt must have been started."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gizmocade.core.playback import SPEEDS
from gizmocade.core.text import shortened
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop.lightbike.render.scene import RoundScene, fitted
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.ui import gif, theme
from gizmocade.desktop.ui.gif_export import RATE
from gizmocade.lightbike.maps.lineup import COLORS
from gizmocade.lightbike.rules import Crashed
from gizmocade.lightbike.session.replay import Replay
from gizmocade.lightbike.session.settings import PERSON, rider_name

WATCHABLE = 12  # px a tick; a faster replay, such as a game between bots, is slowed down
LONGEST = 120  # seconds; a longer round is speeded up
RESULT_SECONDS = 2
CAPTION_SHARE = 0.06  # of the picture's side


def watchable_speed(replay: Replay) -> float:
    speeds = [speed for speed in SPEEDS if speed * replay.pace.speed <= WATCHABLE]
    return min(1, max(speeds, default=SPEEDS[0]))


class RoundFilm:
    """The whole round, under the riders' names, and then its result."""

    def __init__(self, replay: Replay, side: int) -> None:
        """`side` is the most pixels either way."""
        self._timeline = timeline = replay.timeline()
        self._speed = max(watchable_speed(replay), timeline.length / TICKS_PER_SECOND / LONGEST)
        self.seconds = timeline.length / TICKS_PER_SECOND / self._speed + RESULT_SECONDS
        self._caption = round(side * CAPTION_SHARE)
        self._size = fitted(replay.map, QSizeF(side, side - self._caption))
        self._width = max(self._size.width(), side // 2)  # a thin map leaves room for the names
        self._titles = [
            color if name in ("", rider_name(PERSON)) else shortened(name, 100)
            for name, color in zip(replay.names, COLORS, strict=False)
        ]

    def pieces(self) -> Iterator[bytes]:
        """The file, a frame at a time."""
        return gif.pieces(self._frames(), RATE)

    def _frames(self) -> Iterator[QImage]:
        timeline = self._timeline
        timeline.seek(0)
        scene, ticks, moment = RoundScene(timeline.session.round), 0, 0.0
        scene.resize(self._size, 1)
        for _ in range(math.ceil(self.seconds * RATE)):
            while ticks < moment:
                events, ticks = timeline.advance(), ticks + 1
                scene.follow()
                for event in events:
                    if isinstance(event, Crashed):
                        scene.burst(event.player)
            scene.advance(1 - (ticks - moment))
            yield self._picture_of(scene)
            moment += TICKS_PER_SECOND / RATE * (1 if scene.game.over else self._speed)

    def _picture_of(self, scene: RoundScene) -> QImage:
        game = scene.game
        image = QImage(self._width, self._caption + self._size.height(), QImage.Format.Format_RGB32)
        image.fill(theme.NIGHT)
        captions = list(zip(self._titles, PLAYER_COLORS, strict=False))
        if game.winner is not None:
            captions = [(f"{self._titles[game.winner]} wins!", PLAYER_COLORS[game.winner])]
        elif game.over:
            captions = [("A draw", theme.VIOLET)]
        with QPainter(image) as painter:
            self._write(painter, captions)
            painter.translate((self._width - self._size.width()) // 2, self._caption)
            scene.paint(painter)
        return image

    def _write(self, painter: QPainter, captions: list[tuple[str, QColor]]) -> None:
        painter.setFont(theme.font(self._caption * 0.45, bold=True))
        width = self._width // len(captions)
        for place, (words, color) in enumerate(captions):
            text = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideMiddle, width - 4)
            painter.setPen(color)
            box = QRectF(place * width, 0, width, self._caption)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
