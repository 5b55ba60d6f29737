"""The game that starts with no setting changed, through the screen that people play it on."""

from dataclasses import replace

import pytest

from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.lightbike.bike import Cause, Pace
from gizmocade.lightbike.compass import Heading
from tests.lightbike.rounds import causes


def cells(player):
    return [bike.cell for bike in player.game.bikes]


def test_the_bikes_start_left_and_right_facing_each_other(player):
    assert cells(player) == [(6, 62), (118, 62)]
    assert [bike.heading for bike in player.game.bikes] == [Heading.RIGHT, Heading.LEFT]


def test_nothing_moves_until_the_space_bar(player):
    assert player.message[0] == "Press the space bar to play"
    player.press("A W Left R")
    player.wait(10)
    assert cells(player) == [(6, 62), (118, 62)]
    player.press("Space")
    player.wait(10)
    assert cells(player) == [(11, 62), (113, 62)]
    assert player.message is None


def test_each_bike_leaves_a_trail_of_its_colour(player):
    player.press("Space")
    player.wait(60)
    picture = player.screen.view.arena.grab().toImage()

    def color_at(x, y):
        return picture.pixelColor(*(int((at + 0.5) * picture.width() / 125) for at in (x, y)))

    for x, color in ((20, PLAYER_COLORS[0]), (104, PLAYER_COLORS[1])):
        assert abs(color_at(x, 62).hue() - color.hue()) < 8
        assert color_at(x, 62).value() > 220
    assert color_at(62, 62).value() < 70


@pytest.mark.parametrize(("speed", "cells_moved"), [(4, 20), (3, 15), (10, 50)])
def test_bikes_move_at_the_set_speed_in_straight_lines(visitor, speed, cells_moved):
    assert Pace().speed == 4
    player = visitor.open(lambda settings: replace(settings, pace=Pace(speed)))
    player.press("Space")
    player.wait(40)
    assert player.game.bikes[0].trail == [(6 + x, 62) for x in range(cells_moved + 1)]


@pytest.mark.parametrize(
    ("key", "places"),
    [
        ("A", [(6, 61), (117, 62)]),
        ("D", [(6, 63), (117, 62)]),
        ("Left", [(7, 62), (118, 63)]),
        ("Right", [(7, 62), (118, 61)]),
    ],
)
def test_each_player_turns_with_two_keys(player, key, places):
    player.press(f"Space {key}")
    player.wait(2)
    assert cells(player) == places


@pytest.mark.parametrize(
    ("key", "who", "speed"),
    [("S", 0, 2), ("Down", 1, 2), ("W", 0, 8), ("Up", 1, 8)],
    ids=["Blue brakes", "Orange brakes", "Blue boosts", "Orange boosts"],
)
def test_a_brake_or_boost_lasts_a_while_and_must_recharge(player, key, who, speed):
    player.press(f"Space {key}")
    player.wait(30)
    player.press(key)
    player.wait(30)
    assert len(player.game.bikes[who].trail) - 1 == (30 * speed + 30 * 4) // 8
    assert len(player.game.bikes[1 - who].trail) - 1 == 60 * 4 // 8


def test_the_edge_destroys_a_bike(player):
    player.press("Space A")
    player.wait()
    assert causes(player.game) == [Cause.EDGE, None]
    assert (player.game.ticks, player.game.winner) == (126, 1)


def test_the_space_bar_pauses_and_resumes(player):
    player.press("Space")
    player.wait(10)
    player.press("Space A R")
    player.wait(10)
    assert (player.game.ticks, player.message[0]) == (10, "Paused")
    player.press("Space")
    player.wait(10)
    assert cells(player) == [(16, 62), (108, 62)]


def test_a_bike_is_destroyed_by_its_own_trail(player):
    player.press("Space")
    player.wait(10)
    player.press("Left Left Left")
    player.wait()
    assert (causes(player.game), player.game.winner) == ([None, Cause.TRAIL], 0)


def test_a_bike_is_destroyed_by_the_other_trail(player):
    player.press("Space A D")
    player.wait(130)
    player.press("D")
    player.wait()
    assert (causes(player.game), player.game.winner) == ([Cause.TRAIL, None], 1)
    assert player.game.bikes[0].next_cell in player.game.bikes[1].trail


@pytest.mark.parametrize(("key", "color"), [("Left", "Blue"), ("A", "Orange")])
def test_a_win_freezes_the_bikes_and_is_announced(player, key, color):
    player.press(f"Space {key}")
    player.wait(126)
    assert player.message[0] == f"GAME OVER: {color} Wins!"
    frozen = cells(player)
    player.press("Space W Up")
    player.wait()
    assert cells(player) == frozen
    assert not player.screen.ticker.running


def test_r_restarts_with_the_bikes_moving(player):
    player.press("Space A")
    player.wait()
    assert player.message[1:] == ["Press r to restart"]
    player.press("R")
    player.wait(2)
    assert [bike.trail for bike in player.game.bikes] == [
        [(6, 62), (7, 62)],
        [(118, 62), (117, 62)],
    ]


@pytest.mark.parametrize(("keys", "cause"), [("", Cause.BIKE), ("A Left", Cause.EDGE)])
def test_crashes_in_one_tick_destroy_both(player, keys, cause):
    player.press(f"Space {keys}")
    player.wait()
    assert causes(player.game) == [cause, cause]
    assert player.message[0] == "GAME OVER: Both Bikes Were Destroyed!"


def test_wins_show_in_the_upper_corners(player):
    for keys, wins in (("Space A", [0, 1]), ("R", [0, 1]), ("R Left", [1, 1]), ("R A", [1, 2])):
        player.press(keys)
        player.wait()
        assert [card.score for card in player.screen.view.cards] == wins
    blue, orange = (card.geometry() for card in player.screen.view.cards)
    assert max(blue.top(), orange.top(), blue.left(), player.screen.width() - orange.right()) < 20
