"""The first screen: pick a game."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QMouseEvent, QPainterPath, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from gizmocade.core.controls import Control
from gizmocade.desktop.games import GAMES, ListedGame
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import lettering, theme
from gizmocade.desktop.ui.widgets import Button, Heading

GLOW = 10  # px around a card
PADDING = 14
CAPTION_HEIGHT = 104


class Launcher(Screen):
    def __init__(self, arcade: Window) -> None:
        super().__init__(arcade, "Gizmocade")
        self.cards = [GameCard(game, self) for game in GAMES]
        self._heading = Heading("Gizmocade", theme.VIOLET)
        row = QHBoxLayout()
        row.addStretch()
        for card in self.cards:
            row.addWidget(card)
        row.addStretch()
        column = QVBoxLayout(self)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        column.addStretch(2)
        column.addWidget(self._heading)
        column.addStretch(1)
        column.addLayout(row)
        column.addStretch(3)
        self._chosen = 0

    def play(self, game: ListedGame) -> None:
        self.enter(game.first_screen(self.arcade))

    def enter(self, screen: Screen) -> None:
        """Show a game's screen. Leaving it comes back to that game's card."""
        self._chosen = next((n for n, game in enumerate(GAMES) if game.owns(screen)), 0)
        self.arcade.push(screen)

    def shown(self) -> None:
        self.cards[self._chosen].setFocus()

    def controls(self) -> list[Control]:
        by_number = [
            Control(game.name, partial(self.play, game), f"@{number} {number}", listed=False)
            for number, game in enumerate(GAMES, 1)
        ]
        return [Control("Choose", None, "Left Right"), Control("Play", None, "Enter"), *by_number]

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # the cards follow the window, so they must not hold it open

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._heading.setFixedHeight(self.height() // 6)
        width = min(self.width() * 0.92 / len(GAMES), self.height() * 0.74 - CAPTION_HEIGHT)
        for card in self.cards:
            card.setFixedSize(round(width), round(width) + CAPTION_HEIGHT - PADDING)


class GameCard(Button):
    """A game's picture and name. The one with the focus is lit."""

    def __init__(self, game: ListedGame, launcher: Launcher) -> None:
        super().__init__(game.name, partial(launcher.play, game))
        self._game = game
        self._poster = QPixmap()
        self.setAccessibleDescription(game.pitch)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # Not on entering: a pointer that merely lies here must not choose for the keyboard.
        self.setFocus()
        super().mouseMoveEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = QRectF(self.rect()).adjusted(GLOW, GLOW, -GLOW, -GLOW)
        inside = frame.adjusted(PADDING, PADDING, -PADDING, -PADDING)
        outline = QPainterPath()
        outline.addRoundedRect(frame, 14, 14)
        with theme.smooth_painter(self) as painter:
            painter.fillPath(outline, theme.PANEL)
            if self.hasFocus():
                theme.stroke_neon(painter, outline, self._game.color, 3)
            else:
                painter.strokePath(outline, theme.pen(theme.EDGE, 1))
            painter.drawPixmap(inside.topLeft(), self._poster_of(inside.width()))
            caption = inside.adjusted(0, inside.width() + 10, 0, 0)
            name = QRectF(caption.x(), caption.y(), caption.width(), min(38, caption.width() / 9))
            lettering.draw_heading(painter, name, self._game.name, self._game.color)
            painter.setPen(theme.TEXT if self.hasFocus() else theme.MUTED)
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(caption.adjusted(0, name.height(), 0, 0), flags, self._game.pitch)

    def _poster_of(self, side: float) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if self._poster.width() != round(side * ratio):
            self._poster = theme.blank_pixmap(QSizeF(side, side), ratio, theme.FIELD)
            with theme.smooth_painter(self._poster) as painter:
                self._game.paint_poster(painter, QRectF(0, 0, side, side))
        return self._poster
