"""A guest's copy of the host's clock, by which every computer plays each tick at one moment."""

from collections import deque
from statistics import median

SAMPLES = 64  # some two seconds of updates
FEWEST_SAMPLES = 4
EASING = 0.03  # the most by which the game runs fast or slow while it is brought into step
LONGEST_EASED = 0.25  # seconds; a greater error is put right at once

_ROUNDING = 0.005  # seconds


def milliseconds(seconds: float) -> int:
    return round(seconds * 1000)


class HostClock:
    """No update arrives before it was sent, so each bounds how far ahead the host's clock is.

    Those from the host give a least lead, and those to it a greatest. The truth is taken to be
    midway between the closest two, which are the ones that jitter delayed least.
    """

    def __init__(self) -> None:
        self._bounds: deque[tuple[float, float]] = deque(maxlen=SAMPLES)
        self._newest = -1.0
        self._wanted = self._lead = self._read_at = 0.0

    @property
    def is_set(self) -> bool:
        return len(self._bounds) >= FEWEST_SAMPLES

    @property
    def ping(self) -> float:
        """The usual round trip, in seconds."""
        return max(0.0, median([most - least for least, most in self._bounds] or [0.0]))

    def observe(self, sent_at: float, greatest_lead: float, now: float) -> None:
        """An update has come, which the host sent at that time by its own clock."""
        if sent_at <= self._newest:
            return
        self._newest = sent_at
        self._bounds.append((sent_at - now, greatest_lead))
        leasts, mosts = zip(*self._bounds, strict=True)
        least, most = max(leasts), min(mosts)
        if least > most + _ROUNDING:  # one of the clocks has jumped
            least, most = sent_at - now, greatest_lead
            self._bounds = deque([(least, most)], maxlen=SAMPLES)
        self._wanted = (least + most) / 2

    def read(self, now: float, *, gently: bool) -> float:
        """The host's time. While bikes are moving, follow it `gently`."""
        error, stride = self._wanted - self._lead, (now - self._read_at) * EASING
        if gently and abs(error) < LONGEST_EASED:
            error = max(-stride, min(error, stride))
        self._lead += error
        self._read_at = now
        return now + self._lead
