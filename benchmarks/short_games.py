"""Refereeing a game of Light Bike only until it has shown what a benchmark wants to know."""

from collections.abc import Callable, Sequence
from contextlib import closing

from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.players.player import Player
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.tournament.referee import Referee, Result


def play_until(arena: Map, players: Sequence[Player], stop: Callable[[Round], bool]) -> Result:
    """`stop` is asked before each turn. A game that it stops has no winner."""
    with closing(Referee(arena, players)) as referee:
        while not (referee.round.over or stop(referee.round)):
            referee.play_turn()
    return referee.result()
