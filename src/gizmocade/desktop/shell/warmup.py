"""Getting compiled code ready while the window stays live."""

import threading
from functools import cache

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from gizmocade import jit
from gizmocade.desktop.ui.widgets import label


class Warmup(QObject):
    """Loads a kernel package in the background. Get one from `warm_up`."""

    finished = Signal()
    _loaded = Signal()

    def __init__(self, package: str) -> None:
        super().__init__()
        self.ready = False
        self.compiling = not jit.is_compiled(package)
        self._package = package
        self._compiler = jit.compile_apart(package) if self.compiling else None
        self._loaded.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        self._quitting = False
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._abandon)
        threading.Thread(target=self._load, daemon=True).start()

    def _load(self) -> None:
        if self._compiler:
            self._compiler.wait()
        if not self._quitting:
            jit.load(self._package)
            self._loaded.emit()

    def _finish(self) -> None:
        self.ready = True
        self.finished.emit()

    def _abandon(self) -> None:
        self._quitting = True
        if self._compiler:
            self._compiler.kill()


@cache
def warm_up(package: str) -> Warmup:
    """Start loading a package, unless that has begun. Check `ready`, or wait for `finished`."""
    return Warmup(package)


class WarmupNotice(QWidget):
    """A progress indicator that shows during a first-ever compile, and then hides itself."""

    def __init__(self, warmup: Warmup, what: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
        bar.setAccessibleName("Compiling")
        column = QVBoxLayout(self)
        column.addWidget(label(f"Compiling {what}. This happens only once.", "muted", wrap=True))
        column.addWidget(bar)
        warmup.finished.connect(self.hide)
        if warmup.ready or not warmup.compiling:
            self.hide()
