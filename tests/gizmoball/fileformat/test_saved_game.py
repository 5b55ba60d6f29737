"""A saved game: through its file and back, it carries on as the unbroken one."""

import random
from datetime import UTC, datetime

import pytest

from gizmocade import gizmoball
from gizmocade.gizmoball import Game, Simulation, format_board, ranking_of
from gizmocade.gizmoball.fileformat.reader import parse_board
from tests.gizmoball.physics.boards import start
from tests.gizmoball.physics.test_moments import act, seen, some_moment

FLIPPER = "LeftFlipper F 10 10; KeyConnect key 32 down F; KeyConnect key 32 up F"
SAVED = "Saved on 2030-01-31T12:00:00Z"


def reread(saved):
    reading = parse_board(format_board(saved))
    assert reading.problems == []
    return reading.board


@pytest.mark.parametrize("seed", range(90))
def test_any_moment_of_any_game_carries_on_to_the_last_bit(seed):
    table, run, chance = some_moment(seed)
    for _ in range(2):
        saved = reread(run.to_board())
        assert saved.saved_game.moment == run.moment()
        assert ranking_of(saved) == ranking_of(table)
        assert (saved.table.gizmos, saved.table.balls) == (table.gizmos, table.balls)
        twin = Simulation(saved)
        assert twin.time == 0
        for turn in [chance.random() for _ in range(10)]:
            hits = [[hit[1:] for hit in act(each, random.Random(turn))] for each in (run, twin)]
            assert (hits[0], seen(run)) == (hits[1], seen(twin))
        run = twin


def test_times_count_from_loading_and_land_where_the_unbroken_ones_do():
    run = Simulation(gizmoball.load("supernova"))
    run.tap("Space")
    run.run_until(1.12)
    twin = Simulation(reread(run.to_board()))
    for each, times in (run, (1.63, 9.12)), (twin, (0.51, 8)):
        for time in times:
            each.run_until(time)
            each.tap("Left")
    assert (seen(twin), twin.time) == (seen(run), pytest.approx(8))


def test_a_saved_game_has_its_date_and_an_edit_ends_it():
    before = datetime.now(UTC).replace(microsecond=0)
    saved = reread(start("Ball B 5 5 0 0").to_board())
    assert before <= saved.copy().saved_game.date <= datetime.now(UTC)
    saved.configure(gravity=1)
    assert (saved.saved_game, saved.table) == (None, saved)


def test_balls_can_be_moved_added_and_removed_in_the_file():
    run = start("Absorber X 0 19 20 20; Ball A 1 19.5 0 0; Ball B 2 19.5 0 0; Ball C 3 19.5 0 0")
    for _ in range(3):
        run.trigger("X")
    edits = "Delete C\nMove A 5 5\nBall D 9 9 0 0\n"
    twin = Simulation(gizmoball.parse(format_board(run.to_board()) + edits))
    twin.step()
    assert (twin.ball_names, twin.held_by) == (["A", "B", "D"], [None] * 3)


def test_a_live_game_lets_go_of_the_keys_that_were_saved_down():
    run = start(FLIPPER)
    run.press(32)
    run.run(1)
    game = Game(reread(run.to_board()))
    assert game.simulation.flippers == {"F": 90}
    for _ in range(6):
        game.tick()
    assert game.simulation.flippers == {"F": 0}


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("Saved score 5", "ends with its date"),
        (f"{SAVED};Saved on Monday", "needs a date"),
        (f"{SAVED};Saved mood 3", "unknown instruction"),
        (f"{SAVED};Saved score", "too few words; write Saved score N"),
        (f"{SAVED};Saved serve B 1 1", "too few words; write Saved serve NAME"),
        (f"{SAVED};Saved score 1.5", "a whole number"),
        (f"{SAVED};Saved raised S", "no flipper named S"),
        (f"{SAVED};Saved triggers S 1", "no absorber or spawner named S"),
        (f"{SAVED};Saved part B x", "a name and a number"),
        (f"{SAVED};Saved serve B 5.5 5.5 0 0", "could not serve its balls"),
    ],
)
def test_a_bad_line_is_named(lines, message):
    [problem] = parse_board(f"Square S 5 5;{lines}".replace(";", "\n")).problems
    assert message in problem.message


@pytest.mark.parametrize(
    "line",
    [
        *("ticks -1", "ticks 1e13", "nudge-wait -1", "nudge-wait 9", "score 1e19", "hits -1"),
        *("spawned -1", "table-lives 0", "table-lives 2000000", "key 3000000000", "over"),
        *("swing F 200 up", "triggers X -1", "ball B 21 5 0 0", "ball B 5 5 0 1e9"),
        *("loose B F", "serve B 99 5 0 0"),
    ],
)
def test_a_value_out_of_range_is_reported_on_its_line(line):
    text = f"LeftFlipper F 9 9\nAbsorber X 0 19 20 20\nBall B 5 5 0 0\n{SAVED}\nSaved {line}"
    assert [problem[:2] for problem in parse_board(text).problems] == [(5, "error")]
