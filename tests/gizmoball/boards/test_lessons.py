"""The lesson boards against their closed forms."""

import math

import numpy as np
import pytest

from gizmocade.gizmoball import Session, Simulation, load
from gizmocade.gizmoball.instruments.strobe import Strobe
from gizmocade.gizmoball.instruments.tracks import tracks_of

G = 9.81


def period(length, angle):
    """Of a pendulum at any swing, by the arithmetic-geometric mean."""
    a, b = 1, math.cos(angle / 2)
    for _ in range(6):
        a, b = (a + b) / 2, math.sqrt(a * b)
    return 2 * math.pi * math.sqrt(length / G) / a


@pytest.mark.parametrize(("ball", "length"), [(0, 12), (1, 3)])
def test_a_ball_in_a_bowl_is_a_pendulum(ball, length):
    rows = Simulation(load("pendulum")).trajectory(60, 0.002)
    rows = rows[rows["ball"] == ball]
    crossings = rows["time"][1:][np.diff((rows["x"] > 12).astype(int)) > 0]
    assert np.diff(crossings).mean() == pytest.approx(period(length, math.radians(50)), rel=1e-3)
    energy = rows["kinetic"] + rows["potential"]
    assert energy == pytest.approx(np.full(len(rows), energy[0]), rel=1e-5)
    assert rows["kinetic"].max() == pytest.approx(
        G * length * (1 - math.cos(math.radians(50))), 1e-3
    )


def test_the_curve_wins_the_race_and_both_finish_equally_fast():
    run = Simulation(load("ramp-race"))
    rows = run.trajectory(5, 0.0005)
    expected = math.hypot(18, 6) * math.sqrt(2 / (G * 6)), period(30, math.asin(18 / 30)) / 4
    for ball, seconds in enumerate(expected):
        last = rows[(rows["ball"] == ball) & (rows["kinetic"] > 0)][-1]
        assert last["time"] == pytest.approx(seconds, abs=0.002)
        assert last["kinetic"] == pytest.approx(G * 6, rel=1e-3)
    assert run.pinball.lamps == {"StraightFirst": "off", "CurvedFirst": "on"}


@pytest.mark.parametrize(("name", "m1", "m2"), [("Equal", 1, 1), ("Heavy", 3, 1), ("Light", 1, 3)])
def test_unequal_masses_part_as_elastic_bodies_do(name, m1, m2):
    run = Simulation(load("unequal-masses"))
    run.run(2)
    speeds = run.ball(name).vx, run.ball(f"{name}Target").vx
    assert speeds == pytest.approx((6 * (m1 - m2) / (m1 + m2), 12 * m1 / (m1 + m2)), abs=1e-9)


def test_both_racers_end_6_lower_with_their_speeds_at_the_line():
    for track in tracks_of(Session(load("ramp-race")), 4, ()).values():
        first, *_, last = track.points
        assert (last.x - first.x, last.y - first.y) == pytest.approx((18.7, 6))
        assert last.arrival.speed == pytest.approx(math.sqrt(2 * G * 6), abs=0.004)


def test_a_strobe_pictures_a_swing_once_and_a_slower_way_back_again():
    for track in tracks_of(Session(load("pendulum")), 30, (), 0.2).values():
        times = [point.time for point in Strobe(0.2).flashes(track.points)]
        half = period(12 if track.name == "Long" else 3, math.radians(50)) / 2
        assert times == pytest.approx(np.arange(0, half, 0.2))
    light = tracks_of(Session(load("unequal-masses")), 3, (), 0.2)[4]
    assert len([*Strobe(0.2).flashes(light.points)]) == 16
