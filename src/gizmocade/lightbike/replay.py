"""Recorded rounds. A replay is played by the same `Round.tick` as live input."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gizmocade.lightbike.bike import Pace
from gizmocade.lightbike.lineup import Start
from gizmocade.lightbike.maps import Map
from gizmocade.lightbike.rules import Event, Input, Round

CHECKPOINTS = 32  # copies of the round that a playback keeps, so that seeking is quick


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
        game = self.start()
        while not game.over and game.ticks != until:
            self.advance(game)
        return game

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
        self.length = replay.play().ticks
        self.game = replay.start()
        self._spacing = self.length // CHECKPOINTS + 1
        self._checkpoints = [self.game.copy()]

    def advance(self) -> list[Event]:
        events = self.replay.advance(self.game)
        if self.game.ticks == len(self._checkpoints) * self._spacing:
            self._checkpoints.append(self.game.copy())
        return events

    def seek(self, tick: int) -> None:
        """Go to the moment after `tick`. This may replace `game`."""
        tick = max(0, min(tick, self.length))
        nearest = self._checkpoints[min(tick // self._spacing, len(self._checkpoints) - 1)]
        if not nearest.ticks <= self.game.ticks <= tick:
            self.game = nearest.copy()
        while self.game.ticks < tick:
            self.advance()
