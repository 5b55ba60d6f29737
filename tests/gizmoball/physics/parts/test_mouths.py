"""No ball stays on a ramp, whatever stands at its mouth."""

import cmath
import random

import pytest

from gizmocade.gizmoball.physics.simulation import Simulation
from tests.gizmoball.physics.boards import IDEAL, SPACE, board, energy, start
from tests.gizmoball.physics.referee import watch


def events(run):
    return [each.event for each in run.pinball.fired() if each.part == "R"]


def words(*points):
    return " ".join(f"{point.real} {point.imag}" for point in points)


def ramp_with(obstacles, seed):
    """A ball that rolls down a ramp, to a mouth with things drawn about it."""
    chance = random.Random(seed)
    radius = chance.choice([0.25, 0.5, 1])
    width = 2 * radius + chance.choice([0.2, 0.4, 1, 2])
    out = cmath.rect(1, chance.uniform(0.5, 2.6))
    mouth, side = 10 + 11j, out * 1j * width / 2
    place = mouth - 3.5 * out + side * chance.uniform(-1, 1) * (1 - 2 * radius / width)
    return board(
        f"BallRadius {radius}; Ramp R {width} 2 {words(mouth - 9 * out, mouth)}",
        f"Exit R {chance.choice(['slope', 'drop'])}; Bounce R {chance.choice([0, 0.2, 0.9])}",
        *obstacles(chance, mouth, out, side),
        f"Ball B {words(place)} 0 0; Layer B ramp",
    )


def guides(chance, mouth, out, side):
    """To the ends of the rails, or near them, and flaring a little or not at all."""
    for name, way in (("Left", side), ("Right", -side)):
        end = mouth + way + way / abs(way) * chance.choice([0, 0.05, 0.05 - 1e-5, 0.049])
        yield f"Wall {name} {words(end, end + 3 * out + way * chance.choice([0, 0.5]))}"
        yield f"Thickness {name} {chance.choice([0.1, 0.1, 0.18])}"


def clutter(chance, mouth, out, side):
    for number in range(chance.randint(1, 4)):
        at = mouth + side * chance.uniform(-1, 1) + out * chance.uniform(-0.3, 0.3)
        line = words(at - 2 * side, at + 2 * side)
        kinds = {"Wall": line, "DropTarget": line, "Drain": line, "Post": f"{words(at)} 0.8"}
        kind = chance.choice(list(kinds))
        yield f"{kind} X{number} {kinds[kind]}"


@pytest.mark.parametrize("seed", range(40))
def test_guide_walls_at_the_ends_of_the_rails_hold_no_ball_up(seed):
    table = ramp_with(guides, seed)
    run, bare = Simulation(table), Simulation(ramp_with(lambda *_: [], seed))
    for _ in range(120):
        watch(run, 1 / 60)
        if run.ramps == [None]:
            break
    bare.run_until(run.time + 0.05)
    assert (events(run), events(bare)) == (["hit"], ["hit"])


@pytest.mark.parametrize("seed", range(60))
def test_a_ball_gets_off_whatever_blocks_the_mouth(seed):
    table = ramp_with(clutter, seed)
    run, twin = Simulation(table), Simulation(table)
    for _ in range(16):
        twin.restore(run.moment())
        watch(run, 0.5)
        twin.run(0.5)
        assert twin.checksum() == run.checksum()
        if "hit" in events(run):
            break
    assert "hit" in events(run)


def test_a_ball_is_eased_on_past_a_part_on_the_ramp():
    parts = "Ramp R 1 0 10 15 10 3; Post P 10.5 15 0.3; Layer P ramp"
    run = start(SPACE, parts, "Ball B 10 16 0 -4")
    run.run(0.5)
    assert (run.ramps, run.balls[0]) == (["R"], pytest.approx([9.95, 14, 0, -4]))


def test_easing_keeps_the_energy():
    parts = "Ramp R 1 0 4 10 16 10; Wall Floor 16 10.5 19 10.5"
    run = start(IDEAL, parts, "Ball B 15 10.25 5 0; Layer B ramp")
    before = energy(run)
    run.run(0.4)
    assert (run.ramps, energy(run)) == ([None], pytest.approx(before, rel=1e-9))


def test_a_drain_across_a_mouth_takes_the_ball():
    run = start("Lives 1; Ramp R 1 1 10 3 10 15; Drain D 0 15 20 15; Ball B 10 9 0 0; Layer B ramp")
    run.run(5)
    assert run.game_over


@pytest.mark.parametrize("end", [19.9, 25])
def test_a_ramp_that_runs_into_an_outer_wall_lets_go(end):
    run = start(f"Bounce OuterWalls 0.2; Ramp R 1 1 10 3 10 {end}; Ball B 10 17 0 0; Layer B ramp")
    watch(run, 4)
    assert run.ramps == [None]
