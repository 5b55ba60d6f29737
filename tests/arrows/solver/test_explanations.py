"""Why a hint is given, and when a lost game was last to be saved."""

import random

import pytest

from gizmocade.arrows import Move, Spin, best_move, numbered_puzzle, parse_id, play, solve
from gizmocade.arrows.levels.solver import NEVER, Positions
from gizmocade.arrows.rules.level import ArrowsLevel, Goal
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.solver.last_chance import CLEAR_OF_IT
from gizmocade.arrows.solver.reasons import dodging_reason, level_reason
from tests.arrows.drawn import board_of, play_letters


@pytest.mark.parametrize(
    ("picture", "move", "reason"),
    [
        ("@<. ... ...", "down", "No other move is safe"),
        ("..... .@3.. .....", "right", "It takes a star"),
        ("..... .@.3. .....", "right", "brings a star within reach"),
        ("..... .@... ..>.<", "right", "star due at row 3, column 4, in 1 move"),
        ("..... .@... .....", "right", "most ways open"),
    ],
)
def test_a_hint_says_what_its_move_is_for(picture, move, reason):
    assert reason in dodging_reason(board_of(picture), Spin.CLOCKWISE, Move(move))


def test_a_trap_that_a_hint_names_is_one():
    named = 0
    for start in Positions(numbered_puzzle(46).level).boards:
        if not start.safe_moves:
            continue
        start = start._replace(round=1)
        level = ArrowsLevel(start, Goal.SURVIVE, 9)
        reason = dodging_reason(start, Spin.CLOCKWISE, best_move(start))
        if "is a trap" in reason:
            positions, named = Positions(level), named + 1
            assert positions.needed[positions.ways[0][Move(reason.split()[0].lower())]] > 9
    assert named


def test_the_dailys_hint_heads_for_a_star_that_has_yet_to_appear():
    board = board_of("....... ....... .@..... ...>.<. ....... .......")
    assert best_move(board, for_points=True) is Move.RIGHT


@pytest.mark.parametrize("number", [1, 3, 4, 10])
def test_a_levels_hint_accounts_for_every_move_and_does_not_repeat_the_goal(number):
    level = numbered_puzzle(number).level
    for board in Positions(level).boards:
        if board.over or not (positions := Positions(level, board)).solvable:
            continue
        purpose, _, rest = level_reason(positions).partition(". ")
        rest_is_fine = rest.startswith(("Only", "No move"))
        named = {move for move in board.moves if move not in rest and rest_is_fine}
        good = {move for move, to in positions.ways[0].items() if positions.needed[to] < NEVER}
        assert named | {positions.solution()[0]} == good
        assert "flag at" not in purpose


def lives(puzzle, board, rounds):
    onward = (play(puzzle, board, move) for move in board.safe_moves)
    return board.round > rounds or board.over or any(lives(puzzle, b, rounds) for b in onward)


@pytest.mark.parametrize("rules", ["3x3", "4x4-random", "5x5"])
def test_the_last_chance_saves_the_game_and_no_later_move_does(store, rules):
    dice = random.Random(1)
    for seed in "abcd":
        attempt = Attempt(store, parse_id(f"{rules}:{seed}"))
        boards = []
        while not attempt.board.over:
            boards.append(attempt.board)
            attempt.move(dice.choice(attempt.board.safe_moves or [Move.STAY]))
        position, board, move = attempt.result.last_chance
        puzzle, rounds = attempt.puzzle, len(boards) + CLEAR_OF_IT
        assert (board, attempt.board.over) == (boards[position], True)
        assert lives(puzzle, play(puzzle, board, move), rounds)
        assert not any(lives(puzzle, later, rounds) for later in boards[position + 1 :])


def test_a_levels_last_chance_may_be_long_before_its_end(store):
    attempt = Attempt(store, numbered_puzzle(3))
    play_letters(attempt, "ussss")
    position, _board, move = attempt.result.last_chance
    assert (position, move) == (1, solve(attempt.puzzle.level)[1])
