"""An attempt at a level: hints, saves and progress."""

from datetime import timedelta

import pytest

from gizmocade.arrows import Grade, Move, graded_puzzle, numbered_puzzle, solve
from gizmocade.arrows.session import scores
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.progress import numbered_progress, solved_levels
from gizmocade.arrows.session.record import SAVES
from tests.arrows.drawn import play_letters, play_to_death

# The form in which a solution is kept.
STORED = {
    "version": 1,
    "id": "level:1",
    "moves": "urrrrdd",
    "position": 7,
    "helped": False,
    "attempt": "a",
    "round": 8,
    "score": 14,
    "perfect": True,
}


def level(store, number):
    return Attempt.open(store, numbered_puzzle(number))


def test_the_best_solution_is_kept_and_ones_own_beats_a_hinted_one(store, clock):
    def best():
        solved = solved_levels(store)["level:1"]
        return solved.record.position, solved.record.helped, solved.perfect

    attempt = level(store, 1)
    attempt.ask_hint()
    play_letters(attempt, "urrrrdd")
    assert best() == (7, True, False)
    clock.now += timedelta(1)
    play_letters(level(store, 1), "urrrrdsd")
    assert best() == (8, False, False)
    play_letters(level(store, 1), "urrrrdd")
    play_letters(level(store, 1), "urrrrdsd")
    assert (best(), level(store, 1).best) == ((7, False, True), 7)
    assert numbered_progress(solved_levels(store)) == "1 of 60 solved, 1 perfect"
    assert scores.rankings(store) == SAVES.all(store) == []


def test_a_stored_solution_is_read_and_a_damaged_one_passed_over(store):
    store.add_score("arrows-levels/level:1", -5, STORED)
    store.add_score("arrows-levels/level:2", -5, {"version": 1})
    assert {k: each.perfect for k, each in solved_levels(store).items()} == {"level:1": True}
    assert solved_levels(store)["level:1"].record.timeline().session.over


def test_undo_and_the_assist_are_free_and_a_loss_is_no_progress(store):
    attempt = level(store, 1)
    attempt.toggle_assist()
    play_to_death(attempt)
    assert attempt.undo()
    assert (attempt.helped, solved_levels(store)) == (False, {})


def test_a_level_goes_on_where_it_was_left_until_it_is_restarted(store):
    play_letters(level(store, 3), "ur")
    assert level(store, 3).letters == "ur"
    level(store, 3).again()
    assert (level(store, 3).letters, SAVES.all(store)) == ("", [])


def test_after_a_level_comes_the_next_and_then_new_ones_of_the_same_grade(store):
    assert level(store, 9).another().puzzle.id == "level:10"
    assert level(store, 60).another().puzzle.id.startswith("level-expert:")
    easy = Attempt(store, graded_puzzle(Grade.EASY, "0"))
    assert easy.another().puzzle.id.startswith("level-easy:")


def test_hints_give_the_verdict_then_the_move_and_what_it_sets_up(store):
    attempt = level(store, 8)
    attempt.ask_hint()
    assert (attempt.hint, attempt.helped) == (None, True)
    assert attempt.remark.startswith("It can still be solved, in 7 more moves.")
    attempt.ask_hint()
    assert attempt.hint is Move.DOWN
    assert "sets up blocking the arrow at row 3, column 1, in 2 moves" in attempt.remark


def test_hints_lead_back_from_a_lost_position(store):
    attempt = level(store, 3)
    play_letters(attempt, "uss")
    attempt.ask_hint()
    assert attempt.remark == "It can no longer be solved. Ask again to go back 2 moves."
    attempt.ask_hint()
    assert attempt.timeline.position == 1
    assert attempt.remark.startswith("It can still be solved, in 4 more moves.")


@pytest.mark.parametrize("number", [5, 9, 10, 19, 31, 60])
def test_following_the_hints_is_a_shortest_solution(store, number):
    attempt = level(store, number)
    while not attempt.board.over:
        attempt.ask_hint()
        attempt.ask_hint()
        attempt.move(attempt.hint)
    assert not attempt.board.lost
    assert len(attempt.letters) == len(solve(attempt.puzzle.level))


def test_a_hint_counts_for_every_try_that_day(store, clock):
    attempt = level(store, 1)
    attempt.ask_hint()
    assert (attempt.again().helped, level(store, 1).helped) == (True, True)
    assert not level(store, 2).helped
    clock.now += timedelta(1)
    assert not attempt.again().helped
