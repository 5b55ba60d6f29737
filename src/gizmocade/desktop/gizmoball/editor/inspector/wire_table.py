"""Wires as rows: where each comes from and when, and what it leads to and does there."""

import html
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from gizmocade.core.controls import Control
from gizmocade.core.text import printable
from gizmocade.desktop.gizmoball.editor import commands
from gizmocade.desktop.gizmoball.editor.canvas.wiring import WARNING
from gizmocade.desktop.gizmoball.editor.editing import wire_choices
from gizmocade.desktop.gizmoball.editor.editing.pointer import Preview
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.gizmoball.editor.signal_menus import offer
from gizmocade.desktop.input.keyboard import moves_in_list
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.edits import Batch, Connect, Disconnect
from gizmocade.gizmoball.model.keys import key_name
from gizmocade.gizmoball.model.wires import Connection, KeyConnection, Wire

WHEN, DOES, REMOVE = range(3)
MENU_MARK = " ▾"
Index = QModelIndex | QPersistentModelIndex


class WireRow(NamedTuple):
    """A connection, or every wire by which one key asks one action of one thing."""

    source: str
    target: str
    when: str
    does: str
    wires: frozenset[Wire]
    warned: bool

    @property
    def text(self) -> str:
        return f"{self.source} → {self.target}"


class WireTable(SafeOverrides, QTreeWidget):
    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self._state = state
        self.rows: list[WireRow] = []
        self.setAccessibleName("Wires")
        self.setAccessibleDescription(
            "Delete removes one. Space changes when it triggers, and Enter what it does."
        )
        self.setItemDelegate(TwoLineCell(self))
        self.setColumnCount(3)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setMouseTracking(True)
        self.setMinimumHeight(124)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(10)
        for column in (WHEN, DOES):
            self.header().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self.setColumnWidth(REMOVE, 24)
        self.clicked.connect(lambda index: self._act(index.row(), index.column()))
        self.entered.connect(self._light_up)

    def display(self, wires: list[Wire]) -> None:
        groups: dict[object, list[Wire]] = {}
        for wire in wires:
            groups.setdefault(_sameness(wire), []).append(wire)
        rows = [_row(self._state, group) for group in groups.values()]
        if rows == self.rows:
            return
        self.rows, current = rows, self.currentIndex().row()
        self.clear()
        self.addTopLevelItems([_item(row) for row in rows])
        self.setCurrentIndex(self.model().index(min(current, len(rows) - 1), WHEN))

    def controls(self) -> list[Control]:
        """While the list has the focus, these keys are for its row and not for the gizmo."""
        act, focused = partial(self._act, self.currentIndex().row()), self.hasFocus()
        keys = ("Remove", REMOVE, "Del Backspace"), ("When", WHEN, "Space"), ("Does", DOES, "Enter")
        return [
            Control(meaning, partial(act, column), key, listed=False, enabled=focused)
            for meaning, column, key in keys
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
        if number < 0 or not all(map(self._state.board.has_wire, self.rows[number].wires)):
            return
        row, board = self.rows[number], self._state.board
        first = next(iter(row.wires))
        if column == REMOVE:
            self._state.do("Disconnect", Disconnect(row.wires))
        elif not (row.when if column == WHEN else row.does).endswith(MENU_MARK):
            return
        elif column == DOES:
            actions = wire_choices.actions_for(board, first)
            self._offer(number, DOES, "Do", actions, lambda w, name: w._replace(action=name))
        elif isinstance(first, Connection):
            events = wire_choices.events_of(board, [first.producer])
            self._offer(number, WHEN, "When", events, lambda w, name: w._replace(event=name))
        else:
            choices = list(commands.EDGES)
            edges = choices[(choices.index(_edges(row.wires)) + 1) % len(choices)]
            self._rewire(row, [first._replace(down=down) for down in edges])

    def _offer(
        self,
        number: int,
        column: int,
        title: str,
        choices: wire_choices.Choices,
        changed: Callable[[Wire, str | None], Wire],
    ) -> None:
        row, cell = self.rows[number], self.visualRect(self.model().index(number, column))

        def pick(name: str | None) -> None:
            self._rewire(row, [changed(wire, name) for wire in row.wires])

        offer(self, self.viewport().mapToGlobal(cell.bottomLeft()), title, choices, pick)

    def _rewire(self, row: WireRow, wires: list[Wire]) -> None:
        state, others = self._state, self._state.wires - row.wires
        selected = others != state.wires
        if state.do("Change wire", Batch([Disconnect(row.wires), Connect(wires)])) and selected:
            state.select(state.names, others | {state.board.as_held(wire, {}) for wire in wires})


class TwoLineCell(SafeOverrides, QStyledItemDelegate):
    """A name, over an event or an action. One that can be changed stands out."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 2 * option.fontMetrics.height() + 6)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if option.state & QStyle.StateFlag.State_HasFocus:
            painter.fillRect(option.rect, theme.EDGE)
        painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), theme.GRID)
        area, metrics = option.rect.adjusted(5, 2, -1, -4), option.fontMetrics
        name, _, signal = index.data().partition("\n")
        flags = Qt.AlignmentFlag
        painter.setPen(index.data(Qt.ItemDataRole.ForegroundRole).color())
        name = metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, area.width())
        painter.drawText(area, flags.AlignTop if signal else flags.AlignVCenter, name)
        painter.setPen(theme.CYAN if signal.endswith(MENU_MARK) else theme.MUTED)
        painter.drawText(area, flags.AlignBottom, signal)


def _sameness(wire: Wire) -> object:
    return wire if isinstance(wire, Connection) else (wire.code, wire.consumer, wire.action)


def _edges(wires: frozenset[Wire]) -> frozenset[bool]:
    return frozenset(wire.down for wire in wires if isinstance(wire, KeyConnection))


def _row(state: EditorState, wires: list[Wire]) -> WireRow:
    board, first = state.board, wires[0]
    does = board.action_of(first) + MENU_MARK * (len(board.wired(first.consumer).kind.actions) > 1)
    if isinstance(first, Connection):
        events = wire_choices.events_of(board, [first.producer])
        source, when = first.producer, board.event_of(first) + MENU_MARK * (len(events) > 1)
    elif board.is_held(first):
        source, when = f"[{key_name(first.code)}]", "held"
    else:
        source = f"[{key_name(first.code)}]"
        when = commands.EDGES[_edges(frozenset(wires))] + MENU_MARK
    warned = first in state.warnings.messages
    return WireRow(
        printable(source), printable(first.consumer), when, does, frozenset(wires), warned
    )


def _item(row: WireRow) -> QTreeWidgetItem:
    item = QTreeWidgetItem([f"{row.source}\n{row.when}", f"→ {row.target}\n{row.does}", "✕"])
    for column in (WHEN, DOES):
        item.setForeground(column, WARNING if row.warned else theme.TEXT)
        item.setToolTip(column, f"<nobr>{html.escape(row.text)}</nobr>")  # the row may cut it short
    item.setForeground(REMOVE, theme.RED)
    item.setToolTip(REMOVE, "Remove")
    return item
