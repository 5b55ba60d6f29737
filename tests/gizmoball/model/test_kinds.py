"""Everything follows from a kind's declaration."""

import copy
import pickle
from dataclasses import replace

import pytest

from gizmocade.gizmoball import SQUARE, Board, BoardError, EditError, Gizmo, format_board, parse
from gizmocade.gizmoball.edits import Batch, Move, Rename, Replace, Rotate
from gizmocade.gizmoball.fileformat.clipboard import copy_text, parse_clip
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.fileformat.standard import standard_only
from tests.gizmoball.kicker import KICKER, PUSH, declared

TEXT = "Gravity 25.0\nFriction 0.025 0.025\nPopBumper K 3 4\nPoints K 5\nPush K 7.5\n"
PLAIN = Gizmo(KICKER, "K", 3, 4, points=5)
KICKING = PLAIN.with_parameters(push=7.5)


@pytest.fixture(autouse=True)
def _declared():
    with declared(KICKER):
        yield


def test_a_new_parameter_is_read_and_written():
    board = parse("push K 7,5\nPopBumper K 3 4\nPoints K 5")
    assert board["K"] == KICKING != PLAIN
    assert (KICKING.value_of(PUSH), PLAIN.value_of(PUSH)) == (7.5, 20)
    assert format_board(board) == TEXT


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Push K 101", "the push of PopBumper K cannot be 101; the limits are 0 to 100"),
        ("Push K hard", 'Push has "hard" for its SPEED, which must be a number'),
        ("Push S 1", "Square S has no push; leave that out, as you can set only its bounce"),
        ("Push B 1", "Ball B cannot have a value for Push"),
        ("Psh K 1", "did you mean Push?"),
    ],
)
def test_a_new_parameter_is_checked(line, message):
    with pytest.raises(BoardError) as raised:
        parse(f"{TEXT}Square S 1 1\nBall B 9 9 0 0\n{line}")
    assert message in str(raised.value)


def test_a_comma_is_doubted_where_a_parameter_can_reach_thousands():
    assert not parse_board("PopBumper K 3 4\nPush K 1,000").problems
    strong = replace(KICKER, parameters={replace(PUSH, limits=(0, 5000)): 20})
    with declared(strong):
        (warning,) = parse_board("PopBumper K 3 4\nPush K 1,000").warnings
    assert "write 1000 or 1.000" in warning.message


def test_a_misspelt_parameter_is_refused():
    with pytest.raises(EditError, match="PopBumper K has no parameter called kik"):
        Board().add(PLAIN.with_parameters(kik=1))


def test_a_new_parameter_survives_edits_copies_and_the_clipboard():
    board = parse(TEXT)
    board.apply(Batch([Move("K", 1, 1), Rotate("K"), Rename("K", "L")]))
    assert board["L"] == Gizmo(KICKER, "L", 4, 5, 1, points=5).with_parameters(push=7.5)
    assert pickle.loads(pickle.dumps(board)) == copy.deepcopy(board) == board
    board.apply(parse_clip(copy_text(board, ["L"])).paste(board, 9, 9))
    assert board.gizmo_at(9, 9).value_of(PUSH) == 7.5
    board.apply(Replace([board["L"].with_parameters(push=None)]))
    assert board["L"] == Gizmo(KICKER, "L", 4, 5, 1, points=5)
    assert repr(KICKING).endswith("points=5).with_parameters(**{'points': 5, 'push': 7.5})")


def test_the_standard_export_leaves_a_new_parameter_out():
    plain, left_out = standard_only(parse(TEXT))
    assert plain["K"] == Gizmo(KICKER, "K", 3, 4)
    assert left_out == ["1 points setting", "1 push setting"]


def test_a_gizmo_is_the_documented_tuple():
    assert tuple(Gizmo(SQUARE, "S", 1, 2)) == (SQUARE, "S", 1, 2, 0, (1, 1), None, None, 0)
