"""The inspector's list of wires, from gizmos and from keys."""

import html
import itertools
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from gizmocade.core.controls import Control
from gizmocade.core.text import printable
from gizmocade.desktop.gizmoball.editor.editing import commands
from gizmocade.desktop.gizmoball.editor.editing.pointer import Preview
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.input.keyboard import moves_in_list
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import label
from gizmocade.gizmoball.edits import Disconnect
from gizmocade.gizmoball.model.keys import key_name
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Connection, KeyConnection, Wire

MOST_THINGS = 30  # a larger selection gets no list
MOST_ROWS = 200
WHAT, WHEN, REMOVE = range(3)


class Row(NamedTuple):
    """A connection, or every wire from one key to one gizmo."""

    text: str
    wires: frozenset[Wire]

    @property
    def edges(self) -> frozenset[bool]:
        return frozenset(wire.down for wire in self.wires if isinstance(wire, KeyConnection))


class WireList(QWidget):
    """The wires of the selection, or with none those of the outer walls."""

    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self._state = state
        self._heading = label(role="section")
        self._advice = label(role="muted", wrap=True)
        self.table = Table(state)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 8, 0, 0)
        column.addWidget(self._heading)
        column.addWidget(self._advice)
        column.addWidget(self.table, 1)
        column.addStretch()

    def refresh(self) -> None:
        state = self._state
        many = len(state.things) > MOST_THINGS
        names = [] if many else [gizmo.name for gizmo in state.gizmos]
        wires: set[Wire] = set(state.wires)
        if not (state.things or wires):
            names = [OUTER_WALLS]
        wires = wires.union(*map(state.board.wires_of, names))
        # Keys first, so that both halves of one are in. Putting thousands in order would be slow.
        listed = sorted(wires, key=lambda wire: isinstance(wire, Connection))[:MOST_ROWS]
        self.table.display(_rows(state.board.in_order(listed)))
        self.table.setVisible(bool(wires))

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


class Table(SafeOverrides, QTreeWidget):
    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self._state = state
        self.rows: list[Row] = []
        self.setAccessibleName("Wires")
        self.setAccessibleDescription("Delete removes one. Space changes when a key triggers.")
        self.setStyleSheet(f"Table::item:focus {{ background: {theme.EDGE.name()}; }}")
        self.setColumnCount(3)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setMouseTracking(True)
        self.setMinimumHeight(60)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(10)
        self.header().setSectionResizeMode(WHAT, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(WHEN, 48)
        self.setColumnWidth(REMOVE, 22)
        self.clicked.connect(lambda index: self._act(index.row(), index.column()))
        self.entered.connect(self._light_up)

    def display(self, rows: list[Row]) -> None:
        if rows == self.rows:
            return
        self.rows, current = rows, self.currentIndex().row()
        self.clear()
        self.addTopLevelItems([_item(row) for row in rows])
        self.setCurrentIndex(self.model().index(min(current, len(rows) - 1), WHAT))

    def controls(self) -> list[Control]:
        """While the list has the focus, these keys are for its row and not for the gizmo."""
        act, focused = partial(self._act, self.currentIndex().row()), self.hasFocus()
        return [
            Control("Remove", partial(act, REMOVE), "Del Backspace", listed=False, enabled=focused),
            Control("Change", partial(act, WHEN), "Space", listed=False, enabled=focused),
        ]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if moves_in_list(event):
            super().keyPressEvent(event)
            self._light_up(self.currentIndex())
        else:
            event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        self._state.show(Preview())

    def _light_up(self, index: QModelIndex) -> None:
        if index.isValid():
            self._state.show(Preview(wires=self.rows[index.row()].wires))

    def _act(self, number: int, column: int) -> None:
        if number < 0:
            return
        row, state = self.rows[number], self._state
        first = next(iter(row.wires))
        if column == REMOVE:
            state.do("Disconnect", Disconnect(row.wires))
        elif column == WHEN and isinstance(first, KeyConnection):
            choices = list(commands.EDGES)
            edges = choices[(choices.index(row.edges) + 1) % len(choices)]
            state.do("Bind key", commands.binding([first.consumer], first.code, edges))
            if state.wires:
                state.select(wires=[first._replace(down=down) for down in edges])


def _rows(wires: list[Wire]) -> list[Row]:
    groups = itertools.groupby(wires, _describe)
    return [Row(printable(text), frozenset(group)) for text, group in groups]


def _describe(wire: Wire) -> str:
    if isinstance(wire, Connection):
        return f"{wire.producer} → {wire.consumer}"
    return f"[{key_name(wire.code)}] → {wire.consumer}"


def _item(row: Row) -> QTreeWidgetItem:
    item = QTreeWidgetItem([row.text, commands.EDGES.get(row.edges, ""), "✕"])
    item.setForeground(WHEN, theme.CYAN)
    item.setForeground(REMOVE, theme.RED)
    item.setToolTip(WHAT, f"<nobr>{html.escape(row.text)}</nobr>")  # the row may cut it short
    item.setToolTip(REMOVE, "Remove")
    if row.edges:
        item.setToolTip(WHEN, "Click to change: as the key goes down, as it comes up, or both")
    return item
