"""Carrying on from a moment: exactly, without its detail, after edits, and from impossible ones."""

import math
import random

import pytest

from gizmocade import gizmoball
from gizmocade.gizmoball import format_board, parse
from gizmocade.gizmoball.model.moment import Moment, MomentError, Swing
from gizmocade.gizmoball.model.parts import Ball
from gizmocade.gizmoball.physics.moments import detail
from gizmocade.gizmoball.physics.simulation import Simulation
from tests.gizmoball.physics.boards import SPACE, board, random_board, random_jam, start
from tests.gizmoball.physics.referee import watch

MACHINE = (
    "Lives 3; Absorber X 0 19 8 20",
    "LeftFlipper F 10 10; Spawner N 15 3; Square Q 5 5; Ball A 2 2 0 0; Ball B 4 19.5 0 0",
)


def any_board(seed):
    if seed % 6 == 3:
        return random_jam(seed)
    if seed % 6 == 4:
        names = gizmoball.bundled_names()
        return gizmoball.load(names[seed // 6 % len(names)])
    return random_board(seed, passive=seed % 6 == 5)


def act(run, chance):
    """Perhaps give some input, and then run for some time, or for none. Returns the hits."""
    if chance.random() < 0.6:
        chance.choice([run.press, run.release, run.tap])(chance.choice([32, 37, 39, 65, 66]))
    if chance.random() < 0.05:
        run.nudge()
    way = chance.random()
    if way < 0.4:
        run.step(chance.randint(1, 20), effort=50_000)
    elif way < 0.8:
        run.run(chance.random() ** 3, effort=50_000)
    else:
        run.run(0.05 * (way < 0.9), effort=chance.randint(1, 300))
    return run.hits


def seen(run):
    return run.ball_names, run.balls.tobytes(), run.held_by, run.flippers, run.score, run.lives


def restored(table, moment, **options):
    run = Simulation(table)
    run.restore(moment, **options)
    return run


def some_moment(seed):
    table, chance = any_board(seed), random.Random(seed)
    run = Simulation(table)
    for _ in range(chance.randint(0, 25)):
        act(run, chance)
    return table, run, chance


@pytest.mark.parametrize("seed", range(90))
def test_a_run_carries_on_from_any_moment_to_the_last_bit(seed):
    table, run, chance = some_moment(seed)
    twin = Simulation(table)
    for _ in range(3):
        moment = run.moment()
        twin.restore(moment)
        assert repr(twin.moment()) == repr(moment)
        for turn in [chance.random() for _ in range(12)]:
            assert act(twin, random.Random(turn)) == act(run, random.Random(turn))
            assert seen(twin) == seen(run)
        assert (twin.checksum(), twin.hit_count) == (run.checksum(), run.hit_count)


@pytest.mark.parametrize("seed", range(30))
def test_without_its_detail_a_moment_keeps_all_that_shows(seed):
    table, run, _ = some_moment(seed)
    moment = run.moment()._replace(detail=None)
    twin = restored(table, moment)
    assert twin.moment()._replace(detail=None) == moment
    watch(twin, 0.25)


def test_without_its_detail_a_game_stays_on_course():
    table = gizmoball.load("supernova")
    run = Simulation(table)
    run.tap("Space")
    run.run(0.305)
    twin = restored(table, run.moment()._replace(detail=None))
    for each in (run, twin):
        each.run(1)
    assert twin.balls == pytest.approx(run.balls, abs=1e-6)
    assert twin.score == run.score


def test_a_ball_in_plain_flight_needs_no_detail():
    run = start("Ball B 5 5.2 3 1")
    run.step(10)
    noted = run.moment().detail
    assert (noted.run, noted.parts, noted.free_slots) == ({}, {}, ())


def test_time_can_count_from_a_moment():
    table = board(SPACE, "Square S 9 5; Ball B 5 5.5 1 0")
    run = Simulation(table)
    run.run(1.12)
    twin = restored(table, run.moment(), from_zero=True)
    assert (twin.time, twin.ticks) == (0, 0)
    twin.run_until(3)
    assert (twin.time, twin.ticks) == (pytest.approx(3), 180)
    assert [twin.hits[0].time, twin.lit[0]] == pytest.approx([3.75 - 1.12] * 2)


def test_what_slept_on_a_ball_falls_when_that_is_moved_by_hand():
    table = board("Ball A 5 19.75 0 0; Ball B 5 19.25 0 0")
    run = Simulation(table)
    run.run(2)
    moment = run.moment()
    run.restore(moment._replace(balls=(moment.balls[0].moved(3, 0), moment.balls[1])))
    run.run(200)
    assert run.balls[:, :2].ravel() == pytest.approx([8, 19.75, 5, 19.75])


def test_balls_added_by_hand_keep_their_names_through_later_moments():
    table = board("Lives 2; Ball A 5 5 0 0")
    added = [Ball(f"Extra{i}", 1 + i % 10 * 0.6, 9 + i // 10, i, 0, "#ff0000") for i in range(40)]
    run = restored(table, Moment(balls=tuple(added), unserved=("A",)))
    run.step()
    watch(run, 3)
    assert run.ball_names == [*(ball.name for ball in added), "A"]
    twin = restored(table, run.moment())
    assert (twin.checksum(), twin.ball("Extra7").color) == (run.checksum(), "#ff0000")


A, B = Ball("A", 2, 2), Ball("B", 7.75, 19.75)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"ticks": -1}, "the number of ticks must be a number from 0"),
        ({"score": 0.5}, "the score must be a whole number"),
        ({"score": "9"}, "the score must be a whole number"),
        ({"lives": -1}, "the number of lives"),
        ({"balls": (A._replace(x=math.nan), B)}, "the X of Ball A"),
        ({"balls": (A._replace(vy=1e300), B)}, "the VY of Ball A"),
        ({"balls": (A._replace(x=0.1), B)}, "Ball A overlaps"),
        ({"balls": (Ball("A", 5.5, 5.5), B)}, "Ball A overlaps"),
        ({"balls": (A, B, Ball("C", 2.2, 2))}, "Ball C overlaps"),
        ({"balls": (Ball("A", 11.5, 10.3), B), "flippers": {"F": Swing(90, True)}}, "overlaps"),
        ({"balls": (A, B, A)}, "'A' is in two places"),
        ({"balls": (A, B, Ball("Q", 9, 9))}, "the name of a gizmo"),
        ({"balls": (A,)}, "named 'B', and there is none"),
        ({"unserved": ("A",)}, "'A' is in two places"),
        ({"unserved": ("Z",)}, "no ball named 'Z' to serve"),
        ({"queues": {"Q": ("B",)}}, "no absorber named 'Q'"),
        ({"shots": {"B": "X"}}, "'B' is in two places"),
        ({"shots": {"A": "OuterWalls"}}, "no absorber named 'OuterWalls'"),
        ({"flippers": {"F": Swing(91, True)}}, "the angle of F"),
        ({"flippers": {"X": Swing(0, True)}}, "no flipper named 'X'"),
        ({"triggers": {"X": 2}}, "that X has yet to answer must be a whole number from 0 to 1"),
        ({"triggers": {"F": 1}}, "no absorber or spawner named 'F'"),
        ({"held_keys": {2**40}}, "the code of a key that is down"),
        ({"ball_lost": 2}, "whether a ball was just lost with true or false"),
    ],
)
def test_an_impossible_moment_is_refused_and_changes_nothing(change, message):
    run = start(*MACHINE)
    moment = run.moment()
    with pytest.raises(MomentError, match=message):
        run.restore(moment._replace(**change))
    assert run.moment() == moment


def damaged(noted, fields, chance):
    """Notes with one or two entries dropped, shifted or made up."""
    noted = dict(noted)
    for _ in range(chance.randint(1, 2)):
        name = chance.choice([*noted] * 4 + fields)
        old = noted.pop(name, 0)
        if chance.random() < 0.7:
            odd = chance.choice([-1, 10**9, math.nan, 1e300])
            shifted = old + 1, old - 1, -old, old * 1.1, old + 0.01
            noted[name] = chance.choice([*shifted, 0, 1, chance.randrange(7), chance.random(), odd])
    return noted


@pytest.mark.parametrize("seed", range(30))
def test_damaged_detail_is_refused_or_harmless(seed):
    table, run, chance = some_moment(seed)
    moment, accepted = run.moment(), 0
    ball_fields = [*detail.ball_notes(run._memory.world).usual]
    for _ in range(25):
        noted, name = moment.detail, chance.choice([*run.ball_names, *run.flippers, None])
        if name is None:
            noted = noted._replace(run=damaged(noted.run, [*detail.RUN.usual], chance))
        else:
            fields = [*detail.MECHANISM.usual] if name in run.flippers else ball_fields
            part = damaged(noted.parts.get(name, {}), fields, chance)
            noted = noted._replace(parts={**noted.parts, name: part})
        try:
            twin = restored(table, moment._replace(detail=noted))
        except MomentError:
            continue
        accepted += 1
        watch(twin, 0.1)
    assert accepted


@pytest.mark.parametrize("obstacle", ["", "Square S 9 5", "Ball C 9 5.5 0 0"])
def test_a_prediction_that_hides_a_contact_is_not_believed(obstacle):
    table = board(SPACE, obstacle, "Ball B 8.3 5.5 30 0")
    run = Simulation(table)
    run.run(0.001)
    moment = run.moment()
    parts = {name: {"stale_order": 0} for name in run.ball_names}
    twin = restored(table, moment._replace(detail=moment.detail._replace(parts=parts)))
    for each in (run, twin):
        each.run(0.9)
    assert twin.balls == pytest.approx(run.balls)


@pytest.mark.parametrize("note", ["wobble=1", "rattles=-1", "state=2"])
def test_a_saved_board_with_bad_notes_plays_on_as_its_error_advises(note):
    run = Simulation(parse("Ball A 5 5 3 0"))
    run.run(0.1)
    lines = [*format_board(run.to_board()).splitlines(), f"Saved part A {note}"]
    with pytest.raises(MomentError, match=r"notes on Ball A .* remove its Saved engine line"):
        Simulation(parse("\n".join(lines)))
    mended = parse("\n".join(line for line in lines if not line.startswith("Saved engine")))
    assert Simulation(mended).ball("A") == run.ball("A")
