"""When to send an update. This is what sets a game's traffic."""

from gizmocade.lightbike.net.protocol.allowance import Allowance

STEADY_RATE = 24  # updates a second
EXTRA_RATE = 6  # more of them a second, to pass on a new input at once


class Cadence:
    def __init__(self) -> None:
        self._steady = Allowance(STEADY_RATE, burst=2)
        self._extra = Allowance(EXTRA_RATE, burst=3)
        self._news = False

    def hurry(self) -> None:
        self._news = True

    def is_due(self, now: float) -> bool:
        """If so, the caller must send."""
        due = self._steady.take(now) or (self._news and self._extra.take(now))
        self._news &= not due
        return due
