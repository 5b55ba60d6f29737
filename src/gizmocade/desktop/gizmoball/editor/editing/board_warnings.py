"""The wires and ramps that are probably mistakes, kept up to date as the board is edited."""

from PySide6.QtCore import QObject, QTimer, Signal

from gizmocade.desktop.gizmoball.editor.document import Document
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.parts import Wire
from gizmocade.gizmoball.model.ramp_advice import ramp_advice
from gizmocade.gizmoball.model.wiring_advice import wiring_advice

DELAY_MS = 250  # so that it never holds up an edit, and a run of edits shares one look


class BoardWarnings(QObject):
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.messages: dict[Wire, str] = {}
        self.of_ramps: dict[str, str] = {}
        self._document = document
        self._rewired = True
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._look)
        document.stepped.connect(self._outdate)
        self._timer.start()

    def _outdate(self, change: Change) -> None:
        self._rewired |= bool(change.connected or change.disconnected)
        self._timer.start()
        gone = change.disconnected
        self._show(
            {wire: text for wire, text in self.messages.items() if wire not in gone},
            {name: text for name, text in self.of_ramps.items() if name in self._document.board},
        )

    def _look(self) -> None:
        board, messages = self._document.as_kept(), self.messages
        if self._rewired:
            messages = {wire: each.message for each in wiring_advice(board) for wire in each.wires}
        self._rewired = False
        self._show(messages, {ramp: message for message, ramp in reversed(ramp_advice(board))})

    def _show(self, messages: dict[Wire, str], of_ramps: dict[str, str]) -> None:
        if (messages, of_ramps) != (self.messages, self.of_ramps):
            self.messages, self.of_ramps = messages, of_ramps
            self.changed.emit()
