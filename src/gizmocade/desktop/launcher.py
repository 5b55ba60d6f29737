"""The first screen: pick a game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainterPath, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from gizmocade.core.controls import ARROW_STEPS, Control
from gizmocade.core.help import HelpText
from gizmocade.desktop.games import GAMES, ArcadeGame
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import lettering, theme
from gizmocade.desktop.ui.scaled import enlargement
from gizmocade.desktop.ui.widgets import Button, NeonHeading

GLOW = 10  # px around a card
PADDING = 14
CAPTION_HEIGHT = 104
NARROWEST_CARD = 280
SHORTCUT_COLUMNS = 2
SHORTCUT_GAP = 6
HELP_TEXT = HelpText(
    "Gizmocade",
    "Choose a game, or go straight to a part of it with the buttons under its card. A game that "
    "you leave is kept, to be continued. Every screen has help like this, and its main keys along "
    "the bottom, where they can also be clicked.",
    [(game.name, game.pitch) for game in GAMES],
    (("Click", "Open a game"),),
    (("Stick", "Choose"), ("(A)", "Open")),
)


class Launcher(Screen):
    help_text = HELP_TEXT

    def __init__(self, arcade: Window) -> None:
        super().__init__(arcade, "Gizmocade")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # a click beside the cards leaves one lit
        self.cards = [GameCard(game, self) for game in GAMES]
        self.shortcuts = [
            [
                LauncherButton(name, partial(self.take_shortcut, game, name))
                for name in game.shortcuts
            ]
            for game in GAMES
        ]
        self._heading = NeonHeading("Gizmocade", theme.VIOLET)
        row = QHBoxLayout()
        row.addStretch()
        for card, buttons in zip(self.cards, self.shortcuts, strict=True):
            row.addLayout(_card_over(buttons, card))
        row.addStretch()
        column = QVBoxLayout(self)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        column.addStretch(2)
        column.addWidget(self._heading)
        column.addStretch(1)
        column.addLayout(row)
        column.addStretch(3)
        self._chosen: QWidget = self.cards[0]

    def play(self, game: ArcadeGame) -> None:
        self.enter(game.first_screen(self.arcade))

    def take_shortcut(self, game: ArcadeGame, name: str) -> None:
        """By way of the game's first screen, so that the way back leads through that."""
        self.enter(screen := game.first_screen(self.arcade))
        getattr(screen, game.shortcuts[name])()

    def enter(self, screen: Screen) -> None:
        """Show a game's screen. Leaving it comes back to that game's card."""
        self._chosen = self.cards[next((n for n, g in enumerate(GAMES) if g.owns(screen)), 0)]
        self.arcade.push(screen)

    def shown(self) -> None:
        self._chosen.setFocus()

    def controls(self) -> list[Control]:
        return [
            *(
                Control("Choose", partial(self._move, *way), key, repeats=True)
                for key, way in ARROW_STEPS.items()
            ),
            Control("Open", None, "Enter"),
            *(
                Control(game.name, partial(self.play, game), f"@{number} {number}", listed=False)
                for number, game in enumerate(GAMES, 1)
            ),
            self.arcade.volume_control,
        ]

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # the cards follow the window, so they must not hold it open

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._heading.setFixedHeight(self.height() // 7)
        button_height = max(26, self.height() // 21)
        unit = enlargement(self.size())
        beside_poster = CAPTION_HEIGHT * unit + 2 * (button_height + SHORTCUT_GAP)
        poster = min(self.width() * 0.92 / len(GAMES), self.height() * 0.81 - beside_poster)
        width = round(max(poster, NARROWEST_CARD))
        for card, buttons in zip(self.cards, self.shortcuts, strict=True):
            card.unit = unit
            card.setFixedSize(width, round(poster + CAPTION_HEIGHT * unit) - PADDING)
            for button in buttons:
                button.setFixedSize((width - 2 * GLOW - SHORTCUT_GAP) // 2, button_height)
                button.setFont(theme.font(max(13, button_height * 0.42)))

    def _move(self, across: int, down: int) -> None:
        """Round the rows and columns, of which a card fills two."""
        size = SHORTCUT_COLUMNS
        rows: list[list[QWidget]] = [[card for card in self.cards for _ in range(size)]]
        rows += [[b for each in self.shortcuts for b in each[n : n + size]] for n in (0, size)]
        focus = self.focusWidget()
        row = next((n for n, widgets in enumerate(rows) if focus in widgets), 0)
        column = rows[row].index(focus) if focus in rows[row] else 0
        column += across * (1 if row else size)
        rows[(row + down) % len(rows)][column % len(rows[0])].setFocus()


def _card_over(buttons: Sequence[QWidget], card: QWidget) -> QVBoxLayout:
    grid = QGridLayout()
    grid.setContentsMargins(GLOW, 0, GLOW, 0)
    grid.setSpacing(SHORTCUT_GAP)
    for number, button in enumerate(buttons):
        button.setStyleSheet("padding: 0")
        grid.addWidget(button, *divmod(number, SHORTCUT_COLUMNS))
    column = QVBoxLayout()
    column.setSpacing(0)
    column.addWidget(card)
    column.addLayout(grid)
    return column


class LauncherButton(Button):
    """It takes the focus from a pointer that moves, and leaves the arrow keys to the launcher."""

    def __init__(self, text: str, action: Callable[[], object]) -> None:
        super().__init__(text, action)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # Not on entering: a pointer that merely lies here must not choose for the keyboard.
        self.setFocus()
        super().mouseMoveEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if Key.of(event).name in ARROW_STEPS:
            event.ignore()
        else:
            super().keyPressEvent(event)


class GameCard(LauncherButton):
    """A game's picture and name. The one with the focus is lit."""

    def __init__(self, game: ArcadeGame, launcher: Launcher) -> None:
        super().__init__(game.name, partial(launcher.play, game))
        self._game = game
        self.unit = 1.0  # how much its words are enlarged
        self._poster = QPixmap()
        self.setAccessibleDescription(game.pitch)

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
            side = min(inside.width(), inside.height() - CAPTION_HEIGHT * self.unit + PADDING)
            corner = QPointF(inside.center().x() - side / 2, inside.top())
            painter.drawPixmap(corner, self._poster_of(side))
            caption = inside.adjusted(0, side + 10 * self.unit, 0, 0)
            name = QRectF(
                caption.x(), caption.y(), caption.width(), min(38 * self.unit, caption.width() / 9)
            )
            lettering.draw_heading(painter, name, self._game.name, self._game.color)
            painter.setPen(theme.TEXT if self.hasFocus() else theme.MUTED)
            painter.setFont(theme.font(theme.TEXT_SIZE * self.unit))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(caption.adjusted(0, name.height(), 0, 0), flags, self._game.pitch)

    def _poster_of(self, side: float) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if self._poster.width() != round(side * ratio):
            self._poster = theme.blank_pixmap(QSizeF(side, side), ratio, theme.FIELD)
            with theme.smooth_painter(self._poster) as painter:
                self._game.paint_poster(painter, QRectF(0, 0, side, side))
        return self._poster
