"""A grid of boards, each on a card with its picture."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    QSizeF,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import (
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QResizeEvent,
)
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from gizmocade.core.storage import Store
from gizmocade.desktop.gizmoball import KERNELS
from gizmocade.desktop.gizmoball.gallery.card import Card, Source
from gizmocade.desktop.input.keyboard import moves_in_list
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.shell.warmup import warm_up
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.scaled import enlargement
from gizmocade.gizmoball.session.kept import Kept

GAP = 8  # px around a card
PADDING = 8
CAPTION_HEIGHT = 82  # a title and three lines
NARROWEST_CARD = 250  # on which those lines hold any bundled description
MOST_WORDS = 60  # that could fit on a card


class CardGrid(SafeOverrides, QListWidget):
    """Reads its boards one at a time, and only while it is looked at.

    The physics loads only after them, since its thread would slow each card many times over.
    """

    current_loaded = Signal()

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.cards: list[Card] = []
        self.kept: list[Kept] = []
        self._store = store
        self._loader = QTimer(self, singleShot=True, interval=0)
        self._loader.timeout.connect(self._load_next)
        self.setAccessibleName("Boards")
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListWidget { border: 0; background: transparent; }")
        self.setItemDelegate(CardPainter(self))
        self.setMouseTracking(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def unit(self) -> float:
        """How much its words are enlarged."""
        return enlargement(self.window().size())

    @property
    def current(self) -> Source:
        return self.current_card.source

    @property
    def current_card(self) -> Card:
        return self.cards[self.currentRow()]

    def fill(self, sources: Sequence[Source]) -> None:
        """Show these boards as they are now: files and high scores may have changed."""
        current = self.current if self.cards else None
        known = {card.source: card for card in self.cards}
        self.cards = [known.get(source) or Card(source) for source in sources]
        self.clear()
        for card in self.cards:
            card.loaded = False
            self.addItem(card.title)
        self.setCurrentRow(sources.index(current) if current in sources else 0)
        self._arrange()

    def load_soon(self) -> None:
        self._loader.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if moves_in_list(event):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # Not on `entered`, which also comes when the keys scroll a card under a still pointer.
        if (index := self.indexAt(event.position().toPoint())).isValid():
            self._hover(index)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def _arrange(self) -> None:
        """Two rows fill the height, in as many columns as keep the pictures nearly square."""
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 4
        height = self.height() // 2 - 1
        width = max(NARROWEST_CARD * self.unit, (height - CAPTION_HEIGHT * self.unit) * 1.1)
        columns = max(1, room // round(width))
        self.setGridSize(QSize(room // columns, height))

    def _hover(self, index: QModelIndex) -> None:
        self.setAutoScroll(False)  # or the cards would slide away under the pointer
        self.setCurrentIndex(index)
        self.setAutoScroll(True)

    def _load_next(self) -> None:
        for row, card in enumerate(self.cards):
            if not card.loaded and self.isVisible():
                card.load(self._store, self.kept)
                self.item(row).setText(card.title)
                about = ". ".join([*(card.ribbon or ()), card.remark])
                self.item(row).setData(Qt.ItemDataRole.AccessibleDescriptionRole, about)
                if row == self.currentRow():
                    self.current_loaded.emit()
                self.update(self.indexFromItem(self.item(row)))
                self.load_soon()
                return
        warm_up(KERNELS)


class CardPainter(SafeOverrides, QStyledItemDelegate):
    def __init__(self, grid: CardGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return self._grid.gridSize()

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        grid = self._grid
        card = grid.cards[index.row()]
        if not card.loaded:
            grid.load_soon()
        current = index.row() == grid.currentRow()
        unit = grid.unit
        frame = QRectF(QPointF(), QSizeF(option.rect.size()) / unit).adjusted(GAP, GAP, -GAP, -GAP)
        outline = QPainterPath()
        outline.addRoundedRect(frame, 12, 12)
        painter.save()
        painter.translate(option.rect.topLeft())
        painter.scale(unit, unit)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(outline, theme.PANEL)
        if current and grid.hasFocus():
            theme.stroke_neon(painter, outline, theme.PINK, 2.5)
        else:
            painter.strokePath(outline, theme.pen(theme.PINK if current else theme.EDGE, 1))
        inside = frame.adjusted(PADDING, PADDING, -PADDING, -PADDING)
        picture = inside.adjusted(0, 0, 0, -CAPTION_HEIGHT + PADDING).toRect()
        painter.fillRect(picture, theme.NIGHT)
        ratio = grid.devicePixelRatio() * unit
        painter.drawPixmap(picture.topLeft(), card.picture(picture.size(), ratio))
        if ribbon := card.ribbon:
            _draw_ribbon(painter, QRectF(picture), *ribbon)
        _draw_caption(painter, inside.adjusted(2, picture.height() + 4, -2, 0), card)
        painter.restore()


def _draw_ribbon(painter: QPainter, picture: QRectF, headline: str, line: str) -> None:
    plate = QRectF(picture.left() + 4, picture.bottom() - 42, picture.width() - 8, 38)
    painter.setPen(theme.pen(theme.YELLOW, 1))
    painter.setBrush(theme.faded(theme.NIGHT, 0.9))
    painter.drawRoundedRect(plate, 7, 7)
    centre = Qt.AlignmentFlag.AlignCenter
    painter.setFont(theme.font(11, bold=True))
    painter.drawText(plate.adjusted(0, 3, 0, -18), centre, headline.upper())
    painter.setFont(theme.font(11))
    painter.setPen(theme.TEXT)
    room = int(plate.width()) - 6
    line = painter.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, room)
    painter.drawText(plate.adjusted(0, 18, 0, -3), centre, line)


def _draw_caption(painter: QPainter, box: QRectF, card: Card) -> None:
    line = QRectF(box.left(), box.top(), box.width(), 22)
    middle = Qt.AlignmentFlag.AlignVCenter
    if card.badge:
        painter.setFont(theme.font(12, bold=True))
        painter.setPen(theme.ORANGE)
        best = painter.drawText(line, middle | Qt.AlignmentFlag.AlignRight, card.badge)
        line.setRight(best.left() - 6)
    painter.setFont(theme.font(15, bold=True))
    painter.setPen(theme.TEXT)
    elide = Qt.TextElideMode.ElideRight
    painter.drawText(
        line, middle, painter.fontMetrics().elidedText(card.title, elide, int(line.width()))
    )
    painter.setFont(theme.font(12))
    painter.setPen(theme.MUTED)
    room = box.adjusted(0, line.height(), 0, 2)
    painter.drawText(room, Qt.TextFlag.TextWordWrap, fitted(card.remark, room))


def fitted(remark: str, room: QRectF) -> str:
    """As many of its words as there is room for."""
    metrics, words = QFontMetricsF(theme.font(12)), remark.split()[:MOST_WORDS]
    while (
        words
        and metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, remark).height() > room.height()
    ):
        words.pop()
        remark = " ".join(words) + "…"
    return remark
