"""Counting down to the moment when the bikes move."""

from enum import StrEnum

COUNTS = 3
TICKS_A_COUNT = 40


class Countdown(StrEnum):
    NEVER = "never"
    AFTER_CHANGE = "after change"  # of map or starts, when people have to find their bikes
    ALWAYS = "always"

    def ticks(self, *, changed: bool) -> int:
        wanted = self is Countdown.ALWAYS or (changed and self is Countdown.AFTER_CHANGE)
        return COUNTS * TICKS_A_COUNT if wanted else 0
