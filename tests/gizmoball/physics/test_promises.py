"""The promises, on random and published boards. `soak.py` is the long version."""

import pytest

from gizmocade.core.errors import GizmocadeError
from gizmocade.gizmoball.edits import Configure
from gizmocade.gizmoball.fileformat.reader import read_board
from gizmocade.gizmoball.model.parts import Settings
from gizmocade.gizmoball.physics.simulation import Simulation
from tests.gizmoball.physics.boards import IDEAL, energy, random_board, random_jam, start
from tests.gizmoball.physics.referee import Referee, play


@pytest.mark.parametrize("seed", range(60))
def test_no_ball_is_lost_or_overlaps_anything(seed):
    assert play(random_board(seed), 300, seed, most_balls=80).time > 0


def test_published_boards_keep_their_balls(published):
    played = 0
    for path in sorted((published / "boards").glob("[0-9]*")):
        try:
            board = read_board(path).board
        except GizmocadeError:
            continue
        played += play(board, 45).time > 0
    assert played > 300


@pytest.mark.parametrize("seed", range(8))
def test_energy_holds_for_ten_minutes(seed):
    run = Simulation(random_board(seed, passive=True))
    before = energy(run)
    for _ in range(10):
        run.run(60)
        assert energy(run) == pytest.approx(before, rel=1e-6)


@pytest.mark.parametrize("seed", range(40))
def test_a_jam_keeps_its_energy_without_friction(seed):
    run = Simulation(random_jam(seed))
    before = energy(run)
    for _ in range(6):
        run.run(0.5)
        assert energy(run) == pytest.approx(before, rel=1e-5)


@pytest.mark.parametrize("seed", range(12))
def test_a_jam_shows_its_energy_in_the_middle_of_a_tick(seed):
    run = Simulation(random_jam(seed))
    before, twin = energy(run), run.copy()
    rows = twin.trajectory(0.5, every=0.0125).reshape(41, -1)
    assert (rows["kinetic"] + rows["potential"]).sum(axis=1) == pytest.approx(before, rel=1e-5)
    for number, expected in enumerate(rows):
        run.run_until(number * 0.0125)
        assert energy(run) == pytest.approx(before, rel=1e-5)
        assert run.samples["kinetic"] == pytest.approx(expected["kinetic"], abs=1e-6)
    assert run.checksum() == twin.checksum()  # reading has changed nothing


@pytest.mark.parametrize("seed", range(8))
def test_friction_never_adds_energy(seed):
    board = random_board(seed, passive=True)
    board.apply(Configure(Settings()))
    run = Simulation(board)
    for _ in range(60):
        before = energy(run)
        run.run(1)
        assert energy(run) <= before * (1 + 1e-6)


@pytest.mark.parametrize("speed", [5, 500, 50_000])
def test_no_ball_gets_through_a_thin_wall(speed):
    # Flippers end to end, and triangles that meet only at their corners.
    walls = [f"LeftFlipper F{y} 2 {y}" for y in range(4, 20, 2)]
    walls += [f"Triangle T{i} {i} {19 - i}" for i in range(16, 20)]
    walls += [f"Circle C{x} {x} 3" for x in range(2, 16)]
    balls = [f"Ball B{i} {4 + i} {6 + i} {speed} {speed * i / 7}" for i in range(8)]
    run = start(IDEAL, *walls, *balls)
    for _ in range(100):
        run.run(20 / speed)
        x, y = run.balls[:, :2].T
        assert ((x > 2.25) & ((y > 3.5) | (x + y > 20))).all()


@pytest.mark.parametrize(
    ("place", "what"), [((0.2, 5), "the walls"), ((9.4, 9), "a ball"), ((4.8, 5.5), "a gizmo")]
)
def test_the_referee_sees_an_overlap(place, what):
    run = start("Square S 5 5; Ball A 9 9 0 0; Ball B 2 2 0 0")
    referee = Referee(run)
    referee.watch(run)
    referee.moments[0][1][1, :2] = place
    with pytest.raises(AssertionError, match=what):
        referee.judge()
