"""One game between two players, judged by the same session as a game in the window."""

import time
from collections.abc import Sequence
from contextlib import closing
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
    winner: int | None  # None for a draw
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


class Referee:
    """Plays a game a turn at a time. Once it is closed, it can give the `result`.

    The players are asked one after the other, so a game needs one core and neither is slowed by
    the other. Both see the same position.
    """

    def __init__(self, arena: Map, players: Sequence[Player]) -> None:
        self._players = players
        self._timeline = record(Session(Round.contest(arena)))
        self.round = self._timeline.session.round
        self._seconds: tuple[list[float], ...] = ([], [])
        self._logs: tuple[str, ...] = ()

    def play_turn(self) -> None:
        self._timeline.play(self._ask(0) + self._ask(1))

    def close(self) -> None:
        self._logs = tuple(player.close() for player in self._players)

    def result(self, names: Sequence[str] = ()) -> Result:
        game, replay = self.round, Replay.of(self._timeline, names)
        crashes = tuple(bike.crash for bike in game.bikes)
        turn_logs = tuple(player.turn_logs() for player in self._players)
        return Result(
            replay, game.winner, game.ticks, crashes, self._seconds, self._logs, turn_logs
        )

    def _ask(self, seat: int) -> list[Input]:
        bike, asked = self.round.bikes[seat], time.perf_counter()
        try:
            route = self._players[seat].route(position_of(self.round, seat))
        except ForfeitError as error:
            return [Input(seat, Action.FORFEIT, str(error))]
        self._seconds[seat].append(time.perf_counter() - asked)
        if not route or route[0] == bike.next_cell:
            return []
        return [Input(seat, TOWARDS[Heading.between(bike.cell, route[0])])]


def play_game(arena: Map, players: Sequence[Player], names: Sequence[str] = ()) -> Result:
    with closing(Referee(arena, players)) as referee:
        while not referee.round.over:
            referee.play_turn()
    return referee.result(names)
