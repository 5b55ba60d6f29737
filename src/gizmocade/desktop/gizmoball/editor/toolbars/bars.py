"""The strips above and below the board."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QMenuBar, QSizePolicy, QToolButton, QWidget

from gizmocade.core.text import counted, printable
from gizmocade.desktop.gizmoball.editor.canvas.widget import Canvas
from gizmocade.desktop.gizmoball.editor.editing import picking
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import label

PLACE_WIDTH = 200  # px, for what the pointer is on and where it is
NAME_SHARE = 0.6  # of that
USUAL_SIZE = 1280, 720  # px, beyond which the panels grow with the window
GROWTH = 0.65  # as a share of the window's
FIRST_ADVICE = "Pick a tool, and click or drag on the board. For pinball, start with Launch lane."


def unit_for(screen: QWidget) -> float:
    """How many times their size in a small window the panels should be."""
    larger = min(screen.width() / USUAL_SIZE[0], screen.height() / USUAL_SIZE[1])
    return round(1 + GROWTH * max(larger - 1, 0), 1)


class TopBar(QWidget):
    """The menus, and buttons for the commands that are used most."""

    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self._state = state
        self.menus = QMenuBar()
        self.menus.setNativeMenuBar(False)  # it belongs to this screen, not to the whole arcade
        self.menus.setAccessibleName("Menus")
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(6, 4, 12, 2)
        self._row.addWidget(self.menus, 1, Qt.AlignmentFlag.AlignVCenter)
        self.warnings = self._button("", "Select the wires and parts that are probably mistakes")
        self.warnings.setStyleSheet(f"color: {theme.RED.name()}")
        self.symmetry = self._button("Symmetry", "Repeat each edit on the other side (Y)")
        self.all_wires = self._button("All wires", "Show all wires, or only the selection’s (H)")
        self._row.addSpacing(16)
        self.undo, self.redo, self.run = map(self._button, ("Undo", "Redo", "▶ Run"))
        self.run.setStyleSheet(f"color: {theme.GREEN.name()}; font-weight: bold; padding: 4px 18px")
        self.symmetry.setCheckable(True)
        self.all_wires.setCheckable(True)
        state.modes_changed.connect(self.show_modes)
        state.warnings.changed.connect(self.show_modes)
        self.show_modes()

    def show_modes(self) -> None:
        state = self._state
        self.symmetry.setChecked(state.axis is not None)
        self.all_wires.setChecked(state.all_wires_shown)
        kinds = {"wire": len(state.warnings.messages), "part": len(state.warnings.of_parts)}
        counts = [counted(count, noun) for noun, count in kinds.items() if count]
        self.warnings.setText(f"{' and '.join(counts)} to check")
        self.warnings.setVisible(bool(counts))

    def _button(self, text: str, tip: str = "") -> QToolButton:
        button = QToolButton()
        button.setText(text)
        button.setToolTip(tip)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._row.addWidget(button)
        return button


class StatusBar(QWidget):
    """How to use the tool in hand, and what the pointer is on."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._canvas = canvas
        self._advice, self._place = label(role="muted"), label(role="muted")
        self._advice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._place.setAlignment(Qt.AlignmentFlag.AlignRight)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 2, 12, 4)
        row.addWidget(self._advice, 1)
        row.addWidget(self._place)
        canvas.pointed.connect(self._show_place)
        canvas.state.retooled.connect(self._show_advice)
        canvas.state.document.stepped.connect(self._show_advice)
        self._show_advice()

    def fit(self, unit: float) -> None:
        self.setStyleSheet(f"font-size: {round(13 * unit)}px")
        self._place.setFixedSize(round(PLACE_WIDTH * unit), round(18 * unit))

    def _show_advice(self) -> None:
        state = self._canvas.state
        advice = state.tool.advice
        if state.tool is state.usual_tool:
            if not (state.board.gizmo_count or state.board.part_count or state.board.ball_count):
                advice = FIRST_ADVICE
            elif self._canvas.wiring.partial and state.all_wires_shown:
                advice = "This board has so many wires that only the selection’s are drawn."
        self._advice.setText(advice)

    def _show_place(self) -> None:
        text = ""
        if pointer := self._canvas.state.pointer:
            thing = next(iter(picking.stack_at(self._canvas.state, pointer)), None)
            name = self._place.fontMetrics().elidedText(
                printable(thing.name) if thing else "",
                Qt.TextElideMode.ElideRight,
                round(NAME_SHARE * self._place.width()),
            )
            words = "Enter clicks" if self._canvas.cursor_shown else name
            text = "{}   {}, {}".format(words, *pointer.cell)
        self._place.setText(text)
