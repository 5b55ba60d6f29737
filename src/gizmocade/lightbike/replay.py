"""Recorded rounds. A replay is played by the same `Round.tick` as live input."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gizmocade.lightbike.bike import Pace
from gizmocade.lightbike.lineup import Start
from gizmocade.lightbike.maps import Map
from gizmocade.lightbike.rules import Event, Input, Round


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
