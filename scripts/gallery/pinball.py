"""What the pinball tables have in common."""

from gizmocade.gizmoball import (
    ABSORBER,
    LEFT_FLIPPER,
    RIGHT_FLIPPER,
    Ball,
    Gizmo,
    KeyConnection,
)
from scripts.gallery.sheet import LEFT, RIGHT, SPACE, Item, Sheet

FLIPPER_BOUNCE = 0.25
"""Low enough for a ball to settle and roll, which gives the player time to aim."""


def add_flippers(sheet: Sheet, prefix: str, left: int, right: int, y: int) -> None:
    """A pair with their boxes at these columns, turned so that they lie level and strike up."""
    pair = [
        Gizmo(LEFT_FLIPPER, f"{prefix}Left", left, y, turns=3, bounce=FLIPPER_BOUNCE),
        Gizmo(RIGHT_FLIPPER, f"{prefix}Right", right, y, turns=1, bounce=FLIPPER_BOUNCE),
    ]
    keys = [
        KeyConnection(key, down, flipper.name)
        for flipper, key in zip(pair, (LEFT, RIGHT), strict=True)
        for down in (True, False)
    ]
    sheet.add(f"{prefix} flippers, raised while ← (37) or → (39) is held.", *pair, *keys)


def add_launcher(sheet: Sheet, x: int, y: int, width: int, color: str) -> None:
    parts: list[Item] = [
        Gizmo(ABSORBER, "Launcher", x, y, stretch=(width, 1), color=color),
        Ball("Ball", x + width - 0.25, y + 0.75),
        KeyConnection(SPACE, True, "Launcher"),
    ]
    sheet.add("Each life starts with the ball in the launcher. Space (32) shoots it.", *parts)
