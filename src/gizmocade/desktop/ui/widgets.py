"""Small pieces that every game's screens use. All of them show users' text as plain text."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QMessageBox, QPushButton, QWidget

from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import lettering, theme


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """`role` is one of the theme's: "muted", "error" or "section"."""
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setProperty("role", role)
    result.setWordWrap(wrap)
    result.setText(text)
    return result


def tint(text: QLabel, color: QColor) -> None:
    """Colour a label's words. Setting a style sheet is slow, so an equal one is left alone."""
    if (style := f"color: {color.name()}") != text.styleSheet():
        text.setStyleSheet(style)


class Button(SafeOverrides, QPushButton):
    """A button that Enter presses too."""

    def __init__(self, text: str, action: Callable[[], object], role: str = "") -> None:
        super().__init__(text.replace("&", "&&"))
        self.setProperty("role", role)
        self.clicked.connect(lambda: action())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class NeonHeading(SafeOverrides, QWidget):
    """A neon sign, of letters and spaces."""

    def __init__(self, text: str, color: QColor) -> None:
        super().__init__()
        self._text, self._color = text, color
        self.setAccessibleName(text)

    def sizeHint(self) -> QSize:
        return QSize(round(lettering.heading_width(self._text, self.height())), self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            lettering.draw_heading(painter, QRectF(self.rect()), self._text, self._color)


class Suggested(str):
    """An answer to `ask` that loses nothing, so that Enter may give it."""


def ask(
    parent: QWidget,
    question: str,
    answers: Sequence[str] = ("OK",),
    details: str = "",
    *,
    about: str = "",
) -> str:
    """Return the answer chosen.

    The last must be safe. Esc gives it, and so does Enter unless another is `Suggested`.
    F1 shows `about`, or else the screen's help.
    """
    box = QMessageBox(parent)
    box.setWindowTitle("Gizmocade")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setDetailedText(details)
    box.setWhatsThis(about)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.ActionRole) for answer in answers]
    chosen = dict(zip(buttons, answers, strict=True))
    suggested = (each for each in buttons if isinstance(chosen[each], Suggested))
    box.setDefaultButton(next(suggested, buttons[-1]))
    box.setEscapeButton(buttons[-1])
    box.exec()
    box.deleteLater()
    return next((text for each, text in chosen.items() if each is box.clickedButton()), answers[-1])


def draw_banner(
    painter: QPainter,
    area: QRectF,
    headline: str,
    lines: Sequence[str] = (),
    color: QColor = theme.CYAN,
) -> QRectF:
    """Draw a message such as "Paused" on a plate in the middle of `area`, and return the plate."""
    fonts = [theme.font(28, bold=True), *(theme.font(16) for _ in lines)]
    rows = list(zip([headline, *lines], fonts, strict=True))
    width = max(QFontMetricsF(font).horizontalAdvance(text) for text, font in rows) + 64
    height = sum(font.pixelSize() * 1.7 for font in fonts) + 28
    plate = QRectF(-width / 2, -height / 2, width, height)
    scale = min(max(1.0, area.width() / 800), area.width() * 0.94 / width)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(area.center())
    painter.scale(scale, scale)
    painter.setPen(theme.pen(color, 1.5))
    painter.setBrush(theme.faded(theme.NIGHT, 0.88))
    painter.drawRoundedRect(plate, 12, 12)
    top = plate.top() + 14
    for text, font in rows:
        row = QRectF(plate.left(), top, width, font.pixelSize() * 1.7)
        painter.setFont(font)
        painter.drawText(row, Qt.AlignmentFlag.AlignCenter, text)
        painter.setPen(theme.TEXT)
        top = row.bottom()
    painter.restore()
    return QRectF(area.center() + plate.topLeft() * scale, plate.size() * scale)
