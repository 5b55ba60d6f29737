"""A session with the log of its inputs. Live play, undo, saves and replays all go through this."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import Any, Generic, TypeVar

from gizmocade.core.input_log import InputLog
from gizmocade.core.session import Session

Game = TypeVar("Game", bound=Session[Any, Any])
Input = TypeVar("Input")

MOST_CHECKPOINTS = 64  # copies of the session that are kept, so that seeking is quick

_TICKS = attrgetter("ticks")


class Timeline(Generic[Game, Input]):
    """Everything that was played since `start`, and a place in it that can be moved either way."""

    def __init__(
        self,
        start: Game,
        inputs: Iterable[tuple[int, Input]] = (),
        length: int = 0,
        *,
        spacing: int = 128,
        thinning: bool = True,
        coast: Callable[[Game, int], object] | None = None,
        checkpoints: Iterable[Game] = (),
    ) -> None:
        """Each input comes with its tick, from 1. The recording ends after tick `length`.

        Checkpoints are `spacing` ticks apart until there would be too many, or always if a
        session is so small that it needs no `thinning`. `coast` passes a number of ticks that
        have no input, or fewer if the game ends, faster than steps would. Any
        `checkpoints` after the start that are already known come in order.
        """
        self.session = start.copy()
        """The game as it stands at `position`. A seek may replace it."""
        self.length = max(length, start.ticks)
        self._log = InputLog(inputs)
        self._checkpoints = [start, *checkpoints]
        self._spacing = spacing
        self._thinning = thinning
        self._coast = coast

    @property
    def start(self) -> Game:
        """The game before anything was played. Copy it before you change it."""
        return self._checkpoints[0]

    @property
    def position(self) -> int:
        return self.session.ticks

    @property
    def inputs(self) -> list[tuple[int, Input]]:
        """The whole log, in order, each input with its tick."""
        return list(self._log)

    def play(self, inputs: Sequence[Input] = ()) -> Any:
        """Play a tick from here, forgetting whatever had come after. Returns its events."""
        before = self.session.ticks
        events = self.session.step(inputs)
        if (now := self.session.ticks) == before:  # the game is over
            return events
        self._log.cut(before)
        while self._checkpoints[-1].ticks > before:
            self._checkpoints.pop()
        if inputs:
            self._log.add(now, inputs)
        self.length = now
        self._keep_checkpoint()
        return events

    def advance(self) -> Any:
        """Play the next recorded tick. Returns its events."""
        events = self.session.step(self._log.at(self.session.ticks + 1))
        self._keep_checkpoint()
        return events

    def seek(self, tick: int) -> None:
        """Go to the moment after a tick, or as near to it as the recording reaches."""
        tick = max(self.start.ticks, min(tick, self.length))
        nearest = self._checkpoints[bisect_right(self._checkpoints, tick, key=_TICKS) - 1]
        if not nearest.ticks <= self.position <= tick:
            self.session = nearest.copy()
        while (before := self.session.ticks) < tick:
            if self._coast and (idle := self._idle_ticks(tick)):
                self._coast(self.session, idle)
            self.advance()
            if self.session.ticks == before:  # the game ended sooner than the recording said
                self.length = tick = before

    def _idle_ticks(self, goal: int) -> int:
        """How many come before the next tick that has input, needs a checkpoint or is the goal."""
        next_input = self._log.tick_after(self.position, goal)
        next_checkpoint = self._checkpoints[-1].ticks + self._spacing
        return max(0, min(next_input, next_checkpoint) - self.position - 1)

    def _keep_checkpoint(self) -> None:
        if self.session.ticks >= self._checkpoints[-1].ticks + self._spacing:
            self._checkpoints.append(self.session.copy())
            if self._thinning and len(self._checkpoints) > MOST_CHECKPOINTS:
                del self._checkpoints[1::2]  # an odd count, so the last one stays
                self._spacing *= 2
