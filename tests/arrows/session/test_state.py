"""The headless session."""

import random

import pytest

from gizmocade.arrows import Move, RefusedMoveError, parse_id
from gizmocade.arrows.session import state
from gizmocade.arrows.session.state import Session, timeline_of
from tests.core.sessions import check_rollback, check_seeking


def safe_move(session):
    return [random.Random(session.ticks).choice(session.board.safe_moves or [Move.STAY])]


@pytest.mark.parametrize("game_id", ["5x5:a", "3x3:b", "9x5-corner-random:c", "daily:2027-01-02"])
def test_it_can_be_rolled_back_and_sought(game_id):
    start = Session.start(parse_id(game_id))
    check_rollback(start, safe_move, 60)
    check_seeking(start, safe_move, 60, random.Random(1), spacing=4)


def test_a_tick_is_a_turn_and_nothing_follows_the_end():
    session = Session.start(parse_id("5x5:a"))
    turns = [session.step(moves) for moves in ([Move.UP], [Move.LEFT], [], [], [])]
    assert (session.ticks, session.over, turns[-1]) == (4, True, None)
    assert [len(turn.flights) for turn in turns[:2]] == [1, 2]
    assert turns[0].newcomer in turns[0].after.arrows


def test_a_move_off_the_grid_changes_nothing():
    timeline = timeline_of(parse_id("5x5-corner:a"))
    with pytest.raises(RefusedMoveError):
        timeline.play([Move.UP])
    assert (timeline.session, timeline.inputs) == (timeline.start, [])


def test_an_undo_plays_no_turn_again_however_long_the_game(monkeypatch):
    played = []
    monkeypatch.setattr(state, "play", lambda _, board, move: played.append(move) or board)
    timeline = timeline_of(parse_id("5x5:a"), [Move.STAY] * 10_000)
    timeline.seek(10_000)
    for position in range(9_999, 9_700, -1):
        played.clear()
        timeline.seek(position)
        assert played == []
