"""The one tick loop: games advance by fixed ticks, whatever the display's rate."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from gizmocade.core.ticks import TICKS_PER_SECOND

WORK_PER_FRAME = 0.012  # seconds; past this the game slows down, so the window never freezes
LONGEST_FRAME = 0.1  # seconds; a longer stall is not made up for


class Ticker(QObject):
    """Calls `tick` sixty times a second of game time, and emits `frame` when it is time to draw.

    It starts paused, and while paused costs nothing.
    """

    frame = Signal()

    def __init__(self, tick: Callable[[], object], parent: QObject) -> None:
        super().__init__(parent)
        self.speed = 1.0  # game seconds for each real one
        self.fraction = 0.0  # of the next tick that has already passed, for drawing between ticks
        self.overloaded = False  # whether the last frame dropped ticks
        self.pauses_at_fault = True  # not so for a game that goes on elsewhere
        self._tick = tick
        self._last_frame = 0.0
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.catch_up)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def resume(self) -> None:
        if not self.running:
            self._last_frame = time.perf_counter()
            rate = max(TICKS_PER_SECOND, QGuiApplication.primaryScreen().refreshRate())
            self._timer.start(int(1000 / rate))

    def pause(self) -> None:
        self._timer.stop()
        self.frame.emit()

    def step(self) -> None:
        """Pause, one tick further on."""
        self._tick()
        self.pause()

    def catch_up(self) -> None:
        """Run the ticks that have come due, then ask for a frame."""
        now = time.perf_counter()
        elapsed, self._last_frame = min(now - self._last_frame, LONGEST_FRAME), now
        due, self.fraction = divmod(self.fraction + elapsed * self.speed * TICKS_PER_SECOND, 1)
        self.overloaded = False
        for done in range(int(due)):
            self.overloaded = done > 0 and time.perf_counter() - now > WORK_PER_FRAME
            if self.overloaded or not self.running:  # a tick may pause the game
                break
            self._tick()
        self.frame.emit()
