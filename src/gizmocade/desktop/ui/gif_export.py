"""Exporting a GIF while the window stays live: a frame at each turn of its event loop."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QVBoxLayout, QWidget

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.files import write_file
from gizmocade.core.text import printable, shortened
from gizmocade.desktop.ui.widgets import Button, ask, label

RATE = 25  # frames a second
SIDE = 640  # px
STOP, STAY = "Stop exporting", "Stay"


class GifExport(QFrame):
    """Shows itself, with its progress, while there is one. Nothing is written until the end."""

    ended = Signal(str)  # what to tell the player
    failed = Signal(GizmocadeError)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("plate")
        self._path = Path()
        self._frames: Iterator[bytes] = iter(())
        self._pieces: list[bytes] = []
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._add_frame)
        self._caption = label()
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName("Exporting")
        cancel = Button("Cancel", self.cancel)
        cancel.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        column = QVBoxLayout(self)
        column.addWidget(self._caption)
        column.addWidget(self.progress)
        column.addWidget(cancel, 0, Qt.AlignmentFlag.AlignRight)
        self.hide()

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def begin(self, frames: Iterator[bytes], seconds: float, path: Path) -> None:
        """`frames` are the pieces of the file. An empty one only lets the window have a turn."""
        self._path, self._frames = path, frames
        self._caption.setText(f"Exporting {shortened(path.name, 32)}")
        self.progress.setRange(0, round(seconds * RATE) + 1)
        self.progress.setValue(0)
        self.show()
        self._timer.start()

    def may_stop(self) -> bool:
        """Ask the player."""
        return ask(self.window(), "The GIF is not finished yet.", (STOP, STAY)) == STOP

    def cancel(self) -> None:
        self._stop()
        self.ended.emit("The export was cancelled, and nothing was written")

    def _stop(self) -> None:
        self._timer.stop()
        self._frames, self._pieces = iter(()), []
        self.hide()

    def _add_frame(self) -> None:
        try:
            if (piece := next(self._frames, None)) is None:
                write_file(self._path, b"".join(self._pieces))
                self._stop()
                self.ended.emit(f"Exported {printable(self._path.name)}")
            elif piece:
                self._pieces.append(piece)
                self.progress.setValue(min(len(self._pieces), self.progress.maximum()))
        except GizmocadeError as error:
            self._stop()
            self.failed.emit(error)
