"""An attempt: undo, help, saves and scores."""

from datetime import date, datetime

import pytest

from gizmocade.arrows import Move, parse_id
from gizmocade.arrows.interface.new_game import NewGameForm
from gizmocade.arrows.session import scores
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.record import SAVES
from gizmocade.arrows.session.scores import Ranking
from gizmocade.arrows.solver.daily import daily
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Store
from tests.arrows.drawn import picture_of, play_safely, play_to_death

pytestmark = pytest.mark.usefixtures("clock")

DAILY = daily(date(2027, 1, 2))
FIRST_RELEASE_SAVE = {
    "version": 1,
    "id": "5x5:a",
    "moves": "ulss",
    "position": 3,
    "helped": True,
    "attempt": "0123456789abcdef",
    "round": 4,
    "score": 6,
}


@pytest.fixture
def attempt(store):
    return Attempt(store, parse_id("5x5:a"))


def resumed(store):
    return Attempt.resume(store, SAVES.all(store)[0])


def table(store, rules="5x5", helped=False):
    return [entry.record.score for entry in scores.top_scores(store, Ranking(rules, helped))]


def test_undo_and_redo_walk_the_same_boards(attempt):
    play_safely(attempt, 3)
    last = attempt.board
    assert [attempt.undo() for _ in range(4)] == [True, True, True, False]
    assert attempt.board.round == 1
    assert [attempt.redo() for _ in range(4)] == [True, True, True, False]
    assert attempt.board == last


def test_undo_does_not_throw_the_dice_again_and_a_new_move_ends_redo(attempt):
    attempt.move(Move.UP)
    first = attempt.board
    play_safely(attempt, 2)
    while attempt.undo():
        pass
    attempt.move(Move.UP)
    assert attempt.board == first
    assert not attempt.redo()


def test_a_refused_move_or_an_empty_undo_costs_nothing(store):
    attempt = Attempt(store, parse_id("5x5-corner:a"))
    before = attempt.board
    assert attempt.move(Move.UP) is None
    assert not attempt.undo()
    assert (attempt.board, attempt.helped, SAVES.all(store)) == (before, False, [])


def test_the_assist_marks_deadly_cells_and_asks_before_a_fatal_move(attempt):
    attempt.move(Move.UP)
    attempt.move(Move.LEFT)
    attempt.move(Move.STAY)
    assert not attempt.marked
    attempt.toggle_assist()
    assert attempt.marked >> attempt.board.player_cell & 1
    assert attempt.move(Move.STAY) is None
    assert attempt.move(Move.RIGHT) is None
    assert attempt.move(Move.STAY) is None
    assert attempt.move(Move.STAY)
    assert attempt.board.over


@pytest.mark.parametrize("ask", [Attempt.undo, Attempt.ask_hint, Attempt.toggle_assist])
def test_any_help_is_saved_at_once_and_ranks_the_game_apart(store, attempt, ask):
    play_safely(attempt, 2)
    ask(attempt)
    attempt = resumed(store)
    play_to_death(attempt)
    assert (table(store), table(store, helped=True)) == ([], [attempt.board.score])


def test_a_remembered_assist_can_be_turned_off_before_it_has_helped(attempt):
    attempt.toggle_assist()
    attempt = attempt.again()
    assert "assist is on" in attempt.remark
    attempt.toggle_assist()
    play_to_death(attempt)
    assert not attempt.helped


def test_each_set_of_rules_has_its_own_scores(store):
    rule_sets = ["5x5", "6x5", "5x5-corner", "5x5-random"]
    for rules in rule_sets:
        play_to_death(Attempt(store, parse_id(f"{rules}:a")))
    assert [len(table(store, rules)) for rules in rule_sets] == [1, 1, 1, 1]
    assert scores.rankings(store) == [Ranking(rules, False) for rules in reversed(rule_sets)]


def test_undoing_the_end_keeps_the_honest_score_and_cannot_fill_the_table(store, attempt):
    play_to_death(attempt)
    honest = attempt.board.score
    assert (attempt.result.place, attempt.best, SAVES.all(store)) == (1, honest, [])
    for _ in range(12):
        attempt.undo()
        attempt.redo()
    assert (table(store), table(store, helped=True)) == ([honest], [honest])


def test_a_daily_undone_from_its_end_and_continued_later_is_still_one_try(store):
    attempt = Attempt.open(store, DAILY.puzzle)
    attempt.ask_hint()
    play_to_death(attempt)
    attempt.undo()
    attempt = Attempt.latest(store)
    attempt.redo()
    assert attempt.result.daily.try_number == 1
    assert table(store, DAILY.puzzle.id, helped=True) == [attempt.board.score]


@pytest.mark.parametrize(
    ("typed", "game_id"),
    [
        ("lunch: today", "5x5:lunch%3A%20today"),
        ("12:30", "5x5:12%3A30"),
        ("9x5-corner:a", "9x5-corner:a"),
        ("5x5, round 2, 1 point. Game ID 7x7:a", "7x7:a"),
        ("Daily:2027-01-02", "daily:2027-01-02"),
    ],
)
def test_the_form_tells_an_id_from_a_seed_with_a_colon(store, typed, game_id):
    assert NewGameForm(store).start(typed).puzzle.id == game_id


def test_every_move_is_saved_with_its_undo_and_redo(home, attempt):
    play_safely(attempt, 5)
    attempt.undo()
    other = Store(home)
    assert len(SAVES.all(other)) == 1
    again = resumed(other)
    assert (again.board, again.redo(), again.board.round) == (attempt.board, True, 6)
    other.close()


def test_two_copies_that_continue_one_game_both_keep_their_moves(home, store, attempt):
    attempt.move(Move.UP)
    other = Store(home)
    first, second = resumed(store), resumed(other)
    first.move(Move.LEFT)
    second.move(Move.RIGHT)
    first.move(Move.STAY)
    assert [game.record.moves for game in SAVES.all(store)] == ["uls", "ur"]
    play_to_death(first)
    assert [game.record.moves for game in SAVES.all(store)] == ["ur"]
    play_to_death(second)
    assert len(table(store)) == 2
    other.close()


def test_a_new_game_leaves_the_unfinished_one(store, attempt):
    play_safely(attempt, 1)
    play_safely(attempt.another(), 1)
    assert len(SAVES.all(store)) == 2


def test_a_save_of_the_first_release_opens_whole(store):
    store.save(SAVES.prefix + "old", FIRST_RELEASE_SAVE)
    attempt = resumed(store)
    assert picture_of(attempt.board) == "..... .@<^. ..... ....v ..<.."
    assert (attempt.helped, attempt.redo()) == (True, True)


@pytest.mark.parametrize(
    "damage",
    [
        {"version": None},
        {"moves": 7},
        {"moves": "ul?"},
        {"moves": "uuu"},
        {"id": "99x99:a"},
        {"moves": "ulssssss"},
        {"position": 9},
        {"position": -1},
        {"helped": 1},
        {"score": 7},
    ],
    ids=str,
)
def test_a_damaged_save_is_set_aside_with_a_notice(store, damage):
    store.save(SAVES.prefix + "bad", FIRST_RELEASE_SAVE | damage)
    assert not any(Attempt.resume(store, game) for game in SAVES.all(store))
    assert SAVES.all(store) == []
    assert [save.value for save in store.saves("damaged/")] == [FIRST_RELEASE_SAVE | damage]
    assert "set aside" in store.take_notices()[0]


def test_a_later_releases_save_is_left_for_it(store):
    store.save(SAVES.prefix + "new", {"version": 2})
    assert SAVES.all(store) == []
    assert len(store.saves(SAVES.prefix)) == 1


def test_the_game_plays_where_nothing_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "home")
    attempt = Attempt(store, parse_id("5x5:a"))
    play_to_death(attempt)
    assert attempt.result.place == 1
    assert "You can play on" in store.take_notices()[0]
    store.close()


def test_a_high_score_can_be_watched_to_its_end(store, attempt):
    play_to_death(attempt)
    playback = scores.top_scores(store, attempt.ranking)[0].record.playback()
    turns = []
    while playback.playing:
        turns.append(playback.advance())
    assert (len(turns), turns[-1].after) == (len(attempt.letters), attempt.board)
    playback.toggle()
    assert (playback.playing, playback.timeline.position) == (True, 0)


def test_the_settings_of_the_first_release_hold(store):
    store.set_setting("arrows/rules", "7x6-corner")
    store.set_setting("arrows/assist", True)
    attempt = NewGameForm(store).start("a")
    assert (attempt.puzzle.id, attempt.assist) == ("7x6-corner:a", True)


def test_no_points_earn_no_place(store, attempt):
    assert scores.enter(store, attempt.ranking, attempt.record) is None


@pytest.mark.parametrize(
    ("day", "wait"),
    [("2027-01-03", "6 hours"), ("2027-02-01", "29 days 6 hours"), ("99991231", "days 6 hours")],
)
def test_a_future_daily_says_when_it_opens(store, day, wait):
    for begin in (Attempt, Attempt.open):
        with pytest.raises(GizmocadeError, match=f"{wait}, at midnight UTC.*daily:2027-01-02"):
            begin(store, parse_id(f"daily:{day}"))
    with pytest.raises(GizmocadeError, match=wait):
        NewGameForm(store).start(f"Game ID daily:{day}")


def test_a_save_for_a_future_day_waits_for_that_day(store, attempt, clock):
    attempt.move(Move.UP)
    clock.now = datetime.fromisoformat("2027-01-03T00:00Z")
    play_safely(Attempt(store, parse_id("daily:2027-01-03")), 2)
    clock.now = datetime.fromisoformat("2027-01-02T23:59:59Z")
    with pytest.raises(GizmocadeError, match="opens in 1 minute,"):
        resumed(store)
    assert Attempt.latest(store).puzzle == attempt.puzzle
    assert (len(SAVES.all(store)), store.take_notices()) == (2, [])
    clock.now = datetime.fromisoformat("2027-01-03T00:00Z")
    assert Attempt.latest(store).board.round == 3


@pytest.mark.parametrize(
    ("time", "wait"), [("18:55", "5 hours 5 minutes"), ("23:30", "30 minutes"), ("00:00", "1 day")]
)
def test_the_wait_for_a_daily_is_not_rounded_to_hours(store, clock, time, wait):
    clock.now = datetime.fromisoformat(f"2027-01-02T{time}Z")
    with pytest.raises(GizmocadeError, match=f"opens in {wait}, "):
        Attempt(store, parse_id("daily:2027-01-03"))
