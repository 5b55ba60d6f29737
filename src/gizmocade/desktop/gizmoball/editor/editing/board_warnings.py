"""The wires and parts that are probably mistakes, kept up to date as the board is edited."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QTimer, Signal

from gizmocade.desktop.gizmoball.editor.document import Document
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.parts import Thing
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.ramp_advice import ramp_advice
from gizmocade.gizmoball.model.wires import Wire
from gizmocade.gizmoball.model.wiring_advice import idle_part_advice, wiring_advice

DELAY_MS = 250  # so that it never holds up an edit, and a run of edits shares one look


class BoardWarnings(QObject):
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.messages: dict[Wire, str] = {}
        self.of_parts: dict[str, str] = {}
        self._document = document
        self._of_idle_parts: dict[str, str] = {}
        self._rewired = True
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._look)
        document.stepped.connect(self._outdate)
        self._timer.start()

    def _outdate(self, change: Change) -> None:
        self._rewired |= bool(change.connected or change.disconnected)
        self._rewired |= _unplaced(change.before.values()) != _unplaced(change.after.values())
        self._timer.start()
        gone = change.disconnected
        self._show(
            {wire: text for wire, text in self.messages.items() if wire not in gone},
            {name: text for name, text in self.of_parts.items() if name in self._document.board},
        )

    def _look(self) -> None:
        board, messages = self._document.as_kept(), self.messages
        if self._rewired:
            messages = {wire: each.message for each in wiring_advice(board) for wire in each.wires}
            self._of_idle_parts = {part: message for message, part in idle_part_advice(board)}
        self._rewired = False
        of_ramps = {ramp: message for message, ramp in reversed(ramp_advice(board))}
        self._show(messages, of_ramps | self._of_idle_parts)

    def _show(self, messages: dict[Wire, str], of_parts: dict[str, str]) -> None:
        if (messages, of_parts) != (self.messages, self.of_parts):
            self.messages, self.of_parts = messages, of_parts
            self.changed.emit()


def _unplaced(things: Iterable[Thing]) -> set[Part]:
    """The parts among them, without what has no bearing on their wires."""
    return {thing._replace(geometry=(), color=None) for thing in things if type(thing) is Part}
