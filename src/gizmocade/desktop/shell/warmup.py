"""Getting compiled code ready while the window stays live."""

import atexit
import subprocess
import threading
import traceback
from contextlib import suppress
from functools import cache

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QProgressBar, QVBoxLayout, QWidget

from gizmocade import jit
from gizmocade.core.text import shortened
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import Suggested, ask, label

FAILURE = (
    "Gizmocade could not load the compiled code that this game needs: {}\n\n"
    "If trying again does not help, reinstall Gizmocade. The details would help in a bug report."
)
FIRST_FRAME_MS = 15  # for the system to show a new window
TRY_AGAIN, LEAVE = Suggested("Try again"), "Back to the arcade"


class Warmup(QObject):
    """Loads a kernel package in the background. Get one from `warm_up`."""

    finished = Signal()
    _loaded = Signal()
    _raised = Signal(Exception)

    def __init__(self, package: str) -> None:
        super().__init__()
        self.ready = False
        self.compiling = False
        self._failed = False
        self._package = package
        self._compiler: subprocess.Popen[bytes] | None = None
        self._quitting = False
        self._loading = threading.Lock()
        atexit.register(self._outlast_load)
        self._loaded.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        self._raised.connect(self._report, Qt.ConnectionType.QueuedConnection)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._abandon)
        self._begin()

    def retry(self) -> None:
        """Begin again, if the last try failed."""
        if self._failed:
            self._begin()

    def _begin(self) -> None:
        self._failed = False
        self.compiling = not jit.is_compiled(self._package)
        if self.compiling:
            with suppress(OSError):  # then the load compiles, though the window may stutter
                self._compiler = jit.compile_apart(self._package)
        QTimer.singleShot(0, self, self._load_after_first_frame)

    def _load_after_first_frame(self) -> None:
        """A screen that is being built or painted would have to take turns with it for the GIL."""
        QTimer.singleShot(FIRST_FRAME_MS, self, self._start_thread)

    def _start_thread(self) -> None:
        threading.Thread(target=self._load, daemon=True).start()

    def _load(self) -> None:
        if self._compiler:
            self._compiler.wait()
        with self._loading:
            if self._quitting:
                return
            try:
                jit.load(self._package)
            except Exception as error:
                self._raised.emit(error)
            else:
                self._loaded.emit()

    def _finish(self) -> None:
        self.ready = True
        self.finished.emit()

    def _report(self, error: Exception) -> None:
        """Try again or leave the game, since its screens would wait for ever."""
        self._failed = True
        shown = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
        window = next((each for each in shown if isinstance(each, Window)), None)
        if window is None:
            raise error
        question = FAILURE.format(shortened(f"{type(error).__name__}: {error}", 200))
        details = "".join(traceback.format_exception(error))
        if ask(window, question, (TRY_AGAIN, LEAVE), details) == TRY_AGAIN:
            self.retry()
            return
        for screen in window.screens[:0:-1]:
            if window.top is screen:  # one with unsaved work may have refused to close
                window.back()

    def _abandon(self) -> None:
        self._quitting = True
        if self._compiler:
            self._compiler.kill()

    def _outlast_load(self) -> None:
        """An exit takes LLVM and Qt apart, which would crash a thread that is inside either."""
        with self._loading:
            self._quitting = True


_warmup_of = cache(Warmup)


def warm_up(package: str) -> Warmup:
    """Start loading a package, unless that has begun. Check `ready`, or wait for `finished`."""
    warmup = _warmup_of(package)
    warmup.retry()
    return warmup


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
