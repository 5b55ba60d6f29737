from datetime import date, timedelta
from statistics import median

import pytest

from gizmocade.arrows import Ending, Grid, Move, Puzzle, Rules, Spin, best_move, first_board, play
from gizmocade.arrows.session.state import timeline_of
from gizmocade.arrows.solver import daily as daily_module
from gizmocade.arrows.solver.daily import daily
from tests.arrows.drawn import after_without_newcomer, board_of

DAY = date(2027, 1, 2)


def test_the_hint_passes_up_a_safe_move_into_a_trap():
    board = board_of(".>.. @<<. ..>. .3..")
    doomed = [m for m in board.safe_moves if not after_without_newcomer(board, m).safe_moves]
    assert doomed == [Move.UP]
    assert best_move(board) in set(board.safe_moves) - {Move.UP}


def test_the_hint_takes_a_star_that_costs_nothing():
    assert best_move(board_of("....... ....... ..1@... ....... .......")) == Move.LEFT


def test_there_is_no_hint_without_a_safe_move():
    assert best_move(board_of("@<. ^.. ...")) is None


@pytest.mark.parametrize("spin", Spin)
@pytest.mark.parametrize("grid", [Grid(3, 3), Grid(30, 4), Grid(30, 30)], ids=str)
def test_a_hint_is_always_safe(grid, spin):
    puzzle = Puzzle(Rules(grid, spin=spin), "safe")
    board = first_board(puzzle)
    while board.round < 20 and board.safe_moves:
        board = play(puzzle, board, best_move(board, spin))
        assert not board.over


def test_following_hints_gives_a_median_game_of_300_rounds():
    def rounds(puzzle):
        board = first_board(puzzle)
        while board.round < 300 and (move := best_move(board)):
            board = play(puzzle, board, move)
        return board.round

    assert median(rounds(Puzzle(Rules(), f"test {n}")) for n in range(11)) == 300


@pytest.mark.parametrize("days", range(0, 700, 100))
def test_a_daily_can_be_survived_for_its_par(days):
    puzzle, par, solution = daily(DAY + timedelta(days))
    timeline = timeline_of(puzzle, solution)
    timeline.seek(timeline.length)
    board = timeline.session.board
    assert (len(solution), board.ending, board.score) == (40, Ending.SURVIVED, par)


def test_a_daily_is_the_same_in_every_release():
    assert [daily(DAY + timedelta(n)).par for n in range(3)] == [430, 378, 351]


def test_a_candidate_that_cannot_be_survived_is_passed_over(monkeypatch):
    search = daily_module.search
    monkeypatch.setattr(daily_module, "search", lambda p: p.seed[-1] != "0" and search(p))
    assert daily.__wrapped__(DAY).puzzle.seed == "daily 2027-01-02 1"
