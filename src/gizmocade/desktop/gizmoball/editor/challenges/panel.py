"""Beside a challenge's board: its brief, its goals and its bin."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QSize, QSizeF, Qt
from PySide6.QtGui import QMouseEvent, QPixmap
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from gizmocade.core.text import printable
from gizmocade.desktop.gizmoball.editor.canvas.widget import Canvas
from gizmocade.desktop.gizmoball.editor.challenges import messages
from gizmocade.desktop.gizmoball.editor.challenges.tools import BinTool, PieceTool
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer
from gizmocade.desktop.gizmoball.editor.editing.state import Tool
from gizmocade.desktop.gizmoball.editor.toolbars.icons import icon_of
from gizmocade.desktop.gizmoball.render.camera import Camera
from gizmocade.desktop.gizmoball.render.still import draw_things
from gizmocade.desktop.gizmoball.stage.banner import Banner
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import label

WIDTH = 290  # px, in a small window
ICON_SIDE = 34  # px


class ChallengePanel(QScrollArea):
    def __init__(
        self, canvas: Canvas, tools: Sequence[BinTool], choose: Callable[[Tool], None]
    ) -> None:
        super().__init__(widgetResizable=True)
        self._state, self._terms = canvas.state, canvas.board.settings.terms
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.goals = [label(wrap=True) for _ in self._terms.goals]
        self.buttons = [BinButton(tool, canvas, choose) for tool in tools]
        self._clock = label(role="muted")
        self._brief = label(printable(canvas.board.settings.description), wrap=True)
        self.verdict = label(wrap=True)
        self.verdict.hide()
        self.setWidget(content := QWidget())
        column = QVBoxLayout(content)
        column.setContentsMargins(16, 12, 4, 4)
        column.addWidget(self.verdict)
        column.addWidget(self._brief)
        hazards = (
            label(f"✕  {line}", "error", wrap=True)
            for line in messages.hazard_lines(self._terms.hazards)
        )
        for title, rows in (("GOAL", [*self.goals, *hazards, self._clock]), ("BIN", self.buttons)):
            column.addSpacing(10)
            for row in (label(title, "section"), *rows):
                column.addWidget(row)
        column.addStretch()
        self._state.retooled.connect(self.show_bin)
        self.show_bin()

    def fit(self, unit: float) -> None:
        self.setFixedWidth(round(WIDTH * unit))
        self.setStyleSheet(
            f"QWidget {{ font-size: {round(15 * unit)}px; }}"
            f"QLabel[role=section] {{ font-size: {round(12 * unit)}px; }}"
            f"QLabel[role=met] {{ color: {theme.GREEN.name()}; }}"
        )
        for button in self.buttons:
            side = round(ICON_SIDE * unit)
            button.setIconSize(QSize(side, side))
            button.setIcon(_icon_of(button.tool, side, self.devicePixelRatioF()))

    def show_bin(self) -> None:
        for button in self.buttons:
            tool = button.tool
            ball = tool.ball if isinstance(tool, PieceTool) else None
            mass = f", mass {ball.mass:g}" if ball else ""
            button.setText(f"  {tool.label}{mass}  × {tool.left}".replace("&", "&&"))
            button.setEnabled(tool.left > 0)
            button.setChecked(tool is self._state.tool)

    def show_verdict(self, banner: Banner | None) -> None:
        """In place of the brief, since a card on the board would hide what happened."""
        self._brief.setVisible(not banner)
        self.verdict.setVisible(bool(banner))
        if banner:
            color = banner.color.name()
            self.verdict.setText("\n".join([banner.headline.upper(), *banner.lines]))
            self.verdict.setStyleSheet(
                f"color: {color}; font-weight: bold; background: {theme.PANEL.name()};"
                f"border: 2px solid {color}; border-radius: 10px; padding: 10px"
            )
            self.verticalScrollBar().setValue(0)

    def show_run(self, counts: Sequence[int] = (), time: float | None = None) -> None:
        """How a run stands, or with no arguments that there is none."""
        terms = self._terms
        counts = counts or [0] * len(terms.goals)
        for row, goal, count in zip(self.goals, terms.goals, counts, strict=True):
            met = count == goal.times
            if row.text() != (text := f"{'✓' if met else '○'}  {messages.goal_words(goal, count)}"):
                row.setText(text)
                row.setProperty("role", "met" if met else "")
                row.style().polish(row)
        left = "" if time is None else f", {max(terms.seconds - time, 0):.0f} left"
        self._clock.setText(f"Within {terms.seconds:g} seconds{left}")


def _icon_of(tool: BinTool, side: int, ratio: float) -> QPixmap:
    """A ball has its own colour, and is larger the heavier it is."""
    if not (isinstance(tool, PieceTool) and tool.ball):
        return icon_of(tool, side, ratio)
    image, middle = theme.blank_pixmap(QSizeF(side, side), ratio), round(side * ratio / 2)
    radius = min(max(0.26 * tool.ball.mass ** (1 / 6), 0.14), 0.42)
    with theme.smooth_painter(image) as painter:
        draw_things(painter, Camera(side * ratio, middle, middle, ratio), [tool.ball], None, radius)
    return image


class BinButton(SafeOverrides, QToolButton):
    """A press takes its tool in hand, and a piece can be dragged from it onto the board."""

    def __init__(self, tool: BinTool, canvas: Canvas, choose: Callable[[Tool], None]) -> None:
        super().__init__()
        self.tool, self._canvas = tool, canvas
        self.setToolTip(f"{tool.advice} ({tool.shortcut})" if tool.shortcut else tool.advice)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.pressed.connect(lambda: choose(tool))

    def nextCheckState(self) -> None:  # noqa: N802
        """The editor's state says which tool is in hand."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self._canvas.state.point(self._pointer_at(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if pointer := self._pointer_at(event):
            self._canvas.state.press(pointer)
            self._canvas.state.release(pointer)

    def _pointer_at(self, event: QMouseEvent) -> Pointer | None:
        """On the board, if a piece is being carried there."""
        canvas = self._canvas
        at: QPointF = canvas.mapFromGlobal(event.globalPosition())
        carrying = isinstance(self.tool, PieceTool) and canvas.state.tool is self.tool
        if not (carrying and canvas.isVisible() and canvas.rect().contains(at.toPoint())):
            return None
        return Pointer(*canvas.camera.to_board(at), canvas.camera.scale)
