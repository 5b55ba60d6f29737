"""A Galton board: balls take random turns through pegs, and pile up as a bell curve."""

import math
from statistics import NormalDist

from gizmocade.gizmoball import (
    ABSORBER,
    CIRCLE,
    LEFT_FLIPPER,
    SINK,
    SPAWNER,
    Ball,
    Connection,
    Gizmo,
)
from scripts.gallery import colors
from scripts.gallery.sheet import Sheet

BALLS = 360
WIDTH, HEIGHT = 29, 41
MIDDLE = WIDTH // 2
FIRST_ROW, ROWS = 3, 10
BIN_TOP = FIRST_ROW + 2 * ROWS
PEG_BOUNCE = 0.55
SPREAD = math.sqrt(ROWS)
"""The standard deviation of where balls land, in L, if each row moves them 1 L either way."""
PILE = 0.32
"""How much of the board a ball takes up in a pile, with its share of the rails, in L²."""


def design() -> Sheet:
    sheet = Sheet(
        f"{BALLS} balls take random turns through the pegs, and pile up as a bell curve.",
        title="Galton board",
        width=WIDTH,
        height=HEIGHT,
        gravity=30,
        mu=1.2,
        mu2=0.1,
        wall_bounce=0.2,
    )
    sheet.add(
        "Each row of pegs lies under the gaps of the last. They are soft, so that a ball has "
        "little memory of its last turn.",
        *(
            Gizmo(
                CIRCLE, f"Peg{row}_{x}", x, FIRST_ROW + 2 * row, color=_color(x), bounce=PEG_BOUNCE
            )
            for row in range(ROWS)
            for x in range(MIDDLE - row - 2, MIDDLE + row + 3, 2)
        ),
    )
    sheet.add(
        "A flipper that nothing triggers makes a thin wall. These divide the bins, and are lit "
        "up to the height that the pile should reach.",
        *(
            Gizmo(LEFT_FLIPPER, f"Rail{x}_{y}", x, y, color=_rail_color(x, y), bounce=0.2)
            for x in range(1, WIDTH - 1, 2)
            for y in range(BIN_TOP, HEIGHT, 2)
        ),
    )
    sheet.add(
        "The magazine shoots its balls one by one at the counter, which drops a ball on the pegs "
        "and calls for the next. When the magazine is empty, the board stops.",
        Gizmo(SPAWNER, "Spout", MIDDLE, 1),
        Gizmo(SINK, "Counter", 1, 0, color=colors.SLATE),
        Gizmo(ABSORBER, "Magazine", 0, 7, stretch=(2, 1), color=colors.SLATE),
        Ball("First", 1.75, 6.5, 0, -50),
        *(Ball(f"Round{number}", 1.75, 7.75) for number in range(2, BALLS + 1)),
        Connection("Counter", "Spout"),
        Connection("Counter", "Magazine"),
    )
    return sheet


def _rail_color(x: int, y: int) -> str:
    expected = BALLS * PILE * NormalDist(MIDDLE, SPREAD).pdf(x)
    return _color(x) if HEIGHT - (y + 1) < expected else colors.DUSK


def _color(x: int) -> str:
    return colors.hue(0.13 - abs(x - MIDDLE) / 30)
