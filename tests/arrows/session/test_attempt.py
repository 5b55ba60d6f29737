"""The middle layer: undo, help, saves and scores."""

from datetime import date

import pytest

from gizmocade.arrows import Move, messages, parse_id
from gizmocade.arrows.interface.new_game import NewGameForm
from gizmocade.arrows.session import scores
from gizmocade.arrows.session.attempt import Answer, Session
from gizmocade.arrows.session.playback import Playback
from gizmocade.arrows.session.saves import PREFIX, saved_games
from gizmocade.arrows.session.scores import Ranking
from gizmocade.arrows.solver.daily import daily
from gizmocade.core.storage import Store
from tests.arrows.drawn import picture_of, play_safely, play_to_death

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
def session(store):
    return Session(store, parse_id("5x5:a"))


def resumed(store):
    return Session.resume(store, saved_games(store)[0])


def table(store, rules="5x5", helped=False):
    return [entry.record.score for entry in scores.top_scores(store, Ranking(rules, helped))]


def test_undo_and_redo_walk_the_same_boards(session):
    play_safely(session, 3)
    last = session.board
    assert [session.undo() for _ in range(4)] == [True, True, True, False]
    assert session.board.round == 1
    assert [session.redo() for _ in range(4)] == [True, True, True, False]
    assert session.board == last


def test_undo_does_not_throw_the_dice_again_and_a_new_move_ends_redo(session):
    session.move(Move.UP)
    first = session.board
    play_safely(session, 2)
    while session.undo():
        pass
    session.move(Move.UP)
    assert session.board == first
    assert not session.redo()


def test_a_refused_move_or_an_empty_undo_costs_nothing(store):
    session = Session(store, parse_id("5x5-corner:a"))
    before = session.board
    assert session.move(Move.UP) is Answer.REFUSED
    assert not session.undo()
    assert (session.board, session.helped, saved_games(store)) == (before, False, [])


def test_the_assist_marks_deadly_cells_and_asks_before_a_fatal_move(session):
    session.move(Move.UP)
    session.move(Move.LEFT)
    session.move(Move.STAY)
    assert not session.marked
    session.toggle_assist()
    assert session.marked >> session.board.player_cell & 1
    assert session.move(Move.STAY) is Answer.QUESTIONED
    assert session.move(Move.RIGHT) is Answer.QUESTIONED
    assert session.move(Move.STAY) is Answer.QUESTIONED
    assert session.move(Move.STAY) is Answer.PLAYED
    assert session.board.over


@pytest.mark.parametrize("ask", [Session.undo, Session.ask_hint, Session.toggle_assist])
def test_any_help_is_saved_at_once_and_ranks_the_game_apart(store, session, ask):
    play_safely(session, 2)
    ask(session)
    session = resumed(store)
    play_to_death(session)
    assert (table(store), table(store, helped=True)) == ([], [session.board.score])


def test_a_remembered_assist_can_be_turned_off_before_it_has_helped(session):
    session.toggle_assist()
    session = session.again()
    assert "assist is on" in session.remark
    session.toggle_assist()
    play_to_death(session)
    assert not session.helped


def test_each_set_of_rules_has_its_own_scores(store):
    rule_sets = ["5x5", "6x5", "5x5-corner", "5x5-random"]
    for rules in rule_sets:
        play_to_death(Session(store, parse_id(f"{rules}:a")))
    assert [len(table(store, rules)) for rules in rule_sets] == [1, 1, 1, 1]
    assert scores.rankings(store) == [Ranking(rules, False) for rules in reversed(rule_sets)]


def test_undoing_the_end_keeps_the_honest_score_and_cannot_fill_the_table(store, session):
    play_to_death(session)
    honest = session.board.score
    assert (session.result.place, session.best, saved_games(store)) == (1, honest, [])
    for _ in range(12):
        session.undo()
        session.redo()
    assert (table(store), table(store, helped=True)) == ([honest], [honest])


def test_a_daily_undone_from_its_end_and_continued_later_is_still_one_try(store):
    session = Session.open(store, DAILY.puzzle)
    session.ask_hint()
    play_to_death(session)
    session.undo()
    session = Session.latest(store)
    session.redo()
    assert session.result.tries == 1
    assert table(store, DAILY.puzzle.id, helped=True) == [session.board.score]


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


def test_every_move_is_saved_with_its_undo_and_redo(home, session):
    play_safely(session, 5)
    session.undo()
    other = Store(home)
    assert len(saved_games(other)) == 1
    again = resumed(other)
    assert (again.board, again.redo(), again.board.round) == (session.board, True, 6)
    other.close()


def test_two_copies_that_continue_one_game_both_keep_their_moves(home, store, session):
    session.move(Move.UP)
    other = Store(home)
    first, second = resumed(store), resumed(other)
    first.move(Move.LEFT)
    second.move(Move.RIGHT)
    first.move(Move.STAY)
    assert [game.record.moves for game in saved_games(store)] == ["uls", "ur"]
    play_to_death(first)
    assert [game.record.moves for game in saved_games(store)] == ["ur"]
    play_to_death(second)
    assert len(table(store)) == 2
    other.close()


def test_a_new_game_leaves_the_unfinished_one(store, session):
    play_safely(session, 1)
    play_safely(session.another(), 1)
    assert len(saved_games(store)) == 2


def test_a_save_of_the_first_release_opens_whole(store):
    store.save(PREFIX + "old", FIRST_RELEASE_SAVE)
    session = resumed(store)
    assert picture_of(session.board) == "..... .@<^. ..... ....v ..<.."
    assert (session.helped, session.redo()) == (True, True)


@pytest.mark.parametrize(
    "damage",
    [
        {"version": None},
        {"moves": 7},
        {"moves": "ul?"},
        {"moves": "uuu"},
        {"id": "99x99:a"},
        {"position": 9},
        {"score": 7},
    ],
    ids=str,
)
def test_a_damaged_save_is_set_aside_with_a_notice(store, damage):
    store.save(PREFIX + "bad", FIRST_RELEASE_SAVE | damage)
    assert not any(Session.resume(store, game) for game in saved_games(store))
    assert saved_games(store) == []
    assert [save.value for save in store.saves("damaged/")] == [FIRST_RELEASE_SAVE | damage]
    assert "set aside" in store.take_notices()[0]


def test_a_later_releases_save_is_left_for_it(store):
    store.save(PREFIX + "new", {"version": 2})
    assert saved_games(store) == []
    assert len(store.saves(PREFIX)) == 1


def test_the_game_plays_where_nothing_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "home")
    session = Session(store, parse_id("5x5:a"))
    play_to_death(session)
    assert session.result.place == 1
    assert "You can play on" in store.take_notices()[0]
    store.close()


def test_the_daily_continues_and_ends_with_a_line_to_share(store):
    for move in DAILY.solution:
        session = Session.open(store, DAILY.puzzle)
        session.move(move)
    assert messages.figures(session.puzzle, session.board)["Round"] == "40/40"
    assert messages.share_line(session) == (
        "Dancing Arrows 2027-01-02 [########] 40/40, 430 pts (par 430)"
    )
    session = Session.open(store, DAILY.puzzle)
    session.ask_hint()
    play_to_death(session)
    assert messages.share_line(session).endswith("(par 430, helped, try 2)")


def test_a_high_score_can_be_watched_to_its_end(store, session):
    play_to_death(session)
    playback = Playback(scores.ScoreBook(store).entries[0].record.timeline())
    seen = [playback.timeline.board]
    while playback.playing:
        playback.advance()
        seen.append(playback.timeline.board)
    assert seen == session.timeline.boards
    playback.toggle()
    assert (playback.playing, playback.timeline.position) == (True, 0)
