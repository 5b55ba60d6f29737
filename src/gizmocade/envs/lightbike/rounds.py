"""A batch of Light Bike rounds."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete

from gizmocade.envs.batch.arguments import one_of, refusal
from gizmocade.envs.batch.games import Games, Results
from gizmocade.envs.batch.records import Array
from gizmocade.envs.lightbike import kernels
from gizmocade.envs.lightbike.observations import (
    HEADINGS,
    OBSERVATIONS,
    REACH,
    RIVAL,
    TURNS,
    VIEW,
)
from gizmocade.envs.lightbike.opponent import LevelOpponent, logged_inputs
from gizmocade.envs.lightbike.picture import paint
from gizmocade.envs.lightbike.view_copy import LOADED
from gizmocade.lightbike.atlas import load_map
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.maps.arena import WALL, Map
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.replay import Replay, RoundTimeline, record
from gizmocade.lightbike.session.replay_file import save_replay
from gizmocade.lightbike.session.session import Session
from gizmocade.lightbike.session.starts import starts_for

RANDOM, SELF = "random", "self"
OPPONENTS = (RANDOM, *Level, SELF)

MapSource = str | os.PathLike[str] | Map


class Rounds(Games):
    """Each episode is on one of the maps, at random. With `self`, agents ride every bike."""

    def __init__(
        self,
        rows: int,
        threads: int,
        players: int,
        map: MapSource | Sequence[MapSource] = "pocket",
        opponent: str = RANDOM,
        observation: str = "view",
    ) -> None:
        self._opponent = one_of(opponent, OPPONENTS, "opponent")
        super().__init__(rows, threads, players if opponent == SELF else 1)
        sees_grid = one_of(observation, OBSERVATIONS, "observation") == "grid"
        arenas = _arenas(map)
        self.setup = arenas, players, opponent, observation
        self._firsts = [
            Round(arena, Round.contest(arena).pace, starts_for(arena, players)) for arena in arenas
        ]
        height, width = max(a.height for a in arenas), max(a.width for a in arenas)
        shape = (height, width) if sees_grid else (VIEW, VIEW)
        self.observation_space = Box(0, RIVAL, shape, np.uint8)
        self.action_space = Discrete(len(TURNS))

        self._pitch = pitch = width + 2 * REACH
        strides = [heading.dy * pitch + heading.dx for heading in HEADINGS]
        setups = np.array([(players, self.seats, pitch, strides, sees_grid)], kernels.SETUP)
        maps, starts = self._lay_out((height + 2 * REACH) * pitch + LOADED)
        self.records = np.zeros(self.count, kernels.ROUND)
        self._cells = np.zeros((self.count, maps.shape[1]), np.uint8)
        self._tables = setups, maps, starts, self.records, self._cells
        self.log = np.zeros((self.count, height * width // 2 + 1), np.uint8)  # two cells a step
        self._headings = np.full(self.count, kernels.AT_RANDOM, np.int64)
        self._levels: dict[int, LevelOpponent] = {}

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_levels": {}}

    def _lay_out(self, size: int) -> tuple[Array, Array]:
        """The cells and the bikes of each map, as a round begins."""
        maps = np.full((len(self._firsts), size), WALL, np.uint8)
        starts = np.zeros(len(self._firsts), kernels.BIKES)
        for first, cells, start in zip(self._firsts, maps, starts, strict=True):
            width, height = first.map.width, first.map.height
            inside = np.frombuffer(first.cells, np.uint8).reshape(height, width)
            self._without_border(cells)[:height, :width] = inside
            for player, ((x, y), heading) in enumerate(first.starts):
                start["heads"][player] = (y + REACH) * self._pitch + x + REACH
                start["headings"][player] = HEADINGS.index(heading)
        return maps, starts

    def _without_border(self, cells: Array) -> Array:
        return cells[:-LOADED].reshape(-1, self._pitch)[REACH:-REACH, REACH:-REACH]

    def _reset(self, chosen: Array, observations: Array) -> None:
        for game in np.flatnonzero(chosen).tolist() if self._levels else ():
            self._levels.pop(game, None)
        kernels.reset(*self._tables, chosen, observations)

    def _step(self, actions: Array, results: Results) -> None:
        if self._opponent not in (RANDOM, SELF):
            self._spread(self._ask_levels)
        self._spread(kernels.step, *self._tables, self.log, actions, self._headings, *results[:3])

    def _ask_levels(self, first: int, end: int) -> None:
        facts = self.records[["steps", "over", "map", "seed"]][first:end].tolist()
        for game, (steps, over, arena, seed) in enumerate(facts, first):
            if over:
                self._levels.pop(game, None)
                continue
            if game not in self._levels:
                self._levels[game] = LevelOpponent(Level(self._opponent), seed, self._firsts[arena])
            self._headings[game] = self._levels[game].heading_after(self.log[game, :steps])

    def _rest(self) -> Array:
        return self._cells

    def _restore_rest(self, rest: Array) -> None:
        self._cells[:] = rest
        self._levels.clear()

    def _timeline(self, game: int) -> RoundTimeline:
        state = self.records[game]
        timeline = record(Session(self._firsts[state["map"]].copy()))
        for headings in self.log[game, : state["steps"]].tolist():
            timeline.play(logged_inputs(timeline.session.round, headings))
        return timeline

    def _copy_of(self, game: int) -> Round:
        return self._timeline(game).session.round

    def _write_replay(self, game: int, path: Path) -> None:
        names = ["agent"] * self.seats if self._opponent == SELF else ["agent", self._opponent]
        save_replay(Replay.of(self._timeline(game), names), path)

    def _paint(self, game: int) -> Array:
        state = self.records[game]
        places = (divmod(head, self._pitch) for head in state["heads"].tolist())
        heads = [
            (x - REACH, y - REACH) for n, (y, x) in enumerate(places) if state["riding"] >> n & 1
        ]
        return paint(self._without_border(self._cells[game]), heads)


def _arenas(given: object) -> list[Map]:
    sources: Any = given if isinstance(given, list | tuple) else [given]
    if not sources or not all(isinstance(each, str | os.PathLike | Map) for each in sources):
        raise refusal("map", "a map's name, a file, a Map or a list of those", given)
    arenas = [each if isinstance(each, Map) else load_map(os.fspath(each)) for each in sources]
    for arena in arenas:  # one that a program has put together may be anything
        whole = len(arena.walls) == arena.width * arena.height and len(set(arena.starts)) >= 2
        if not whole or not all(map(arena.is_open, arena.starts)):
            raise refusal("a Map", "whole, with its starts on free cells", arena)
    return arenas
