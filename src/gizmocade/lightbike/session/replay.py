"""Recorded rounds. A replay is played by the same `Round.tick` as live input."""

import sys
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from gizmocade.lightbike.bike import Pace
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.maps.lineup import Start
from gizmocade.lightbike.rules import Event, Input, Round

MOST_CHECKPOINTS = 64  # copies of the round that a playback keeps, so that seeking is quick
FIRST_SPACING = 128  # ticks between them, until there would be too many

_TICKS = attrgetter("ticks")


@dataclass(frozen=True)
class Replay:
    map: Map
    pace: Pace
    starts: tuple[Start, ...]
    names: tuple[str, ...]  # of who rode each bike; "" for nobody in particular
    inputs: tuple[tuple[int, Input], ...]  # each with its tick

    @classmethod
    def of(cls, game: Round, names: Sequence[str] = ()) -> "Replay":
        names = names or [""] * len(game.bikes)
        return cls(game.map, game.pace, game.starts, tuple(names), tuple(game.history))

    def start(self) -> Round:
        return Round(self.map, self.pace, self.starts)

    def advance(self, game: Round) -> list[Event]:
        """Play the next tick of a round that came from `start`."""
        return game.tick(self._inputs_by_tick.get(game.ticks + 1, ()))

    def play(self, until: int | None = None) -> Round:
        """The round at its end, or after tick `until`. Bikes never stop, so every round ends."""
        return self.play_on(self.start(), sys.maxsize if until is None else until)

    def play_on(self, game: Round, until: int) -> Round:
        """Takes time by the moves and inputs, however many ticks slow bikes need for them."""
        ticks = self._input_ticks
        while not game.over and game.ticks < until:
            next_input = ticks[bisect_right(ticks, game.ticks)]
            game.coast(min(next_input, until) - game.ticks - 1)
            self.advance(game)
        return game

    @cached_property
    def _input_ticks(self) -> list[int]:
        return [*sorted(self._inputs_by_tick), sys.maxsize]

    @cached_property
    def _inputs_by_tick(self) -> dict[int, list[Input]]:
        by_tick: dict[int, list[Input]] = {}
        for tick, given in self.inputs:
            by_tick.setdefault(tick, []).append(given)
        return by_tick


class Playback:
    """A place in a replay that can be moved either way."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.game = replay.start()
        self._checkpoints = [replay.start()]
        spacing = FIRST_SPACING
        while not (last := self._checkpoints[-1]).over:
            self._checkpoints.append(replay.play_on(last.copy(), last.ticks + spacing))
            if len(self._checkpoints) > MOST_CHECKPOINTS:  # an odd count, so the last one stays
                del self._checkpoints[1::2]
                spacing *= 2
        self.length = last.ticks

    def advance(self) -> list[Event]:
        return self.replay.advance(self.game)

    def seek(self, tick: int) -> None:
        """Go to the moment after `tick`. This may replace `game`."""
        tick = max(0, min(tick, self.length))
        nearest = self._checkpoints[bisect_right(self._checkpoints, tick, key=_TICKS) - 1]
        if not nearest.ticks <= self.game.ticks <= tick:
            self.game = nearest.copy()
        self.replay.play_on(self.game, tick)
