import sys

from gizmocade.lightbike.players.player import Player
from gizmocade.lightbike.players.player_thread import PlayerThread, Question
from gizmocade.lightbike.players.protocol import position_of
from gizmocade.lightbike.rules import Round


class Broken(Player):
    def route(self, position, due=0):
        raise MemoryError


def test_a_player_that_raises_is_reported_and_forfeits_so_that_nothing_waits_for_it(monkeypatch):
    reported = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: reported.append(kind))
    thread = PlayerThread(Broken())
    for ridden in (1, 2):
        thread.ask(Question(ridden, position_of(Round(), 0), 1))
        thread.wait()
    thread.abort()
    assert (thread.fault, reported) == ("went wrong inside Gizmocade", [MemoryError])
