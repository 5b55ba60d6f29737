"""Starting Qt. This module imports it only once that is known to be safe."""

import builtins
import os
import signal
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from gizmocade.core.collector import starting_up
from gizmocade.core.errors import GizmocadeError
from gizmocade.desktop import display

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

    from gizmocade.desktop.shell.screen import Screen
    from gizmocade.desktop.shell.window import Window

# Qt's offscreen platform has no fonts on Windows, where its usual one needs no display.
NO_DISPLAY = "windows" if sys.platform == "win32" else "offscreen"


def open_window(first_screen: "Callable[[Window], Screen] | None" = None) -> None:
    """Run the arcade until its window closes, starting at the launcher or at `first_screen`.

    Import Qt modules inside `first_screen`, so that a missing library is reported properly.
    """
    if display.has_no_display():
        raise GizmocadeError(display.no_display_message())
    with starting_up():
        application = start_qt()

        from gizmocade.core.storage import Store
        from gizmocade.desktop.launcher import Launcher
        from gizmocade.desktop.shell.faults import FaultReporter
        from gizmocade.desktop.shell.window import Window

        window = Window(Store())
        window.push(launcher := Launcher(window))
        if first_screen:
            launcher.enter(first_screen(window))
        window.show()
    FaultReporter(window).install()
    # Python's own handler would not run while Qt waits for events.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application.exec()


def start_qt(*, offscreen: bool = False) -> "QApplication":
    """The themed application. With `offscreen` it can paint images but needs no display."""
    plain_import = builtins.__import__
    try:
        from PySide6.QtCore import QtMsgType, qInstallMessageHandler
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise GizmocadeError(display.failure_message(str(error))) from error
    # PySide would read the source of every later import, for `__feature__`, which we do not use.
    builtins.__import__ = plain_import
    from gizmocade.desktop.ui import theme

    if isinstance(running := QApplication.instance(), QApplication):
        return running

    def explain_before_abort(kind: QtMsgType, _context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(f"Error: {display.failure_message(message)}", file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts as soon as this returns

    qInstallMessageHandler(explain_before_abort)
    application = QApplication(["gizmocade", *(["-platform", NO_DISPLAY] if offscreen else [])])
    qInstallMessageHandler(None)
    application.setApplicationName("Gizmocade")
    theme.apply(application)
    return application
