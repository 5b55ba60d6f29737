"""The strips above and below the board."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QMenuBar, QSizePolicy, QToolButton, QWidget

from gizmocade.core.text import printable
from gizmocade.desktop.gizmoball.editor.canvas.widget import Canvas
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import label

NAME_WIDTH = 130  # px, for what the pointer is on


class TopBar(QWidget):
    """The menus, and buttons for the commands that are used most."""

    def __init__(self) -> None:
        super().__init__()
        self.menus = QMenuBar()
        self.menus.setNativeMenuBar(False)  # it belongs to this screen, not to the whole arcade
        self.menus.setAccessibleName("Menus")
        self.undo, self.redo, self.run = buttons = QToolButton(), QToolButton(), QToolButton()
        self.run.setStyleSheet(f"color: {theme.GREEN.name()}; font-weight: bold; padding: 4px 18px")
        row = QHBoxLayout(self)
        row.setContentsMargins(6, 4, 12, 2)
        row.addWidget(self.menus, 1, Qt.AlignmentFlag.AlignVCenter)
        for button, text in zip(buttons, ("Undo", "Redo", "▶ Run"), strict=True):
            button.setText(text)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            row.addWidget(button)


class StatusBar(QWidget):
    """How to use the tool in hand, and what the pointer is on."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._canvas = canvas
        self._advice, self._place = label(role="muted"), label(role="muted")
        self._advice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._place.setFixedSize(NAME_WIDTH + 70, 18)
        self._place.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setStyleSheet("font-size: 13px")
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 2, 12, 4)
        row.addWidget(self._advice, 1)
        row.addWidget(self._place)
        canvas.pointed.connect(self._show_place)
        canvas.state.retooled.connect(self._show_advice)
        canvas.state.document.stepped.connect(self._show_advice)
        self._show_advice()

    def _show_advice(self) -> None:
        state = self._canvas.state
        advice = state.tool.advice
        if state.tool is state.usual_tool:
            if not (state.board.gizmo_count or state.board.ball_count):
                advice = "Pick a gizmo on the left, and click or drag on the board to place it."
            elif self._canvas.wiring.partial:
                advice = "This board has so many wires that only the selection’s are drawn."
        self._advice.setText(advice)

    def _show_place(self) -> None:
        text = ""
        if pointer := self._canvas.state.pointer:
            thing = self._canvas.board.thing_at(pointer.x, pointer.y)
            name = self._place.fontMetrics().elidedText(
                printable(thing.name) if thing else "", Qt.TextElideMode.ElideRight, NAME_WIDTH
            )
            words = "Enter clicks" if self._canvas.cursor_shown else name
            text = "{}   {}, {}".format(words, *pointer.cell)
        self._place.setText(text)
