"""What run mode tells the player about a game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gizmocade.core.controls import Control
from gizmocade.core.text import counted
from gizmocade.desktop.gizmoball.play.view import Banner
from gizmocade.desktop.input.labels import caps_of
from gizmocade.desktop.ui import theme

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.session import Session

SAVE, BUILD_FROM_HERE = "Save this moment…", "Build from this moment"
OPEN, EFFECTS = "Open a board…", "Flashes and trails"
WHILE_PAUSED = {
    "Resume": "resumes",
    SAVE: "saves this moment as a board",
    BUILD_FROM_HERE: "takes it into build mode",
    OPEN: "opens another board",
    EFFECTS: "turns flashes and trails on or off",
}


def pause_banner(controls: Sequence[Control]) -> Banner:
    return Banner("Paused", _advice(controls, WHILE_PAUSED))


def end_banner(session: "Session", place: int, controls: Sequence[Control]) -> Banner:
    """`place` is among the high scores, or 0 for none."""
    lines = [counted(session.simulation.score, "point")]
    if session.practice:
        lines.append("A slowed game is not ranked")
    elif place:
        lines.append("A new high score!" if place == 1 else f"Number {place:,} on this board")
    lines += _advice(controls, {"Restart": "plays again"})
    return Banner("Game over", lines, theme.YELLOW if place == 1 else theme.PINK)


def _advice(controls: Sequence[Control], wordings: dict[str, str]) -> list[str]:
    """A line for each control that has a wording, which starts with its key."""
    worded = [control for control in controls if control.meaning in wordings and control.keys]
    return [f"{caps_of(each, with_pad=False)} {wordings[each.meaning]}" for each in worded]


def pace_words(speed: float, *, paused: bool, overloaded: bool) -> str:
    if paused:
        return "Paused" if speed == 1 else f"Paused, at {_times(speed)}"
    if overloaded:
        return "Overloaded: running slower"
    if speed == 1:
        return ""
    return f"{'Slow motion' if speed < 1 else 'Fast forward'} {_times(speed)}"


def clock(seconds: float) -> str:
    minutes, tenths = divmod(int(seconds * 10 + 1e-6), 600)
    return f"{minutes}:{tenths / 10:04.1f}"


def _times(speed: float) -> str:
    return f"×{speed:g}" if speed >= 1 else f"×1/{1 / speed:g}"
