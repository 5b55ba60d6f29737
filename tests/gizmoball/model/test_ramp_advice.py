import pytest

from gizmocade.gizmoball import parse, ramp_advice
from gizmocade.gizmoball.fileformat.reader import parse_board
from tests.gizmoball.starter import STARTER

RAMP = "Ramp R 1 2 10 15 10 3\n"


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("BallRadius 0.6", "Ramp R is 1 wide and a ball is 1.2"),
        ("Wall W 8 15 12 15", "the near mouth of Ramp R is blocked by Wall W;"),
        ("Post A 9.6 3 0.2;Post B 10.4 3 0.2", "far mouth of Ramp R is blocked by Post B and Post"),
        ("Post P 10 3 0.3;Layer P ramp", "blocked by Post P;"),
        ("Square A 9 2;Square B 10 2", "blocked by Square B and Square A;"),
        ("Move R 10 19.9", "blocked by the outer walls;"),
    ],
)
def test_a_ramp_that_no_ball_can_use_is_pointed_out(lines, words):
    (advice,) = ramp_advice(parse(RAMP + lines.replace(";", "\n")))
    assert advice.ramp == "R"
    assert words in advice.message


@pytest.mark.parametrize(
    "lines",
    [
        "BallRadius 0.5",
        "Wall A 9.5 15 9 18;Wall B 10.5 15 11 18",
        "Wall W 8 15 9.9 15",
        "DropTarget T 9 15 11 15;Gate G 9 3 11 3",
        "Flipper F 9 15 3 0 50;RightFlipper G 8 2",
    ],
)
def test_a_mouth_with_a_way_through_is_not(lines):
    assert ramp_advice(parse(RAMP + lines.replace(";", "\n"))) == []


def test_the_starter_table_needs_no_advice():
    assert ramp_advice(parse(STARTER)) == []


def test_a_reading_warns_on_the_line_of_the_ramp():
    reading = parse_board(f"Wall W 8 15 12 15\n{RAMP}Bounce R 0")
    assert [each[:2] for each in reading.advice()] == [(2, "warning")]
