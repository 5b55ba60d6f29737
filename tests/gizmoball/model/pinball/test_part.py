"""The geometry of parts, and where it leaves room for balls."""

import math
import pickle
import random
from itertools import combinations, pairwise
from pathlib import Path

import pytest

from gizmocade.gizmoball import ARC, GATE, POST, RAMP, WALL, Ball, Board, EditError, Part, parse
from gizmocade.gizmoball.edits import Batch, Delete, Mirror, Move, Replace, Turn
from gizmocade.gizmoball.model.free_space import nearest_free_place
from gizmocade.gizmoball.model.pinball import paths
from gizmocade.gizmoball.model.pinball.catalog import PART_KINDS, all_parameters
from gizmocade.gizmoball.model.pinball.figures import Bar, Curve
from gizmocade.gizmoball.model.shapes import turned_point
from tests.gizmoball.starter import STARTER

PAGE = (Path(__file__).parents[4] / "docs/pinball-parts.md").read_text("utf-8")
every_kind = pytest.mark.parametrize("kind", PART_KINDS, ids=repr)


@every_kind
def test_distances_follow_a_part_as_it_moves_turns_and_mirrors(kind):
    part, uniform = Part(kind, "P", kind.sample).turned(17, 1, 0), random.Random(1).uniform
    left, top, right, bottom = part.box
    for _ in range(100):
        x, y, angle = uniform(-4, 4), uniform(-4, 4), uniform(-900, 900)
        distance = pytest.approx(part.distance(x, y), abs=1e-7)
        assert part.moved(2.5, -1).distance(x + 2.5, y - 1) == distance
        assert part.mirrored(3).distance(6 - x, y) == distance
        assert part.turned(angle, 1, 2).distance(*turned_point((x, y), angle, 1, 2)) == distance
        assert part.distance(x, y) > 0 or (left <= x <= right and top <= y <= bottom)
    assert pickle.loads(pickle.dumps(part)) == part


@every_kind
def test_the_manual_has_each_line_with_its_events_and_actions_in_order(kind):
    (row,) = (line for line in PAGE.splitlines() if line.startswith(f"| `{kind.usage}`"))
    for names in (kind.events, kind.actions):
        assert ", ".join(f"`{name}`" for name in names) in row


def test_the_manual_has_each_parameter():
    assert [p.keyword for p in all_parameters().values() if f"`{p.keyword}" not in PAGE] == []


def test_an_arc_goes_clockwise_and_a_ring_stays_whole():
    bowl, ring = Part(ARC, "A", (0, 0, 2, 0, 180)), Part(ARC, "A", (0, 0, 2, 0, 360))
    assert bowl.box == pytest.approx((-2.05, -0.05, 2.05, 2.05))
    for _ in range(50):
        ring = ring.turned(77.7, 1, 1).mirrored(0.3)
        assert ring.figures[0].sweep == 360


def test_a_mirrored_flipper_swings_the_other_way_and_a_gate_keeps_its_front():
    board = parse("Flipper F 6 9 2.8 30 340\nGate G 1 5 3 4")
    assert board["F"].swing == -50
    board.apply(Mirror(["F", "G"], 10))
    assert (board["F"].x, board["F"].swing) == (14, 50)
    assert board["G"] == Part(GATE, "G", (17, 4, 19, 5))


def test_a_taper_is_the_hull_of_its_discs():
    bar = Bar(0, 0, 3, 0, 1, 0.2)
    for x, y in ((1, 2), (-2, 1), (4, 0.3), (3.1, 1)):
        discs = (math.hypot(x - 3 * n / 2000, y) - 1 + 0.8 * n / 2000 for n in range(2001))
        assert bar.distance(x, y) == pytest.approx(min(discs), abs=1e-5)


def test_a_path_is_rounded_by_tangent_curves():
    points = [(0, 10), (0, 0), (4, 0), (4, -6)]
    first, right, left, last = paths.rounded(points)
    assert first == pytest.approx(Bar(0, 10, 0, 2, 0, 0))
    assert right == pytest.approx(Curve(2, 2, 2, 180, 90, 0))
    assert left == pytest.approx(Curve(2, -2, 2, 0, 90, 0))
    assert last == pytest.approx(Bar(4, -2, 4, -6, 0, 0))
    assert paths.slopes(paths.rounded(points))[0] == pytest.approx(Bar(0, 10, 0, 6, 0, 0))


def test_a_ball_is_refused_exactly_where_it_overlaps_a_solid():
    board, uniform = parse(STARTER), random.Random(2).uniform
    board.apply(Delete("Ball"))
    solids = [each for p in board.parts.values() if p.kind is not RAMP for each in p.solids]
    for _ in range(300):
        ball, trial = Ball("B", uniform(0.5, 19.5), uniform(0.5, 39.5)), board.trial()
        if min(solid.distance(ball.x, ball.y) for solid in solids) >= 0.5:
            trial.add(ball)
            continue
        with pytest.raises(EditError, match="overlaps"):
            trial.add(ball)
        if moved := nearest_free_place(board, ball):
            trial.add(moved)


def test_a_part_cannot_come_onto_a_ball_and_frees_the_place_that_it_leaves():
    board = parse("Wall W 2 5 18 5\nBall B 10 6 0 0")
    for edit in (
        Move("W", 0, 0.9),
        Turn("W", 90, 10, 5),
        Replace([board["W"].with_parameters(thickness=2)]),
    ):
        assert "overlaps Wall W" in str(board.refusal(edit))
    with pytest.raises(EditError, match="overlaps Wall W"):
        board.configure(ball_radius=1)
    change = board.apply(Batch([Move("W", 0, -3), Move("B", 0, -1)]))
    board.undo(change)
    assert board.refusal(Move("B", 0, -1))


def test_layers_keep_balls_apart():
    board = parse(
        "Square S 9 9\nBall Up 10 10 0 0\nLayer Up ramp\nRamp R 2 1 10 15 10 5\n"
        "Ball Down 11 7 0 0\nBall Over 10.6 7 0 0\nLayer Over ramp"
    )
    assert (board["Up"][1:3], board.ramp_of(board["Up"])) == ((10, 10), board["R"])
    assert "overlaps Ramp R" in str(board.refusal(Move("Up", 0.9, 0)))
    for edit in (Delete("R"), Move("Up", 0, 5.2)):
        assert "no ramp under it" in str(board.refusal(edit))


def test_a_part_may_stick_out_of_the_board_but_not_leave_it():
    board = parse("Size 30 20\nWall Edge 0 -1 0 25\nPost P 25 5 1")
    assert "is outside" in str(board.refusal(Move("Edge", -1, 0)))
    with pytest.raises(EditError, match="no room for Post P"):
        board.configure(width=20)


@pytest.mark.parametrize(
    ("part", "message"),
    [
        (Part("Wall", "W", (1, 1, 2, 2)), "not a kind of part"),
        (Part(WALL, "W", [1, 1, 2, 2]), "not a tuple of numbers"),
        (Part(WALL, "W", (1, 1, 2)), "follow Wall NAME X1 Y1 X2 Y2"),
        (Part(POST, "P", (1, math.nan, 2)), "the Y of Post P cannot be nan"),
        (Part(POST, "P", (1, 1, 2)).with_parameters(kick="hard"), "use a number"),
        (Part(POST, "P", (1, 1, 2)).with_parameters(layer="roof"), "use table or ramp"),
    ],
)
def test_a_bad_part_is_refused(part, message):
    with pytest.raises(EditError, match=message):
        Board().add(part)


def test_a_path_crosses_itself_just_when_two_of_its_legs_cross():
    def side(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    chance, outcomes = random.Random(1), set()
    for _ in range(500):
        points = [(chance.randrange(9), chance.randrange(9)) for _ in range(6)]
        crosses = any(
            side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
            for (a, b), (c, d) in combinations(pairwise(points), 2)
        )
        assert paths.crosses_itself(points) == crosses, points
        outcomes.add(crosses)
    assert outcomes == {True, False}
