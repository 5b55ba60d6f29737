"""The lines that set a challenge, and how they follow edits."""

import pytest

from gizmocade.gizmoball import edits, parse
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.fileformat.standard import standard_only
from gizmocade.gizmoball.fileformat.writer import format_board
from gizmocade.gizmoball.model.terms import NO_TERMS, Goal, Hazard, Terms
from gizmocade.gizmoball.model.wires import Connection
from gizmocade.gizmoball.physics.simulation import Simulation

BOARD = "Square Cup 1 1\nSquare S 2 2\nSquare Egg 3 3\nBall B 9 9 0 0\nConnect Egg Cup\n"
LINES = "Need Cup hit 2\nDeliver B Cup\nAvoid Egg hit\nWithin 7.5\nBin S\nBinWire Egg Cup\n"
TERMS = Terms(
    (Goal("Cup", "hit", 2), Goal("Cup", ball="B")), (Hazard("Egg"),), ("S",), (("Egg", "Cup"),), 7.5
)


def test_they_may_stand_anywhere_and_are_written_last():
    board = parse(LINES.replace("Need", "NEED").replace("hit", "Hit") + LINES + BOARD)
    assert board.settings.terms == TERMS
    assert format_board(board).endswith(LINES)


def test_they_follow_the_names_that_a_file_is_saved_with():
    text = format_board(parse((BOARD + LINES).replace("Cup", "Café")))
    assert parse(text).settings.terms == TERMS.renamed({"Cup": "Caf_"})


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Need cup hit 1", "did you mean Cup?"),
        ("Need Cup done 1", "Square Cup has no event called done; use hit"),
        ("Need B hit 1", "Ball B has no events"),
        ("Need Cup hit 0", "the limits are 1 to 1,000"),
        ("Need Cup hit", "Need NAME EVENT N"),
        ("Deliver Cup B", "Cup is not a ball"),
        ("Deliver Egg Cup", "Egg is not a ball"),
        ("Avoid Cup hit", "both needs and forbids"),
        ("Within 121", "the limits are 1 to 120"),
        ("Bin Cup", "both in the bin and in a goal"),
        ("Bin OuterWalls", "cannot go in the bin"),
        ("BinWire S Cup", "S is not connected to Cup"),
    ],
)
def test_a_faulty_line_is_named_and_has_no_effect(line, message):
    reading = parse_board(BOARD + LINES + line)
    [problem] = reading.errors
    assert problem.line == 12
    assert message in problem.message
    assert reading.board.settings.terms == TERMS


def test_a_bin_has_a_limit():
    text = "".join(f"Post P{n} 1 1 1\nBin P{n}\n" for n in range(41))
    assert [problem.line for problem in parse_board(text).errors] == [82]


@pytest.mark.parametrize(
    ("edit", "terms"),
    [
        (edits.Rename("Cup", "Mug"), TERMS.renamed({"Cup": "Mug"})),
        (edits.Delete(["Cup", "S"]), Terms(hazards=TERMS.hazards, seconds=7.5)),
        (edits.Delete(["B"]), TERMS._replace(goals=TERMS.goals[:1])),
        (edits.Disconnect([Connection("Egg", "Cup")]), TERMS._replace(bin_wires=())),
    ],
)
def test_they_follow_edits_and_their_undoing(edit, terms):
    board = parse(BOARD + LINES)
    change = board.apply(edit)
    assert parse(format_board(board)).settings.terms == terms
    board.undo(change)
    assert board == parse(BOARD + LINES)


def test_a_saved_game_and_a_standard_board_have_none():
    board = parse(BOARD + LINES)
    saved = Simulation(board).to_board()
    assert saved.settings.terms == NO_TERMS
    assert parse(format_board(saved) + LINES).saved_game
    assert standard_only(board)[1] == ["the challenge"]
