"""One game between two players, judged by the same `Round` as a game in the window."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from gizmocade.lightbike.bike import COMPASS, Action, Cause, Crash
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.players.player import Player
from gizmocade.lightbike.players.process import ForfeitError
from gizmocade.lightbike.rules import Input, Round
from gizmocade.lightbike.session.replay import Replay

SEATS = (0, 1)

_ACTIONS = {heading: action for action, heading in COMPASS.items()}


@dataclass(frozen=True)
class Result:
    """How a game went. Each tuple has an item for each seat."""

    replay: Replay
    winner: int | None  # None for a draw, or if the game was stopped
    turns: int
    crashes: tuple[Crash | None, ...]
    seconds: tuple[Sequence[float], ...]  # that each move took
    logs: tuple[str, ...]

    @property
    def forfeits(self) -> dict[int, str]:
        """What each seat that forfeited did."""
        return {
            seat: crash.reason
            for seat, crash in enumerate(self.crashes)
            if crash and crash.cause is Cause.FORFEIT
        }


def play_game(
    arena: Map,
    players: Sequence[Player],
    names: Sequence[str] = (),
    stop: Callable[[Round], bool] | None = None,
) -> Result:
    """Play to the end, or until `stop`, which is asked before each turn, says so.

    The players are asked one after the other, so a game needs one core and neither is slowed by
    the other. Both see the same position.
    """
    game = Round.contest(arena)
    seconds: tuple[list[float], ...] = ([], [])
    logs = ["", ""]

    def end(seat: int) -> None:
        logs[seat] = players[seat].end()

    def ask(seat: int) -> Input:
        asked = time.perf_counter()
        try:
            heading = players[seat].move()
        except ForfeitError as error:
            return Input(seat, Action.FORFEIT, str(error))
        seconds[seat].append(time.perf_counter() - asked)
        return Input(seat, _ACTIONS[heading])

    with ExitStack() as afterwards:
        for seat in SEATS:
            afterwards.callback(end, seat)
            players[seat].begin(game, seat)
        while not game.over and not (stop and stop(game)):
            game.tick([ask(seat) for seat in SEATS])
    crashes = tuple(bike.crash for bike in game.bikes)
    return Result(Replay.of(game, names), game.winner, game.ticks, crashes, seconds, tuple(logs))
