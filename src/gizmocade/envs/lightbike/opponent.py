"""A level of the computer, as the opponent in every game of a batch."""

from typing import TYPE_CHECKING, Any

from gizmocade.envs.batch.records import Array
from gizmocade.envs.lightbike.maps import MapPool
from gizmocade.envs.lightbike.observations import HEADINGS
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.players.player import LevelPlayer

if TYPE_CHECKING:
    from gizmocade.lightbike.bot.engine import Engine

WORK = 2000
"""Positions judged for a move. Unlike a time, this gives the same game on every computer."""
OPPONENT = 1
"""Its number among the bikes."""

_NO_HURRY = 3600.0  # seconds


class LevelOpponent:
    """Each thread has one engine for all its games, and a game keeps only its planned route."""

    def __init__(self, level: Level, maps: MapPool) -> None:
        self._level, self._maps = level, maps
        self._engines: dict[int, Engine] = {}  # by the first game of a thread's share

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_engines": {}}

    def choose(
        self, first: int, end: int, games: Array, cells: Array, plans: Array, headings: Array
    ) -> None:
        """Fill in the `headings` of a share of the games, and bring their `plans` up to date."""
        if first not in self._engines:
            self._engines[first] = LevelPlayer(self._level, 0, _NO_HURRY).engine
        engine, maps = self._engines[first], self._maps
        fields = "over", "steps", "seed", "heads", "headings"
        columns = zip(*(games[name][first:end].tolist() for name in fields), strict=True)
        for game, (over, steps, seed, heads, facing) in enumerate(columns, first):
            if over:
                continue
            me, agent = maps.cell_at(heads[OPPONENT]), maps.cell_at(heads[0])
            if steps:
                previous = HEADINGS[facing[OPPONENT]].opposite.step(me)
                engine.switch_game(seed + steps, previous, plans[game])
            else:
                engine.switch_game(seed, None, None)
            choice = engine.choose(maps.without_border(cells[game]), me, [agent], _NO_HURRY, WORK)
            headings[game], plans[game] = HEADINGS.index(choice.heading), engine.kept_plan()
