"""Menus of rows that work alike by keyboard, mouse and gamepad."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QCursor,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from gizmocade.core.text import printable
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import Heading, label

if TYPE_CHECKING:
    from gizmocade.desktop.shell.window import Window

ROW_HEIGHT = 32  # px, in the smallest window; the whole menu grows from there
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
SMALLEST = QSize(900, 480)


class Row(QWidget):
    """A name and a value. With `change`, ← and → step through values; with `press`, it acts."""

    focused = Signal()

    def __init__(
        self,
        name: str,
        about: str,
        value: Callable[[], str] = str,
        *,
        change: Callable[[int], object] | None = None,
        press: Callable[[], object] | None = None,
        color: QColor = theme.TEXT,
    ) -> None:
        super().__init__()
        self.name, self.about, self.value = name, about, value
        self._change, self._press, self._color = change, press, color
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)
        self._pointer_when_shown = QCursor.pos()

    def refresh(self) -> None:
        self.setAccessibleName(f"{self.name}: {self.value()}" if self.value() else self.name)
        self.setAccessibleDescription(self.about)
        self.update()

    def activate(self, step: int = 1) -> None:
        if self._change:
            self._change(step)
        elif self._press:
            self._press()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        if event.key() in steps and self._change:
            self.activate(steps[event.key()])
        elif event.key() in ENTER:
            if not event.isAutoRepeat():
                self.activate()
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # Qt also reports a move when a menu opens under a pointer that is lying still.
        if event.globalPosition().toPoint() != self._pointer_when_shown:
            self.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._pointer_when_shown = QCursor.pos()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        box = self._value_box()
        on_left_arrow = abs(event.position().x() - box.left()) < self.height()
        self.activate(-1 if on_left_arrow or event.button() is Qt.MouseButton.RightButton else 1)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focused.emit()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        align, unit, lit = Qt.AlignmentFlag, self.height() / ROW_HEIGHT, self.hasFocus()
        plate, box = QRectF(self.rect()).adjusted(1, 1, -1, -1), self._value_box()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            painter.setPen(theme.pen(theme.CYAN if lit else theme.GRID, 1.5 if lit else 1))
            painter.setBrush(theme.mixed(theme.PANEL, theme.CYAN, 0.1 * lit))
            painter.drawRoundedRect(plate, 6 * unit, 6 * unit)
            painter.setPen(self._color)
            painter.setFont(theme.font(13 * unit, bold=self._color != theme.TEXT))
            painter.drawText(plate.adjusted(11 * unit, 0, 0, 0), align.AlignVCenter, self.name)
            painter.setFont(theme.font(13 * unit))
            painter.setPen(theme.CYAN if lit else theme.MUTED)
            room = round(box.width() - 22 * unit * bool(self._change))
            value = painter.fontMetrics().elidedText(
                printable(self.value()), Qt.TextElideMode.ElideMiddle, room
            )
            side = align.AlignHCenter if self._change else align.AlignRight
            painter.drawText(box, align.AlignVCenter | side, value)
            if self._change:
                painter.setFont(theme.font(18 * unit, bold=True))
                arrows = box.translated(0, -1.5 * unit)
                painter.drawText(arrows, align.AlignVCenter | align.AlignLeft, "‹")
                painter.drawText(arrows, align.AlignVCenter | align.AlignRight, "›")

    def _value_box(self) -> QRectF:
        left = self.width() * 0.33
        return QRectF(left, 0, self.width() - left - self.height() / 3, self.height())


Column = Sequence[Row | QWidget | str]  # a string is a section's title


class Menu(Screen):
    """A heading, columns of rows, and a line about the row that has the focus."""

    def __init__(self, arcade: "Window", title: str, heading: str) -> None:
        super().__init__(arcade, title)
        self.rows: list[Row] = []
        self.about = label(role="muted", wrap=True)
        self.about.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.about.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._heading = Heading(heading, theme.CYAN)
        self._titles: list[QLabel] = []
        self._columns = QHBoxLayout()
        self._page = QVBoxLayout(self)
        self._page.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._page.addStretch()
        self._page.addWidget(self._heading)
        self._page.addLayout(self._columns)
        self._page.addWidget(self.about)
        self._page.addStretch()

    def add_column(self, items: Column) -> None:
        column = QVBoxLayout()
        column.setSpacing(2)
        for item in items:
            if isinstance(item, str):
                title = label(item.upper(), "section")
                title.setAlignment(Qt.AlignmentFlag.AlignBottom)
                self._titles.append(title)
                column.addWidget(title)
                continue
            column.addWidget(item, 1)
            if isinstance(item, Row):
                self.rows.append(item)
                item.focused.connect(self.explain_row)
        column.addStretch()
        self._columns.addLayout(column, 1)

    def say(self, message: str, *, error: bool = False) -> None:
        self.about.setStyleSheet(f"color: {(theme.ORANGE if error else theme.MUTED).name()}")
        self.about.setText(printable(message))

    def explain_row(self) -> None:
        """Say what the focused row does, in place of any error."""
        if isinstance(row := self.focusWidget(), Row):
            self.say(row.about)

    def refresh(self) -> None:
        for row in self.rows:
            row.refresh()

    def shown(self) -> None:
        if self.focusWidget() not in self.rows:
            self.rows[0].setFocus()
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Down)
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._cross_over(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, next: bool) -> bool:  # noqa: N802 (Qt's name)
        rows = self._usable_rows()
        here = self.focusWidget()
        place = rows.index(here) + (1 if next else -1) if here in rows else 0
        rows[place % len(rows)].setFocus()
        return True

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # the rows follow the window, so they must not hold it open

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = min(self.width() / SMALLEST.width(), self.height() / SMALLEST.height())
        unit = 1 + (unit - 1) * 0.8  # a large window also gets more air
        margin = max(0, round((self.width() - (SMALLEST.width() - 40) * unit) / 2))
        self._page.setContentsMargins(margin, 0, margin, 0)
        self._columns.setSpacing(round(16 * unit))
        self._heading.setFixedHeight(round(50 * unit))
        self.about.setFixedHeight(round(44 * unit))
        self.about.setFont(theme.font(13 * unit))
        for title in self._titles:
            title.setFixedHeight(round(25 * unit))
            title.setStyleSheet(f"font-size: {round(11 * unit)}px; padding-bottom: 3px")
        for row in self.rows:
            row.setFixedHeight(round(ROW_HEIGHT * unit))

    def _usable_rows(self) -> list[Row]:
        return [row for row in self.rows if row.isEnabled() and not row.isHidden()]

    def _cross_over(self, direction: int) -> None:
        """To the nearest row in a column on that side."""
        here = self.focusWidget()
        beside = [row for row in self._usable_rows() if (row.x() - here.x()) * direction > 0]
        if beside:
            min(beside, key=lambda row: (row.pos() - here.pos()).manhattanLength()).setFocus()
