"""A level plays by the game's rules, with arrivals in place of dice."""

import pytest

from gizmocade.arrows import Ending, Move, Puzzle, play
from gizmocade.arrows.levels.notation import read_level
from gizmocade.arrows.rules.forecast import forecast
from tests.arrows.drawn import after_without_newcomer, board_of, picture_of


def played(line, moves):
    level = read_level(line)
    board = level.start
    for move in moves.split():
        board = play(Puzzle.of_level(level), board, Move(move))
    return board


@pytest.mark.parametrize(
    ("line", "moves", "ending"),
    [
        ("collect 3 | @F. ... ... |", "right", Ending.SOLVED),
        ("collect 3 | @F< ... ... |", "right", Ending.HIT),
        ("collect 3 | @FF ... ... |", "right", None),
        ("collect 2 | @FF ... ... |", "right right", Ending.SOLVED),
        ("collect 2 | @FF ... ... |", "right stay", Ending.OUT_OF_MOVES),
        ("collect 3 stars=1 | >.< .@. ... |", "stay up", Ending.SOLVED),
        ("collect 3 stars=1 | >.< .@. .F. |", "stay up", None),
        ("survive 2 | @.. ... ..^ |", "stay", None),
        ("survive 2 | @.. ... ..^ |", "stay stay", Ending.SOLVED),
        ("clear 3 | >.< .@. ... |", "stay", Ending.SOLVED),
        ("clear 3 | >.< .@. .2. | 2>", "stay", None),
        ("clear 3 | >.< .@. .2. | 2>", "stay down", Ending.SOLVED),
        ("clear 3 | >.< .@. .2. | 2>", "stay stay stay", Ending.OUT_OF_MOVES),
    ],
)
def test_goals(line, moves, ending):
    assert played(line, moves).ending is ending


@pytest.mark.parametrize(
    ("line", "moves", "picture"),
    [
        ("survive 9 | @2. ... ... | 2v", "stay", "@.. ... ..."),
        ("survive 9 | @2. ... ... | 2v", "stay stay", "@v. ... ..."),
        ("survive 9 | @2. ... ... | 2v", "stay right", ".@. ... ..."),
        ("survive 9 | @.. .1. .^. | 1v", "stay", "@.. .>. ..."),
        ("survive 9 | @.. >1< ... | 1v", "stay", "@.. .3. ..."),
    ],
)
def test_an_arrow_arrives_on_time_and_only_in_an_empty_cell(line, moves, picture):
    assert picture_of(played(line, moves)) == picture


def test_the_forecast_is_what_then_happens():
    line = "survive 9 | @..... .>..<. ..3.^. .>.<.5 | 3> 5<"
    level = read_level(line)
    for moves, board in enumerate(forecast(level.start, level, 8), 1):
        assert picture_of(board) == picture_of(played(line, "stay " * moves))
    board = board_of("@.... .>.<. ..2.. .^..<")
    [foreseen] = forecast(board, None, 1)
    assert picture_of(foreseen) == picture_of(after_without_newcomer(board))
