"""Playing tones, and the volume. With no audio device, the arcade is simply silent."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from gizmocade.core import records
from gizmocade.core.storage import Setting, Store
from gizmocade.desktop import sdl
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.ui.tone import SAMPLE_RATE, Tone

VOICES = 6  # further sounds are dropped, so that a busy game does not roar
LEAST_GAP = 0.04  # seconds before the same tone may start again
MASTER_VOLUME = 0.35
IDLE_CHECK_MS = 1500
MUTED = Setting("sound/muted", False)
FULL, VOLUME_STEP = 100, 10  # percent
LOUDNESS_CURVE = 1.5  # a power, so that the steps sound about equal
VOLUME_PERCENT = Setting(
    "sound/volume",
    FULL,
    lambda value: records.whole_number(value, range(VOLUME_STEP, FULL + 1), "the volume"),
)
THINKING_TIME = 30  # seconds that the device stays open between the moves of a game of turns


VOLUME_TONE = Tone(660, 0.15, buzz=0.2)


class Speaker(QObject):
    """Keeps the device open only during play, as its thread would keep the processor awake.

    Opening it takes long enough to drop frames, so it is never closed while a game is ticking.
    """

    changed = Signal()
    """Emitted when the volume or the muting changes."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.muted = MUTED.get(store)
        self.volume = VOLUME_PERCENT.get(store)
        """In percent. Muting leaves it as it is."""
        self._mixer: Any = None
        self._tried = False
        self._sounds: dict[Tone, Any] = {}
        self._started: dict[Tone, float] = {}
        self._needed_until = 0.0
        self._was_ticking = False
        self._idle_check = QTimer(self, interval=IDLE_CHECK_MS)
        self._idle_check.timeout.connect(self.rest_if_idle)

    @property
    def level(self) -> float:
        """The volume as it is heard, from 0 to 1."""
        return 0 if self.muted else self.volume / FULL

    def toggle_mute(self) -> None:
        self._adopt(self.volume, muted=not self.muted)

    def set_level(self, level: float) -> None:
        """Set the volume to the nearest step. Below the lowest, it mutes."""
        percent = min(FULL, round(level * FULL / VOLUME_STEP) * VOLUME_STEP)
        if percent != round(self.level * FULL):
            self._adopt(percent if percent > 0 else self.volume, muted=percent <= 0)
            self.play(VOLUME_TONE)

    def step_volume(self, step: int) -> None:
        """A step up from muted goes back to the volume as it was."""
        if not self.muted:
            self.set_level((self.volume + step * VOLUME_STEP) / FULL)
        elif step > 0:
            self.set_level(self.volume / FULL)

    def prepare(self) -> None:
        """Open the device now. Call this as play starts or resumes."""
        self._needed_until = time.monotonic() + THINKING_TIME
        if self._tried or self.muted:
            return
        self._tried = True
        if sdl.lacks_speakers():
            return
        pygame = sdl.load()
        try:
            with _without_stderr():
                pygame.mixer.init(SAMPLE_RATE, -16, 1, buffer=512, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(VOICES)
        self._mixer = pygame.mixer
        self._was_ticking = False
        self._idle_check.start()

    def rest_if_idle(self) -> None:
        """Runs by itself while the device is open."""
        if self._was_ticking:
            self._needed_until = 0  # when such a game stops, it is paused or over
        self._was_ticking = _a_game_is_ticking()
        needed = self._was_ticking or time.monotonic() < self._needed_until
        if self._mixer and not needed and not self._mixer.get_busy():
            self.rest()

    def rest(self) -> None:
        """Close the device at once."""
        if self._mixer:
            self._idle_check.stop()
            self._sounds.clear()
            self._mixer.quit()
            self._mixer, self._tried = None, False

    def play(self, tone: Tone, volume: float = 1.0) -> bool:
        """Start a tone at a volume from 0 to 1. Returns whether it will be heard."""
        self.prepare()
        now = time.monotonic()
        if self.muted or not self._mixer or now - self._started.get(tone, 0) < LEAST_GAP:
            return False
        voice = self._mixer.find_channel()
        if voice is None:
            return False
        if tone not in self._sounds:
            # In the samples, since SDL's 128 levels would round a quiet sound to silence.
            gain = self.level**LOUDNESS_CURVE
            self._sounds[tone] = self._mixer.Sound(buffer=tone.samples(gain))
        self._started[tone] = now
        voice.play(self._sounds[tone])
        voice.set_volume(MASTER_VOLUME * min(1.0, volume))
        return True

    def _adopt(self, volume: int, *, muted: bool) -> None:
        self.volume, self.muted = volume, muted
        VOLUME_PERCENT.set(self._store, volume)
        MUTED.set(self._store, muted)
        if self._mixer:
            self._mixer.stop()
        self._sounds.clear()
        self._started.clear()
        self.changed.emit()


def _a_game_is_ticking() -> bool:
    windows = QApplication.topLevelWidgets()
    return any(ticker.running for window in windows for ticker in window.findChildren(Ticker))


@contextmanager
def _without_stderr() -> Iterator[None]:
    """ALSA prints a dozen lines when there is no sound card."""
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123 (not a path on Windows)
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
