import subprocess
import sys

import numpy as np
import pytest

from gizmocade.lightbike.bot import Level, duel_search, planner
from gizmocade.lightbike.bot.engine import Engine
from gizmocade.lightbike.compass import Heading
from tests.lightbike.bot.pictures import (
    NO_HURRY,
    drawn,
    exits,
    guaranteed,
    guaranteed_after,
    is_path,
    longest_path,
    scattered,
)


def choice_in(position, level=Level.CHAMPION, seed=0, work=2000):
    return Engine(level, seed).choose(*position, NO_HURRY, work)


def test_levels_can_be_named_without_numba():
    code = "import sys, gizmocade.lightbike.bot; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_on_tiny_boards_it_gets_the_best_result_that_can_be_forced():
    contested = 0
    for seed in range(80):
        position = scattered(seed, 5, 4, walls=0.25)
        free, (rival,) = position.free, position.rivals
        if exits(free, position.me) and exits(free, rival):
            choice = choice_in(position, work=20_000)
            best = guaranteed(free, position.me, rival)
            assert guaranteed_after(free, choice.line[0], rival) == best
            contested += choice.odds is not None
    assert contested > 40


def test_it_shuts_the_door_on_a_rival():
    assert choice_in(drawn("###..... 2...1... ###.....")).heading is Heading.LEFT


def test_it_takes_a_head_on_draw_over_a_loss():
    assert choice_in(drawn(".1.2.... ####....")).heading is Heading.RIGHT


def test_it_declines_a_head_on_draw_when_it_can_win():
    assert choice_in(drawn("....1.2. ....####")).heading is Heading.LEFT


def test_it_fights_the_rival_that_it_can_reach_not_the_nearest():
    choice = choice_in(drawn("2#1...... .#....... .#......3"))
    assert choice.odds is not None


def test_it_keeps_out_of_a_cell_that_a_third_bike_could_enter():
    position = drawn("....2#### .....#### ....1.3.. .....####")
    assert choice_in(position).heading is not Heading.RIGHT


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("width", "height"), [(1, 9), (7, 7), (64, 5), (125, 125), (250, 250)])
def test_every_level_expects_a_free_path_whatever_the_rivals(level, width, height):
    engine = Engine(level)
    for seed in range(4 if width > 100 else 24):
        position = scattered(seed, width, height, walls=0.3, rivals=seed % 4)
        heading, line, _ = engine.choose(*position, NO_HURRY, work=20)
        assert is_path(position, line)
        assert line[:1] == (
            (heading.step(position.me),) if exits(position.free, position.me) else ()
        )


@pytest.mark.parametrize("rivals", [0, 1, 3])
def test_with_no_time_at_all_it_still_avoids_walls(rivals):
    position = scattered(1, 40, 40, walls=0.2, rivals=rivals)
    heading = Engine().choose(*position, seconds=0).heading
    assert heading.step(position.me) in position.free


@pytest.mark.parametrize(
    "picture",
    [
        pytest.param("#.####### ..1.....2 #.#######", id="in a duel"),
        pytest.param("#.######3 ..1.....2 #.#######", id="in a crowd"),
        pytest.param("#.####### ..1....#2 #.#######", id="alone"),
    ],
)
def test_with_no_time_left_it_still_sees_a_roomy_dead_end(picture, monkeypatch):
    for module in (duel_search, planner):
        monkeypatch.setattr(module, "GRACE", NO_HURRY * 10**9)  # so that a busy machine will do
    assert Engine().choose(*drawn(picture), seconds=0).heading is Heading.RIGHT


def test_a_seed_repeats_a_weak_level_and_another_seed_does_not():
    def moves(seed):
        engine = Engine(Level.EASY, seed)
        return [engine.choose(*scattered(n, 9, 9, 0.1), NO_HURRY).heading for n in range(30)]

    assert moves(1) == moves(1) != moves(2)


def test_alone_in_a_small_room_it_finds_the_longest_path():
    engine = Engine()
    for seed in range(60):
        position = scattered(seed, 6, 5, walls=0.25, rivals=0)
        route = engine.route(position.blocked, position.me, NO_HURRY, work=400)
        assert is_path(position, route)
        assert len(route) == longest_path(position.free, position.me)


def test_it_fills_nearly_all_of_a_large_room_with_pillars():
    position = scattered(3, 70, 20, walls=0.05, rivals=0)
    route = Engine().route(position.blocked, position.me, NO_HURRY, work=20_000)
    assert is_path(position, route)
    assert len(route) > 0.97 * len(position.free)


def test_it_rides_at_least_as_far_as_it_ever_planned():
    blocked, me, _ = scattered(5, 20, 20, walls=0.15, rivals=0)
    engine, promises = Engine(), []
    while line := engine.choose(blocked, me, [], NO_HURRY, work=10).line:
        promises.append(len(promises) + engine.planned_steps)
        me = line[0]
        assert not blocked[me[1], me[0]]
        blocked[me[1], me[0]] = True
    assert promises == sorted(promises)
    assert len(promises) == promises[-1] > 250


def test_it_plans_afresh_when_its_route_is_blocked():
    position, engine = scattered(2, 12, 12, walls=0.1, rivals=0), Engine()
    x, y = engine.route(position.blocked, position.me, NO_HURRY, work=100)[5]
    position.blocked[y, x] = True
    assert is_path(position, engine.route(position.blocked, position.me, NO_HURRY, work=100))


def test_it_refuses_what_would_not_fit_its_board():
    engine = Engine()
    with pytest.raises(ValueError, match="at most 255×255"):
        engine.choose(np.zeros((3, 256)), (0, 0), [], NO_HURRY)
    with pytest.raises(ValueError, match="outside the arena"):
        engine.choose(np.zeros((3, 3)), (0, 0), [(3, 0)], NO_HURRY)
    with pytest.raises(ValueError, match="one arena"):
        engine.choose(np.zeros((4, 3)), (0, 0), [], NO_HURRY)


@pytest.mark.parametrize("level", Level)
def test_after_switching_games_an_engine_chooses_as_a_new_one_does(level):
    used, blocked = Engine(level), np.zeros((7, 9), np.bool_)
    crowds = [[(7, 5), (7, 1), (1, 5)], [(6, 5), (7, 1)]]
    for move, rivals in enumerate([[(7, 5)], [(7, 5)], *crowds, [(6, 5)], [], []]):
        new, plan = Engine(level, 99), used.kept_plan()
        for engine in (used, new):
            engine.switch_game(move, (0, 1), plan)
        ours, theirs = (each.choose(blocked, (1, 1), rivals, NO_HURRY, 300) for each in (used, new))
        assert ours == theirs
