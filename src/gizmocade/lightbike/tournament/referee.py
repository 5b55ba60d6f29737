"""One game between two players, judged by the same session as a game in the window."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from gizmocade.lightbike.bike import TOWARDS, Action, Cause, Crash
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.players.player import Player
from gizmocade.lightbike.players.protocol import ForfeitError, position_of
from gizmocade.lightbike.rules import Input, Round
from gizmocade.lightbike.session.replay import Replay, record
from gizmocade.lightbike.session.session import Session


@dataclass(frozen=True)
class Result:
    """How a game went. Each tuple has an item for each seat."""

    replay: Replay
    winner: int | None  # None for a draw, or if the game was stopped
    turns: int
    crashes: tuple[Crash | None, ...]
    seconds: tuple[Sequence[float], ...]  # that each move took
    logs: tuple[str, ...]  # the end of its standard error
    turn_logs: tuple[Sequence[str], ...] = ((), ())  # what it wrote there in each turn

    @property
    def fingerprint(self) -> int:
        """The same for games in which the same moves were made on the same map."""
        moves = tuple((tick, given.player, given.action) for tick, given in self.replay.inputs)
        return hash((self.replay.map.walls, self.replay.starts, moves))

    @property
    def absent(self) -> list[int]:
        """The seats that forfeited without ever making a move."""
        return [seat for seat in self.forfeits if not self.seconds[seat]]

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
    timeline = record(Session(Round.contest(arena)))
    game = timeline.session.round
    seconds: tuple[list[float], ...] = ([], [])

    def ask(seat: int) -> list[Input]:
        bike, asked = game.bikes[seat], time.perf_counter()
        try:
            route = players[seat].route(position_of(game, seat))
        except ForfeitError as error:
            return [Input(seat, Action.FORFEIT, str(error))]
        seconds[seat].append(time.perf_counter() - asked)
        if not route or route[0] == bike.next_cell:
            return []
        return [Input(seat, TOWARDS[Heading.between(bike.cell, route[0])])]

    try:
        while not game.over and not (stop and stop(game)):
            timeline.play(ask(0) + ask(1))
    finally:
        logs = tuple(player.close() for player in players)
    crashes = tuple(bike.crash for bike in game.bikes)
    replay, turn_logs = Replay.of(timeline, names), tuple(each.turn_logs() for each in players)
    return Result(replay, game.winner, game.ticks, crashes, seconds, logs, turn_logs)
