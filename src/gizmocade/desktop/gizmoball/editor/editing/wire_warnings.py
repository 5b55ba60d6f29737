"""The wires that can never act or that loop, kept up to date as the board is edited."""

from PySide6.QtCore import QObject, QTimer, Signal

from gizmocade.desktop.gizmoball.editor.document import Document
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.parts import Wire
from gizmocade.gizmoball.model.wiring_advice import wiring_advice

DELAY_MS = 250  # so that it never holds up an edit, and a run of edits shares one look


class WireWarnings(QObject):
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.messages: dict[Wire, str] = {}
        self._document = document
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self._look)
        document.stepped.connect(self._outdate)
        self._timer.start()

    def _outdate(self, change: Change) -> None:
        if change.connected or change.disconnected:
            self._timer.start()
        if not change.disconnected.isdisjoint(self.messages):
            self._show(
                {w: text for w, text in self.messages.items() if w not in change.disconnected}
            )

    def _look(self) -> None:
        advice = wiring_advice(self._document.as_kept())
        self._show({wire: each.message for each in advice for wire in each.wires})

    def _show(self, messages: dict[Wire, str]) -> None:
        if messages != self.messages:
            self.messages = messages
            self.changed.emit()
