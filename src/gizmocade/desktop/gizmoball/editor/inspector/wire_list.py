"""The inspector's list of wires, from things and from keys, and what is wrong with them."""

import itertools

from PySide6.QtWidgets import QVBoxLayout, QWidget

from gizmocade.core.text import printable, sentence
from gizmocade.desktop.gizmoball.editor.canvas.wiring import WARNING
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.gizmoball.editor.inspector.wire_table import WireTable
from gizmocade.desktop.ui.widgets import label
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball, Thing
from gizmocade.gizmoball.model.wires import Connection, Wire

MOST_THINGS = 30  # a larger selection gets no list
MOST_ROWS = 200
MOST_WARNINGS = 3


class WireList(QWidget):
    """The wires of the selection, or with none those of the outer walls."""

    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self._state = state
        self._heading = label(role="section")
        self._advice = label(role="muted", wrap=True)
        self._warning_heading = label("TO CHECK", "section")
        self.warning = label(wrap=True)
        self.warning.setStyleSheet(f"color: {WARNING.name()}; padding-bottom: 6px")
        self.table = WireTable(state)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 8, 0, 0)
        column.addWidget(self._warning_heading)
        column.addWidget(self.warning)
        column.addWidget(self._heading)
        column.addWidget(self._advice)
        column.addWidget(self.table, 1)
        column.addStretch()

    def refresh(self) -> None:
        state = self._state
        many = len(state.things) > MOST_THINGS
        names = [] if many else [each.name for each in state.things if _takes_wires(each)]
        wires: set[Wire] = set(state.wires)
        if not (state.things or wires):
            names = [OUTER_WALLS]
        wires = wires.union(*map(state.board.wires_of, names))
        # Keys first, so that both halves of one are in. Putting thousands in order would be slow.
        listed = sorted(wires, key=lambda wire: isinstance(wire, Connection))[:MOST_ROWS]
        self.table.display(state.board.in_order(listed) if listed else [])
        self.table.setVisible(bool(wires))
        warnings = dict.fromkeys(filter(None, map(state.warnings.of_parts.get, sorted(names))))
        warnings |= dict.fromkeys(filter(None, map(state.warnings.messages.get, listed)))
        first_few = itertools.islice(warnings, MOST_WARNINGS)
        self.warning.setText("\n\n".join(f"{sentence(printable(text))}." for text in first_few))
        self.warning.setVisible(bool(warnings))
        self._warning_heading.setVisible(bool(warnings))

        walls = names == [OUTER_WALLS]
        self._heading.setText("OUTER WALLS" if walls else "WIRES")
        self._heading.setVisible(bool(names or wires))
        if len(wires) > MOST_ROWS:
            advice = f"{MOST_ROWS} of {len(wires):,}. Select the other end to see the rest."
        elif names and not wires:
            advice = (
                "They trigger nothing yet."
                if walls
                else "None yet.\nW draws a wire, K binds a key."
            )
        else:
            advice = ""
        self._advice.setText(advice)
        self._advice.setVisible(bool(advice))


def _takes_wires(thing: Thing) -> bool:
    return not isinstance(thing, Ball) and bool(thing.kind.events or thing.kind.actions)
