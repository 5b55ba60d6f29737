"""The window in which Gizmoball's screens are timed."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gizmocade import jit
from gizmocade.core.storage import Store
from gizmocade.desktop import display
from gizmocade.desktop.gizmoball import KERNELS
from gizmocade.desktop.launcher import Launcher
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.start import start_qt

WIDTH, HEIGHT = 1920, 1080


@contextmanager
def fresh_window() -> Iterator[Window]:
    """The launcher, with an empty store and the engine loaded. It uses any display there is."""
    start_qt(offscreen=display.has_no_display())
    jit.load(KERNELS)
    with tempfile.TemporaryDirectory() as home, closing(Store(Path(home))) as store:
        window = Window(store)
        window.push(Launcher(window))
        window.setFixedSize(WIDTH, HEIGHT)
        window.show()
        yield window
        window.close()
