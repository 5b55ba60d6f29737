"""The column of tools."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QVBoxLayout, QWidget

from gizmocade.desktop.gizmoball.editor.canvas import wiring
from gizmocade.desktop.gizmoball.editor.editing import tools
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState, Tool
from gizmocade.desktop.gizmoball.render import still
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import hints, theme

WIDTH = 168  # px
ICON = 26  # px

# Lines in a square of side 1.
GLYPHS = {
    tools.SelectTool: (
        theme.TEXT,
        [[(0.3, 0.14), (0.3, 0.8), (0.47, 0.62), (0.74, 0.62), (0.3, 0.14)]],
    ),
    tools.EraseTool: (
        theme.RED,
        [
            [(0.58, 0.2), (0.86, 0.48), (0.52, 0.82), (0.3, 0.82), (0.14, 0.64), (0.58, 0.2)],
            [(0.34, 0.44), (0.62, 0.72)],
        ],
    ),
    tools.WireTool: (
        wiring.COLOR,
        [[(0.18, 0.82), (0.82, 0.18)], [(0.5, 0.22), (0.82, 0.18), (0.78, 0.5)]],
    ),
    tools.KeyTool: (
        wiring.COLOR,
        [
            [(0.16, 0.2), (0.84, 0.2), (0.84, 0.8), (0.16, 0.8), (0.16, 0.2)],
            [(0.34, 0.54), (0.34, 0.64), (0.66, 0.64), (0.66, 0.54)],
        ],
    ),
}


class Palette(QWidget):
    def __init__(
        self, state: EditorState, offered: list[Tool], choose: Callable[[Tool], None]
    ) -> None:
        super().__init__()
        self._state = state
        self.buttons = [ToolButton(tool, choose) for tool in offered]
        self.setFixedWidth(WIDTH)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 6, 6, 6)
        column.setSpacing(1)
        for button in self.buttons:
            column.addWidget(button, 1)
        column.addStretch()
        state.retooled.connect(self._mark_tool)
        self._mark_tool()

    def _mark_tool(self) -> None:
        for button in self.buttons:
            button.setChecked(button.tool is self._state.tool)


class ToolButton(SafeOverrides, QAbstractButton):
    """It takes no focus: each has a key of its own, and the board keeps the arrows."""

    def __init__(self, tool: Tool, choose: Callable[[Tool], None]) -> None:
        super().__init__()
        self.tool = tool
        self.setText(tool.label)
        self.setToolTip(tool.advice)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setMinimumHeight(ICON)
        self.setMaximumHeight(40)
        self.clicked.connect(lambda: choose(tool))

    def sizeHint(self) -> QSize:
        return QSize(WIDTH, ICON)

    def nextCheckState(self) -> None:  # noqa: N802
        """The editor's state says which tool is in hand."""

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        middle = area.center().y()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.underMouse():
                painter.setPen(theme.CYAN if self.isChecked() else theme.EDGE)
                painter.setBrush(theme.PANEL)
                painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            painter.setPen(theme.TEXT)
            words = area.adjusted(ICON + 12, 0, 0, 0)
            painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, self.text())
            cap = QPointF(area.right() - 24, round(middle - 9))
            hints.draw_cap(painter, cap, self.tool.shortcut, theme.MUTED, 19)
            painter.translate(5, round(middle - ICON / 2))
            self._draw_icon(painter)

    def _draw_icon(self, painter: QPainter) -> None:
        if type(self.tool) not in GLYPHS:
            kind = self.tool.kind if isinstance(self.tool, tools.GizmoTool) else None
            painter.drawPixmap(0, 0, still.icon(kind, ICON, self.devicePixelRatioF()))
            return
        color, lines = GLYPHS[type(self.tool)]
        path = QPainterPath()
        for line in lines:
            path.addPolygon(QPolygonF([QPointF(x, y) * ICON for x, y in line]))
        painter.strokePath(path, theme.pen(color, 1.6))
