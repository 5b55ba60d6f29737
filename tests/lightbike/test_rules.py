import pytest

from gizmocade.lightbike.bike import Action, Cause, Pace
from gizmocade.lightbike.maps.arena import CLASSIC, parse_map
from gizmocade.lightbike.rules import Crashed, Input, Round
from tests.lightbike.rounds import causes, drawn, ride

ROOM = parse_map("5 4\n#####\n#1  #\n#  2#\n#####\n")


def test_two_quick_turns_make_a_u_turn():
    game = ride(ride(Round(), ticks=10), (0, "left"), (0, "left"), ticks=6)
    assert game.bikes[0].trail[-4:] == [(11, 62), (11, 61), (10, 61), (9, 61)]


def test_only_three_turns_wait():
    game = ride(Round(), (0, "left"), (0, "right"), (0, "left"), (0, "right"), ticks=8)
    assert game.bikes[0].trail == [(6, 62), (6, 61), (7, 61), (7, 60), (7, 59)]


def test_half_an_odd_speed_is_exact():
    game = ride(Round(pace=Pace(speed=5, duration=32)), (0, "brake"), ticks=32)
    assert (game.bikes[0].cell, game.bikes[0].progress) == ((16, 62), 0)


@pytest.mark.parametrize(("tick", "ready"), [(180, False), (181, True)])
def test_a_boost_is_ready_180_ticks_after_it_began(tick, ready):
    game = ride(Round(pace=Pace(speed=1)), (0, "boost"), ticks=tick - 1)
    assert bool(game.tick([Input(0, Action.BOOST)])) is ready


def test_the_brake_replaces_a_boost_which_does_not_come_back():
    game = ride(ride(Round(), (0, "boost"), ticks=8), (0, "brake"), ticks=31)
    assert game.bikes[0].cell[0] == 6 + (8 * 8 + 30 * 2 + 4) // 8


@pytest.mark.parametrize("gap", ["", ".", "..", "..."])
@pytest.mark.parametrize("effect", ["boost", "brake"])
@pytest.mark.parametrize("cells_a_tick", [0.3, 1, 2])
def test_nose_to_nose_is_a_draw_whoever_moves_first(gap, effect, cells_a_tick):
    game = ride(drawn(f"..>{gap}<..", cells_a_tick), (0, effect))
    assert causes(game) == [Cause.BIKE, Cause.BIKE]


@pytest.mark.parametrize("effect", [[], [(1, "brake")]])
def test_a_bike_that_turns_in_time_is_not_nose_to_nose(effect):
    game = ride(drawn(".... .><. ...."), (1, "left"), *effect)
    assert causes(game) == [Cause.TRAIL, None]


def test_running_into_a_bikes_side_destroys_only_the_runner():
    game = ride(drawn(".... .>^. ...."), (1, "brake"))
    assert causes(game) == [Cause.TRAIL, None]


def test_entering_one_cell_from_two_sides_destroys_both():
    game = ride(drawn(".v. >.. ..."))
    assert (causes(game), game.ticks) == ([Cause.BIKE, Cause.BIKE], 1)


def test_a_bike_that_passed_earlier_in_the_tick_leaves_a_trail_there():
    game = ride(drawn(".v... >.... ....."), (1, "boost"), ticks=1)
    assert (causes(game), game.bikes[1].cell) == ([Cause.TRAIL, None], (2, 1))


def test_crashes_at_different_moments_of_one_tick_draw():
    game = ride(drawn(">#... >...#", cells_a_tick=4))
    assert (causes(game), game.winner) == ([Cause.WALL, Cause.WALL], None)


def test_a_gap_in_the_border_leads_to_the_edge():
    assert causes(ride(drawn("##### .<>.. #####"), ticks=2)) == [Cause.EDGE, None]


def test_a_round_goes_on_until_one_bike_is_left_and_wrecks_stay():
    game = drawn("..v.. ..... ..>#. >....")
    assert game.tick() == [Crashed(1)]
    assert not game.over
    ride(game, (1, "left"))
    assert (causes(game), game.winner) == ([Cause.TRAIL, Cause.WALL, None], 2)


def test_four_bikes_can_all_be_destroyed():
    game = ride(Round(CLASSIC, players=4))
    assert (game.survivors, game.winner) == ([], None)


def test_a_contest_bike_may_set_off_any_way_but_not_reverse():
    game = ride(Round.contest(ROOM), (0, "south"), (1, "north"), ticks=1)
    assert [bike.cell for bike in game.bikes] == [(1, 2), (3, 1)]
    assert causes(ride(game, (0, "north"), (1, "west"), ticks=1)) == [Cause.TRAIL, None]


def test_a_forfeit_loses_even_to_a_bike_about_to_crash():
    game = Round.contest(ROOM)
    game.tick([Input(0, Action.NORTH), Input(1, Action.FORFEIT, "too slow")])
    assert (game.winner, game.bikes[1].crash.reason) == (0, "too slow")


def test_a_copy_is_independent():
    game = ride(Round(), ticks=5)
    ride(game.copy(), (0, "left"), (1, "boost"))
    fresh = ride(Round(), ticks=5)
    assert (game.bikes, game.cells) == (fresh.bikes, fresh.cells)
