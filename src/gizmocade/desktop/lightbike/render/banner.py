"""The plate that carries a message, such as the result of a round."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QPaintEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QWidget

from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme

HEADLINE, LINE, PADDING = 25, 15, 14  # px, at a scale of 1
SLACK = 1.05  # since letters' widths are not quite in proportion to their size
UNBROKEN_DASH = "\N{NO-BREAK SPACE}–\N{WORD JOINER}\N{NO-BREAK SPACE}"  # keeps a score on one line


class Banner(NamedTuple):
    headline: str
    lines: Sequence[str] = ()
    color: QColor = theme.CYAN


class BannerPlate(SafeOverrides, QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._text, self._color = QTextDocument(self), theme.CYAN
        self.hide()

    def set_out(self, banner: Banner, widest: float, scale: float) -> QSize:
        """Wrap a banner's words, and return the size that they need."""
        text, self._color = self._text, banner.color
        text.clear()
        text.setDocumentMargin(PADDING * scale)
        cursor, block, letters = QTextCursor(text), QTextBlockFormat(), QTextCharFormat()
        block.setAlignment(Qt.AlignmentFlag.AlignCenter)
        cursor.setBlockFormat(block)
        letters.setFont(theme.font(HEADLINE * scale, bold=True))
        letters.setForeground(banner.color)
        headline, room = banner.headline, widest - 2 * PADDING * scale
        if QFontMetricsF(letters.font()).horizontalAdvance(headline) > room:
            headline = headline.replace(": ", ":\N{LINE SEPARATOR}", 1)
        metrics = QFontMetricsF(letters.font())
        longest = max(map(metrics.horizontalAdvance, headline.split()), default=0) * SLACK
        if longest > room > 0:  # smaller letters, and not a broken word
            letters.setFont(theme.font(int(HEADLINE * scale * room / longest), bold=True))
        cursor.insertText(headline, letters)
        letters.setFont(theme.font(LINE * scale))
        letters.setForeground(theme.TEXT)
        block.setTopMargin(LINE * scale * 0.55)
        for line in banner.lines:
            cursor.insertBlock(block, letters)
            cursor.insertText(line.replace(" – ", UNBROKEN_DASH))
        text.setTextWidth(widest)
        text.setTextWidth(min(widest, text.idealWidth() + 2 * PADDING * scale))
        self.update()
        return text.size().toSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        with theme.smooth_painter(self) as painter:
            painter.setPen(theme.pen(self._color, 1.5))
            painter.setBrush(theme.NIGHT)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 10, 10)
            painter.translate((self.width() - self._text.textWidth()) / 2, 0)
            self._text.drawContents(painter)
