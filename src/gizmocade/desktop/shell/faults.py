"""What happens when our own code raises an exception: work is kept, and the player is told."""

import sys
import threading
import traceback
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, Signal

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import printable, shortened
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import ask

APOLOGY = (
    "Something went wrong inside Gizmocade: {}\n\n"
    "Your games and unsaved boards are kept, and you can carry on. "
    "The details would help in a bug report."
)


class FaultReporter(QObject):
    """Qt has no caller to raise to, so without this a fault would only reach standard error."""

    _raised = Signal(BaseException)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._asking = False
        self._places: set[tuple[str, int | None]] = set()
        # Queued, since the fault may be on another thread or in the middle of painting.
        self._raised.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = lambda _kind, error, _trace: self.notice(error)
        threading.excepthook = lambda fault: self.notice(fault.exc_value or fault.exc_type())

    def notice(self, error: BaseException) -> None:
        with suppress(RuntimeError):  # the window has gone
            self._raised.emit(error)
        if not self._asking:
            traceback.print_exception(error)

    def _report(self, error: BaseException) -> None:
        if self._asking:
            return
        self._asking = True
        try:
            self._stop_and_keep()
            self._tell(error)
        finally:
            self._asking = False

    def _stop_and_keep(self) -> None:
        """Each step may meet the same fault, which must not keep the others from their turn."""
        screens = self._window.screens
        steps = [screen.suspend for screen in screens[-1:]] + [screen.keep for screen in screens]
        tickers = self._window.findChildren(Ticker)
        for step in steps + [ticker.pause for ticker in tickers if ticker.pauses_at_fault]:
            with suppress(Exception):
                step()

    def _tell(self, error: BaseException) -> None:
        """A fault that comes again, as one in painting would for ever, gets only a toast."""
        frames = traceback.extract_tb(error.__traceback__)
        place = (frames[-1].filename, frames[-1].lineno) if frames else ("", None)
        summary = shortened(f"{type(error).__name__}: {error}", 200)
        if isinstance(error, GizmocadeError):
            self._window.notify(printable(str(error)))
        elif place in self._places:
            self._window.notify(f"That went wrong again: {summary}")
        else:
            self._places.add(place)
            details = "".join(traceback.format_exception(error))
            ask(self._window, APOLOGY.format(summary), details=details)
