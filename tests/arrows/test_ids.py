import shlex
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gizmocade.arrows import Grid, Puzzle, Rules, Spin, Start, first_board, parse_id
from gizmocade.arrows.solver.daily import daily
from gizmocade.core.errors import GizmocadeError
from tests.arrows.rules.test_games import rule_sets

LUNCH = Puzzle(Rules(Grid(9, 5), Start.CORNER, Spin.RANDOM), "late lunch")


def test_ids_keep_their_form():
    assert LUNCH.id == "9x5-corner-random:late%20lunch"
    assert Puzzle(Rules(), "").id == "5x5:"
    assert parse_id("daily:2027-01-31") == daily(date(2027, 1, 31)).puzzle


@given(rule_sets, st.text(st.characters(exclude_categories=())))
def test_any_text_is_a_seed_and_its_id_gives_the_same_game(rules, seed):
    puzzle = Puzzle(rules, seed)
    assert first_board(parse_id(puzzle.id)) == first_board(puzzle)
    assert parse_id(puzzle.id).key == puzzle.key
    assert puzzle.id.isascii()
    assert shlex.split(puzzle.id) == [puzzle.id]


def test_an_accent_gives_one_game_however_it_was_typed():
    assert Puzzle(Rules(), "cafe\u0301").key == Puzzle(Rules(), "caf\xe9").key


@pytest.mark.parametrize(
    "pasted",
    [
        " 9x5-corner-random:late%20lunch\r\n",
        "`9X5-Random-Corner:late%20lunch`",
        "“9×5-corner-random: late lunch”",
        "9x5-corner-random:late%2\n   0lunch",
        "Game ID 9x5-corner-random:late%20lunch",
    ],
)
def test_an_id_survives_being_pasted(pasted):
    assert parse_id(pasted) == LUNCH


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("lunch", "not a game ID"),
        ("2x5:a", "3 to 30"),
        ("5x31:a", "3 to 30"),
        ("9" * 5000 + ":a", "not a size"),
        ("5x5-diagonal:a", "newer Gizmocade"),
        ("5x5:%C3", "cut off"),
        ("5x5:late%2", "cut off"),
        ("daily:2027-02-30", "not a date"),
    ],
)
def test_a_bad_id_names_its_fault(text, cause):
    with pytest.raises(GizmocadeError, match=cause):
        parse_id(text)
