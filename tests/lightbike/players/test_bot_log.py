import os
import sys

import pytest

from gizmocade.lightbike.players import bot_log
from gizmocade.lightbike.players.bot_log import CUT, BotLog

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it cannot look into a pipe")


def log_of(*turns):
    """With a reader that gets no core until the game is over."""
    out, into = os.pipe()
    log = BotLog(os.fdopen(out, "rb"))
    os.write(into, b"hello ")
    for text in turns:
        log.next_turn()
        os.write(into, text)
    os.close(into)
    log.read(lambda: True)
    return log


def test_output_belongs_to_the_turn_in_which_it_was_written():
    log = log_of(b"one", b"", b"three\xff")
    assert (log.turns, log.end) == (["hello one", "", "three\ufffd"], "hello onethree\ufffd")


def test_a_long_turn_keeps_its_end_and_a_long_game_its_last_turns(monkeypatch):
    monkeypatch.setattr(bot_log, "LOG_KEPT", 100)
    monkeypatch.setattr(bot_log, "TURNS_KEPT", 300)
    turns = log_of(b"a" * 90, b"b" * 90, b"c" * 500 + b"end", b"d" * 30).turns
    assert turns == [CUT.decode(), "b" * 90, CUT.decode() + "c" * 97 + "end", "d" * 30]
