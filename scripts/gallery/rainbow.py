"""The showpiece: a rainbow of 2,000 bouncing balls, which falls apart and comes together again.

Equal balls swap speeds when they meet head on. So, but for their thickness, the balls of a column
move as if they passed through each other. All have the same energy, and therefore one period.
"""

import math
from collections.abc import Iterator

from gizmocade.gizmoball import SPAWNER, SQUARE, Ball, Gizmo, KeyConnection
from gizmocade.gizmoball.model.parts import BALL_RADIUS
from scripts.gallery import colors
from scripts.gallery.sheet import SPACE, Sheet

COLUMNS, LAYERS = 80, 25
PITCH = 0.75  # L from one column to the next
GAP = 0.12  # L between the balls of a column, at the start
WIDTH, HEIGHT = 63, 44
FLOOR = HEIGHT - 1
GRAVITY = 26
CYCLE = 120  # seconds until the rainbow is back
FEWEST_BOUNCES = 40  # in a cycle, for the two middle columns
ARCH = 12  # L from the floor to the middle of the rainbow's inner edge


def design() -> Sheet:
    sheet = Sheet(
        "2,000 balls weave patterns, and are a rainbow again every two minutes. Space spoils it.",
        title="Rainbow",
        width=WIDTH,
        height=HEIGHT,
        gravity=GRAVITY,
        mu=0,
        mu2=0,
    )
    sheet.add(
        "One stray ball is enough to melt the pattern into a gas.",
        Gizmo(SPAWNER, "Spoiler", WIDTH // 2, 0, color=colors.WHITE),
        KeyConnection(SPACE, True, "Spoiler"),
    )
    sheet.add(
        "The floor flashes where the wave touches it.",
        *(Gizmo(SQUARE, f"Floor{x}", x, FLOOR, color=colors.VIOLET) for x in range(WIDTH)),
    )
    for column in range(COLUMNS):
        bounces = FEWEST_BOUNCES + int(abs(column - (COLUMNS - 1) / 2))
        sheet.add(f"This column bounces {bounces} times in {CYCLE} s.", *_column(column, bounces))
    return sheet


def _column(column: int, bounces: int) -> Iterator[Ball]:
    offset = (column - (COLUMNS - 1) / 2) * PITCH
    apex = GRAVITY * (CYCLE / bounces) ** 2 / 8
    for layer in range(LAYERS):
        rise = ARCH * (1 - (2 * offset / WIDTH) ** 2) + layer * GAP
        speed = math.sqrt(2 * GRAVITY * (apex - rise))
        y = FLOOR - rise - (2 * layer + 1) * BALL_RADIUS
        color = colors.hue(0.78 * (1 - layer / (LAYERS - 1)))
        yield Ball(
            f"B{column}_{layer}", WIDTH / 2 + offset, round(y, 6), 0, -round(speed, 6), color
        )
