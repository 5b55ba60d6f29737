"""Rounds for tests, drawn as pictures."""

from gizmocade.lightbike.bike import Action, Pace
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.maps.lineup import Start
from gizmocade.lightbike.rules import Input, Round

ARROWS = {"^": Heading.UP, ">": Heading.RIGHT, "v": Heading.DOWN, "<": Heading.LEFT}


def drawn(picture, cells_a_tick=1.0, **pace):
    """`#` is a wall, `.` is free, and arrows are the bikes, numbered in reading order."""
    rows = picture.split()
    starts = [
        Start((x, y), ARROWS[mark])
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark in ARROWS
    ]
    walls = bytes(mark == "#" for row in rows for mark in row)
    arena = Map(len(rows[0]), len(rows), walls, tuple(start.cell for start in starts))
    return Round(arena, Pace(speed=round(arena.cell_size * cells_a_tick), **pace), starts)


def ride(game, *inputs, ticks=10_000):
    """Give inputs such as (0, "left") for the next tick, then play on."""
    given = [Input(player, Action(action)) for player, action in inputs]
    for _ in range(ticks):
        if not game.over:
            game.tick(given)
        given = []
    return game


def causes(game):
    return [bike.crash and bike.crash.cause for bike in game.bikes]
