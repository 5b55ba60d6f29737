"""Watching a recorded game: playing, pausing, seeking and speed, with the keys for each."""

from functools import partial
from typing import Any, Generic, Protocol

from gizmocade.core.controls import Control, PadButton
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.core.timeline import Game, Input

SPEEDS = (1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16)
JUMP_SECONDS = 5


class Recorded(Protocol[Game, Input]):
    """As much of a `Timeline` as watching needs. A game may have its own way to seek."""

    session: Game
    length: int

    @property
    def position(self) -> int: ...

    @property
    def inputs(self) -> list[tuple[int, Input]]: ...

    def advance(self) -> Any: ...

    def seek(self, tick: int) -> None: ...


class Playback(Generic[Game, Input]):
    """A front end calls `advance` `ticks_per_second` times a second while this is `playing`."""

    def __init__(self, timeline: Recorded[Game, Input], rate: float = TICKS_PER_SECOND) -> None:
        """`rate` is the ticks a second at speed 1."""
        self.timeline = timeline
        self.speed = 1.0  # one of SPEEDS
        self._rate = rate
        timeline.seek(0)
        self.playing = not self.at_end

    @property
    def ticks_per_second(self) -> float:
        return self._rate * self.speed

    @property
    def at_end(self) -> bool:
        return self.timeline.position >= self.timeline.length

    def advance(self) -> Any:
        """Play the next tick, and return its events."""
        events = self.timeline.advance()
        self.playing &= not self.at_end
        return events

    def toggle(self) -> None:
        """Pause or play. At the end, play from the start."""
        if self.at_end:
            self.timeline.seek(0)
        self.playing = not self.playing and not self.at_end

    def seek(self, tick: int) -> None:
        self.timeline.seek(tick)
        self.playing &= not self.at_end

    def skip(self, seconds: int) -> None:
        """Seek by seconds of watching at the present speed, and by a tick at least."""
        ticks = max(1, round(abs(seconds) * self.ticks_per_second))
        self.seek(self.timeline.position + (ticks if seconds > 0 else -ticks))

    def change_speed(self, notches: int) -> None:
        self.speed = changed_speed(self.speed, notches)

    def controls(self) -> list[Control]:
        pad, move = PadButton, "Skip" if self.playing else "Step"
        return [
            Control("Pause" if self.playing else "Play", self.toggle, "Space Enter", pad.A),
            Control(move, partial(self._move, -1), "Left", pad.LEFT, repeats=True),
            Control(move, partial(self._move, +1), "Right", pad.RIGHT, repeats=True),
            Control("Jump", partial(self.skip, -JUMP_SECONDS), "PgUp", repeats=True),
            Control("Jump", partial(self.skip, JUMP_SECONDS), "PgDown", repeats=True),
            Control("Start", partial(self.seek, 0), "Home", pad.LEFT_SHOULDER),
            Control("End", partial(self.seek, self.timeline.length), "End", pad.RIGHT_SHOULDER),
            Control("Slower", partial(self.change_speed, -1), "Down", pad.DOWN),
            Control("Faster", partial(self.change_speed, +1), "Up", pad.UP),
        ]

    def _move(self, direction: int) -> None:
        if self.playing:
            self.skip(direction)
        else:
            self.seek(self.timeline.position + direction)


def changed_speed(speed: float, notches: int) -> float:
    """One of SPEEDS, that many places on, and no further than their ends."""
    return SPEEDS[max(0, min(SPEEDS.index(speed) + notches, len(SPEEDS) - 1))]
