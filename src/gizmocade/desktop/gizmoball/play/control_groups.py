"""The rows of run mode's key table that come in groups."""

from functools import partial

from PySide6.QtCore import QPointF

from gizmocade.core.controls import Control, PadButton
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop.gizmoball.play.runner import GameRunner
from gizmocade.desktop.gizmoball.stage.view import PlayView

PANS = {"Left": (-80, 0), "Right": (80, 0), "Up": (0, -80), "Down": (0, 80)}  # px
NUDGES = (
    ("left", "A Ctrl+Left", PadButton.LEFT),
    ("up", "W Ctrl+Up", PadButton.UP),
    ("right", "D Ctrl+Right", PadButton.RIGHT),
)

ALL_THE_WAY = 2**62  # ticks
JUMPS = (
    ("Back a second", -TICKS_PER_SECOND, "PgUp"),
    ("Forward a second", TICKS_PER_SECOND, "PgDown"),
    ("Back to the start", -ALL_THE_WAY, "Home"),
    ("Forward to the end", ALL_THE_WAY, "End"),
)


def speed(runner: GameRunner) -> list[Control]:
    return [
        Control("Slower", partial(runner.change_speed, -1), "- Ctrl+- Subtract"),
        Control("Faster", partial(runner.change_speed, +1), "+ Ctrl++ = Ctrl+= Add"),
    ]


def nudges(runner: GameRunner, *, aimed: bool) -> list[Control]:
    """All of them work. Those with a direction are the ones that are listed if `aimed`."""
    return [
        Control("Nudge", runner.nudge, "N Ctrl+N", listed=not aimed),
        *(
            Control("Nudge", partial(runner.nudge, way), keys, button, listed=aimed)
            for way, keys, button in NUDGES
        ),
    ]


def jumps(runner: GameRunner) -> list[Control]:
    return [
        Control(meaning, partial(runner.move, ticks), keys, repeats=True, listed=False)
        for meaning, ticks, keys in JUMPS
    ]


def pans(view: PlayView) -> list[Control]:
    return [
        Control("Pan", partial(view.pan, QPointF(*by)), arrow, repeats=True, listed=False)
        for arrow, by in PANS.items()
    ]
