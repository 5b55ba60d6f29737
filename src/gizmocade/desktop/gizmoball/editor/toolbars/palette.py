"""The tools, in titled groups. All of them show at once, at any size of window."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from gizmocade.desktop.gizmoball.editor.editing.state import EditorState, Tool
from gizmocade.desktop.gizmoball.editor.toolbars.icons import icon_of
from gizmocade.desktop.gizmoball.editor.tools.catalog import ToolGroup
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme

# In px, in a small window.
COLUMN_WIDTHS = {2: 124, 3: 104}
TEXT_SIZES = {2: 13, 3: 11}
TALLEST_ROW = 32
TWO_COLUMN_ROW = 22  # if rows would be lower than this in two columns, there are three
MARGIN = 5
TITLE = 0.8  # of a row's height
MIDDLE = Qt.AlignmentFlag.AlignVCenter


class Palette(SafeOverrides, QWidget):
    def __init__(
        self, state: EditorState, groups: list[ToolGroup], choose: Callable[[Tool], None]
    ) -> None:
        super().__init__()
        self._state, self._groups = state, groups
        self._unit = 1.0
        self._titles: list[tuple[QRectF, ToolGroup]] = []
        self.buttons = [ToolButton(tool, choose, self) for each in groups for tool in each.tools]
        state.retooled.connect(self._mark_tool)
        self._mark_tool()

    def fit(self, unit: float) -> None:
        self._unit = unit
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(theme.font(10 * self._unit, bold=True))
            for area, group in self._titles:
                painter.setPen(theme.CYAN)
                title = painter.drawText(area, MIDDLE, group.title.upper())
                painter.setPen(theme.MUTED)
                key = painter.drawText(area, MIDDLE | Qt.AlignmentFlag.AlignRight, group.key)
                gap = key.left() - title.right() - 16
                painter.fillRect(QRectF(title.right() + 8, area.center().y(), gap, 1), theme.EDGE)

    def _row_height(self, columns: int) -> float:
        rows = sum(math.ceil(len(g.tools) / columns) + TITLE * bool(g.title) for g in self._groups)
        return min((self.height() - MARGIN) / rows, TALLEST_ROW * self._unit)

    def _lay_out(self) -> None:
        unit = self._unit
        columns = 2 if self._row_height(2) >= TWO_COLUMN_ROW * unit else 3
        width, height = round(COLUMN_WIDTHS[columns] * unit), self._row_height(columns)
        self.setFixedWidth(columns * width + MARGIN)
        self._titles, buttons, top = [], iter(self.buttons), 2.0
        for group in self._groups:
            if group.title:
                area = QRectF(MARGIN + 3, top + 1, columns * width - 8, TITLE * height)
                self._titles.append((area, group))
                top += TITLE * height
            for place in range(len(group.tools)):
                row, column = divmod(place, columns)
                button = next(buttons)
                button.text_size = TEXT_SIZES[columns] * unit
                x, y = MARGIN + column * width, round(top + row * height)
                button.setGeometry(x, y, width, int(height))
            top += math.ceil(len(group.tools) / columns) * height
        self.update()

    def _mark_tool(self) -> None:
        for button in self.buttons:
            button.setChecked(button.tool is self._state.tool)


class ToolButton(SafeOverrides, QAbstractButton):
    """A tool's button. It takes no focus: a key reaches each, and the board keeps the arrows."""

    def __init__(self, tool: Tool, choose: Callable[[Tool], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.tool = tool
        self.text_size = 13.0
        self._icon = QPixmap()
        self.setText(tool.label)
        self.setToolTip(f"{tool.advice} ({tool.shortcut})" if tool.shortcut else tool.advice)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: choose(tool))

    def sizeHint(self) -> QSize:
        return QSize(COLUMN_WIDTHS[2], TALLEST_ROW)

    def nextCheckState(self) -> None:  # noqa: N802
        """The editor's state says which tool is in hand."""

    def paintEvent(self, event: QPaintEvent) -> None:
        area, ratio = QRectF(self.rect()), self.devicePixelRatioF()
        side = max(min(self.height() - 2, round(1.8 * self.text_size)), 1)
        if self._icon.width() != round(side * ratio):
            self._icon = icon_of(self.tool, side, ratio)
        with theme.smooth_painter(self) as painter:
            if self.isChecked() or self.underMouse():
                painter.setPen(theme.CYAN if self.isChecked() else theme.EDGE)
                painter.setBrush(theme.PANEL)
                painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
            painter.drawPixmap(2, (self.height() - side) // 2, self._icon)
            words = area.adjusted(side + self.text_size / 2, 0, 0, 0)
            painter.setFont(theme.font(self.text_size))
            painter.setPen(theme.TEXT)
            words.setLeft(painter.drawText(words, MIDDLE, self.text()).right() + self.text_size / 3)
            painter.setFont(theme.font(self.text_size * 0.8, bold=True))
            painter.setPen(theme.faded(theme.MUTED, 0.7))
            painter.drawText(words, MIDDLE, self.tool.shortcut)
