"""What run mode tells the player about a game."""

from typing import TYPE_CHECKING

from gizmocade.core.text import counted
from gizmocade.desktop.gizmoball.play.controls import Control, Controls
from gizmocade.desktop.gizmoball.play.view import Banner
from gizmocade.desktop.ui import theme

if TYPE_CHECKING:
    from gizmocade.desktop.gizmoball.play.game import Game

IN_THE_BAR = {
    Control.PAUSE: "Pause",
    Control.STEP: "Step",
    Control.RESTART: "Restart",
    Control.SLOWER: "Slower",
    Control.FASTER: "Faster",
    Control.NUDGE: "Nudge",
    Control.ZOOM: "Zoom",
    Control.MUTE: "Mute",
    Control.BUILD: "Build",
    Control.BACK: "Back",
}
IN_THE_MENU = {
    Control.SAVE: "Save this moment…",
    Control.BUILD_FROM_HERE: "Build from this moment",
    Control.OPEN: "Open a board…",
    Control.EFFECTS: "Flashes and trails",
}
WHILE_PAUSED = {
    Control.PAUSE: "resumes",
    Control.SAVE: "saves this moment as a board",
    Control.BUILD_FROM_HERE: "takes it into build mode",
    Control.OPEN: "opens another board",
    Control.EFFECTS: "turns flashes and trails on or off",
}


def pause_banner(controls: Controls) -> Banner:
    lines = [f"{controls.label(key, paused=True)} {what}" for key, what in WHILE_PAUSED.items()]
    return Banner("Paused", lines)


def end_banner(game: "Game", controls: Controls) -> Banner:
    if game.slowed:
        standing = "A slowed game is not ranked"
    else:
        standing = (
            "A new high score!" if game.place == 1 else f"Number {game.place:,} on this board"
        )
    again = f"{controls.label(Control.RESTART, paused=True)} plays again"
    lines = [counted(game.simulation.score, "point"), standing, again]
    return Banner("Game over", lines, theme.YELLOW if game.place == 1 else theme.PINK)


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
