"""The solver, the grades, the numbered levels and the generator."""

import hashlib
import os
import subprocess
import sys
from fractions import Fraction

import pytest

from gizmocade.arrows import (
    Ending,
    Grade,
    Puzzle,
    graded_puzzle,
    numbered_puzzle,
    parse_id,
    play,
    solve,
)
from gizmocade.arrows.ids import is_meant_as_id
from gizmocade.arrows.levels.grading import foresight, luck, rating
from gizmocade.arrows.levels.notation import read_level
from gizmocade.arrows.levels.numbered import IDEAS, level_count
from gizmocade.arrows.levels.solver import Positions
from gizmocade.arrows.rules.forecast import forecast
from gizmocade.cli.arrows import GRADES
from gizmocade.core.errors import GizmocadeError
from scripts.arrows_levels import FIRST, PLAN, choose, write_level

LEVELS = [numbered_puzzle(n).level for n in range(1, level_count() + 1)]
# People keep and share these IDs, so nothing here may ever be pinned again.
PINNED = {
    "level-easy:a": "collect 11 | .Fv.<. ^...@. F..... |",
    "level-medium:k7m2xq4p": "collect 10 | .>... .>F.. ..... .@... |",
    "level-hard:lunch": "collect 13 | ..@.. ..... ....v ....< ..F<F |",
    "level-expert:%C3%A9t%C3%A9": "collect 18 | .....v ....vF .....v F..@.. ^..... |",
}
FIRST_SIXTY = "4b21655518f1f9bc"
GENERATED = "4c508b1e3876632e"


def digest(levels):
    return hashlib.sha256("\n".join(map(write_level, levels)).encode()).hexdigest()[:16]


def every_game(puzzle, board, chance=Fraction(1)):
    """The end and the chance of each game of safe moves, with none of the solver's short cuts."""
    if not board.safe_moves:
        yield board, chance
    for move in board.safe_moves:
        yield from every_game(puzzle, play(puzzle, board, move), chance / len(board.safe_moves))


@pytest.mark.parametrize("level", [level for level in LEVELS if level.moves <= 7], ids=write_level)
def test_the_solver_agrees_with_trying_every_game(level):
    games = every_game(Puzzle.of_level(level), level.start)
    won = [(board, chance) for board, chance in games if board.ending is Ending.SOLVED]
    assert len(solve(level)) == min(board.round - 1 for board, _ in won)
    assert luck(Positions(level)) == float(sum(chance for _, chance in won))


def test_a_level_that_cannot_be_solved_has_no_solution():
    assert solve(read_level("collect 1 | @.F ... ... |")) == []


def test_foresight_is_how_far_off_the_first_wrong_turn_shows():
    assert foresight(Positions(read_level("collect 4 | @.. ... ..F |"))) == 1
    assert foresight(Positions(read_level("collect 5 | .... @.^F .^.. |"))) == 4


@pytest.mark.parametrize("number", range(1, level_count() + 1))
def test_every_level_is_solved_by_its_solution_and_seldom_by_luck(number):
    puzzle = numbered_puzzle(number)
    positions, board = Positions(puzzle.level), puzzle.level.start
    for move in positions.solution():
        board = play(puzzle, board, move)
    assert board.ending is Ending.SOLVED
    assert luck(positions) < (0.02 if number > len(IDEAS) else 0.05)
    assert foresight(positions) > 1
    assert read_level(write_level(puzzle.level)) == puzzle.level
    for board in positions.boards:  # a terminal's cell could not show both
        assert not any(board.starred >> a.cell & 1 for a in puzzle.level.to_come(board))


def test_the_grades_rise_after_the_lessons():
    grades = [list(Grade).index(rating(level).grade) for level in LEVELS[len(IDEAS) :]]
    assert grades == sorted(grades)
    assert set(grades) == {0, 1, 2, 3}
    assert tuple(Grade) == GRADES


def test_the_numbered_levels_are_the_generators_and_never_change():
    assert digest(LEVELS[:60]) == FIRST_SIXTY
    assert len(PLAN) == len(LEVELS) - FIRST + 1
    assert choose(FIRST, *PLAN[0]) == LEVELS[FIRST - 1]


def test_generated_levels_have_their_grade_and_never_change():
    levels = []
    for grade in Grade:
        for seed in "012345":
            levels.append(level := graded_puzzle(grade, seed).level)
            assert rating(level).grade is grade
            assert 0 < luck(Positions(level)) < 0.02
    assert digest(levels) == GENERATED


@pytest.mark.parametrize(("level_id", "line"), PINNED.items())
def test_an_id_gives_the_same_level_for_ever(level_id, line):
    puzzle = parse_id(level_id)
    assert (puzzle.id, write_level(puzzle.level)) == (level_id, line)


def test_hash_order_decides_nothing():
    script = (
        "from gizmocade.arrows import parse_id; from scripts.arrows_levels import write_level;"
        "print(write_level(parse_id('level-hard:lunch').level))"
    )
    for seed in "12":
        environment = {**os.environ, "PYTHONHASHSEED": seed}
        line = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
        assert line.strip() == PINNED["level-hard:lunch"]


@pytest.mark.parametrize("text", [" Level:12\r\n", "'level: 012'", "Game ID level:12"])
def test_a_levels_id_may_be_pasted_untidily(text):
    assert is_meant_as_id(text)
    assert parse_id(text) == numbered_puzzle(12)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("level-hard:", "needs a seed"),
        ("level:0", "from 1 to"),
        ("level:x", "from 1 to"),
        ("level-tough:a", "not a grade"),
    ],
)
def test_a_bad_id_is_explained(text, problem):
    with pytest.raises(GizmocadeError, match=problem):
        parse_id(text)


def test_a_seed_that_speaks_of_levels_stays_a_seed():
    assert not is_meant_as_id("next level: lunch")


@pytest.mark.parametrize("number", [1, 4])
def test_an_early_lesson_forgives_any_safe_first_move_but_cannot_be_walked_round(number):
    level = LEVELS[number - 1]
    positions = Positions(level)
    assert all(positions.needed[after] < level.moves for after in positions.ways[0].values())
    flown = {a.cell for board in forecast(level.start, level, level.moves) for a in board.arrows}
    aside = [0]
    for position in aside:  # which grows
        onward = set(positions.ways[position].values()).difference(aside)
        aside += [after for after in onward if positions.boards[after].player_cell not in flown]
    assert all(positions.needed[position] for position in aside)
