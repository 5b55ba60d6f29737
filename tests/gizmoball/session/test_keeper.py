import json

import pytest

from gizmocade.core.storage import Store
from gizmocade.gizmoball import GizmocadeError, load, parse, ranking_of
from gizmocade.gizmoball.session import kept, past_games
from gizmocade.gizmoball.session.kept import KEPT
from gizmocade.gizmoball.session.scores import high_scores
from tests.desktop.gizmoball.boards import QUICK_GAME
from tests.gizmoball.session.games import SAMPLES, keeper_of, run
from tests.gizmoball.session.test_replay import CROWD
from tests.gizmoball.starter import STARTER


def kill(keeper):
    """Leave only what a save in the middle of a frame has written."""
    keeper.keep_soon()
    keeper._autosave._writing.result()


@pytest.mark.parametrize("leave", [kill, lambda keeper: keeper.keep()])
@pytest.mark.parametrize(
    "board", [load("supernova"), parse(CROWD), parse(STARTER)], ids=["table", "crowd", "parts"]
)
def test_a_kept_game_goes_on_exactly_and_its_replay_is_the_whole_game(board, leave, store):
    unbroken = keeper_of(store, board)
    unbroken.game.press("Space")
    unbroken.game.press("Left")
    leave(run(unbroken, 100))
    [found] = KEPT.all(store)
    continued = keeper_of(store, found)
    assert continued.game.session.checksum() == unbroken.game.session.checksum()
    unbroken.game.release("Space")
    unbroken.game.release("Left")
    ends = [run(each, 200).game.session for each in (unbroken, continued)]
    assert ends[0].checksum() == ends[1].checksum()
    assert not ends[1].practice
    replays = unbroken.replay(), continued.replay()
    assert len({replay.session_at(0.51).checksum() for replay in replays}) == 1


def test_two_copies_that_continue_one_game_both_keep_theirs(store, home):
    run(keeper_of(store, load("cradle")), 10).keep()
    [found] = KEPT.all(store)
    other = Store(home)
    for keeper, ticks in [(keeper_of(store, found), 5), (keeper_of(other, found), 7)]:
        run(keeper, ticks).keep()
    other.close()
    assert [each.record.summary.ticks for each in KEPT.all(store)] == [17, 15]


def test_a_table_that_was_only_looked_at_is_not_kept(store):
    run(keeper_of(store, load("supernova")), 100).keep()
    assert not KEPT.all(store)


def test_machines_and_test_runs_do_not_push_out_a_game_with_points(store):
    run(keeper_of(store, parse(QUICK_GAME)), 10).keep()
    for number in range(24):
        run(keeper_of(store, parse(""), is_test_run=number % 2 == 1), 1).keep()
        kept.make_room(store)
        kept.drop_old_test_runs(store)
    left = [each.record.summary for each in KEPT.all(store)]
    assert (len(left), sum(each.is_test_run for each in left), left[-1].points) == (10, 1, 100)


def test_the_last_games_and_the_best_have_replays_and_no_others(store, monkeypatch):
    monkeypatch.setattr(past_games, "LAST_GAMES", 2)
    monkeypatch.setattr(past_games, "BEST_GAMES", 3)
    board = parse(QUICK_GAME)
    places = []
    for _ in range(8):
        (keeper := run(keeper_of(store, board), 10)).keep()
        places.append(run(keeper, 100).finish())
    assert places == [[place] for place in range(1, 9)]
    assert not KEPT.all(store)
    assert len(store.saves("gizmoball/replay/")) == len(past_games.PAST.all(store)) == 5
    slots = [score.detail["replay"] for score in high_scores(store, ranking_of(board), 10)]
    assert past_games.replay_in(store, slots[2]).session_at().simulation.score == 200
    with pytest.raises(GizmocadeError, match="made room for newer ones"):
        past_games.replay_in(store, slots[3])
    monkeypatch.setattr(past_games, "MOST_GAMES", 3)
    run(keeper_of(store, board), 100).finish()
    assert len(store.saves("gizmoball/replay/")) == 3
    assert past_games.replay_in(store, slots[0])


def test_what_was_stored_in_the_first_format_opens(store):
    for slot, value in json.loads((SAMPLES / "store-1.json").read_text("utf-8")).items():
        store.save(slot, value)
    [found], [past] = KEPT.all(store), past_games.last_games(store)
    assert found.record.summary[1:8] == ("A table", "table", "", False, 100, 10, False)
    assert run(keeper_of(store, found), 100).finish() == [1]
    end = past_games.replay_in(store, past.record.replay_slot).session_at()
    assert (end.simulation.score, end.ranked) == (past.record.summary.points, True) == (200, True)


def test_a_game_that_two_copies_continue_is_ranked_once(store):
    (first := run(keeper_of(store, parse(QUICK_GAME)), 10)).keep()
    second = keeper_of(store, KEPT.all(store)[0])
    assert [run(each, 100).finish() for each in (second, first)] == [[1], [0]]
