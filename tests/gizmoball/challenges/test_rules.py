"""What a player may place, when a run is solved or failed, and what is kept."""

import pytest

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Store
from gizmocade.gizmoball import edits, parse
from gizmocade.gizmoball.challenges.attempt import Attempt
from gizmocade.gizmoball.challenges.challenge import Challenge
from gizmocade.gizmoball.challenges.progress import Progress, solved_names
from gizmocade.gizmoball.challenges.trial import judge, judge_within
from gizmocade.gizmoball.model.kinds import CIRCLE, TRIANGLE
from gizmocade.gizmoball.model.parts import Gizmo
from gizmocade.gizmoball.model.terms import Hazard
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import Connection, KeyConnection

TEXT = """Ball B 5.5 2 0 0
Square Cup 15 15
Square Button 1 1
Absorber Gun 17 18 19 19
Connect Cup Gun
Connect Button Gun
Triangle T1 5 10
Rotate T1
Wall Plank 2 15 6 18
Need Cup hit 1
Bin T1
Bin Plank
BinWire Button Gun
"""
FALLING = "Ball B 5.5 2 0 0\nSensor High 5.5 5 0.5\nSensor Low 5.5 9 0.5\n"


@pytest.fixture
def attempt():
    return Attempt(Challenge(parse(TEXT)))


def test_an_attempt_starts_with_the_bin_off_the_board_and_giving_nothing_away(attempt):
    assert [thing.name for thing in attempt] == ["Cup", "Button", "Gun", "B"]
    assert (attempt.connections, attempt.wires_left) == ([Connection("Cup", "Gun")], 1)
    triangle, plank = attempt.challenge.pieces
    assert (triangle.label, plank.label) == ("Triangle", "Plank")
    assert triangle.sample == Gizmo(TRIANGLE, "T1", 0, 0)
    assert abs(plank.sample.geometry[1]) < 0.5


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (edits.Move(["Cup"], 1, 0), "Square Cup is fixed"),
        (edits.Delete(["Cup"]), "Square Cup is fixed"),
        (edits.Rename("B", "C"), "Ball B is fixed"),
        (edits.Add([Gizmo(CIRCLE, "C", 9, 9)]), "nothing like Circle C"),
        (edits.Add([Gizmo(TRIANGLE, "T", 9, 9, bounce=2)]), "nothing like"),
        (edits.Add([Gizmo(TRIANGLE, name, 9, ord(name) - 60) for name in "EF"]), "no triangle is"),
        (edits.Disconnect([Connection("Cup", "Gun")]), "that wire is fixed"),
        (edits.Connect([KeyConnection(32, True, "Gun")]), "no keys"),
        (edits.Connect([Connection("Gun", "Gun"), Connection("Gun", "Cup")]), "no wire is left"),
    ],
)
def test_only_the_bin_may_be_used(attempt, edit, reason):
    assert reason in attempt.refusal(edit).reason
    with pytest.raises(EditError, match=reason):
        attempt.apply(edits.Batch([edit]))
    assert attempt == attempt.challenge.fixed


def test_the_settings_are_fixed(attempt):
    assert attempt.refusal(edits.Configure(attempt.settings._replace(gravity=1)))


def test_a_piece_moves_turns_and_goes_back_but_keeps_its_size(attempt):
    piece = attempt.challenge.pieces[1]
    attempt.apply(edits.Add([piece.named_for(attempt).moved(10, 8)]))
    for _ in range(100):
        attempt.apply(edits.Turn(["Plank1"], 7.3, 10, 8))
    attempt.apply(edits.Mirror(["Plank1"], 9))
    longer = attempt["Plank1"].with_points([(3, 8), (12, 8)])
    assert "cannot be resized" in attempt.refusal(edits.Replace([longer])).reason
    assert attempt.left_of(piece) == 0
    attempt.apply(attempt.clearing())
    assert attempt.left_of(piece) == 1


def test_a_board_with_no_goal_is_no_challenge():
    with pytest.raises(GizmocadeError, match="Need"):
        Challenge(parse("Square S 1 1\nBin S"))


def test_a_hazard_fails_a_run_only_before_its_last_goal():
    assert judge(parse(FALLING + "Need High hit 1\nAvoid Low hit")).solved
    failed = judge(parse(FALLING + "Need Low hit 1\nAvoid High hit"))
    assert (failed.solved, failed.hazard) == (False, Hazard("High"))
    assert not judge(parse(FALLING + "Need Low hit 2\nAvoid OuterWalls hit")).solved


def test_a_goal_counts_its_events_and_may_name_its_ball():
    assert judge(parse(FALLING + "Need Low hit 2")).time > 1
    other = FALLING + "Ball Other 15 2 0 0\n"
    assert judge(parse(other + "Deliver B Low")).solved
    assert judge(parse(other + "Deliver Other Low\nWithin 3")) == (False, 3, None, False, ())


def test_any_event_of_a_part_or_of_the_game_is_a_goal():
    timed = "Game G 1 1\nTimer T 2 2\nDelay T 4\nWhen G serve T start\n"
    assert judge(parse(timed + "Need T done 1"))[:2] == (True, pytest.approx(4))
    assert judge(parse(timed + "Need G start 1"))[:2] == (True, 0)


def test_a_run_fails_as_soon_as_nothing_more_will_happen():
    verdict = judge(parse(FALLING + "Sink Hole 5 7\nNeed Low hit 1"))
    assert verdict.stopped
    assert verdict.time < 2


def test_a_verdict_may_be_given_up():
    assert judge_within(parse(FALLING + "Need Low hit 1000\nWithin 120"), effort=5) is None


def test_progress_and_the_attempt_are_kept_whatever_the_words_and_the_solution(tmp_path, attempt):
    store = Store(tmp_path)
    attempt.apply(attempt.copying(attempt.challenge.solution))
    Progress(store, attempt.challenge).keep(attempt)
    Progress(store, attempt.challenge).mark_solved()
    store.close()
    store = Store(tmp_path)
    retold = Progress(store, Challenge(parse(TEXT + "Title New\nMove T1 8 8")))
    assert retold.solved
    assert (retold.attempt().placed, retold.attempt().wires) == (attempt.placed, attempt.wires)
    changed = Progress(store, Challenge(parse(TEXT + "Move Cup 14 15")))
    assert (changed.solved, changed.attempt().placed) == (False, [])
    assert not Progress(store, Challenge(parse(TEXT + "Bounce Plank 0.5"))).solved
    store.close()


@pytest.mark.parametrize(
    ("stored", "placed"),
    [
        ("Triangle T7 3 4\n", [Gizmo(TRIANGLE, "T7", 3, 4)]),
        ("Circle C 3 4\n", []),
        ("\0", []),
        (7, []),
    ],
)
def test_stored_progress_opens_or_leaves_the_bin_full(tmp_path, stored, placed):
    store = Store(tmp_path)
    store.set_setting("gizmoball/challenge/1/first/board", stored)
    store.set_setting("gizmoball/challenge/1/first/solved", True)
    assert Progress(store, Challenge(parse(TEXT), "first")).attempt().placed == placed
    assert solved_names(store, ["first", "second"]) == {"first"}
    store.close()
