"""What run mode tells the player about a game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gizmocade.core.controls import Control
from gizmocade.core.text import counted, printable, shortened
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop.gizmoball.stage.banner import Banner
from gizmocade.desktop.gizmoball.stage.panel.sections import PLAYER_COLORS
from gizmocade.desktop.gizmoball.wording import date_words, summary_words
from gizmocade.desktop.input.labels import caps_of, key_label
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.board import SavedGame
from gizmocade.gizmoball.session.players import winners
from gizmocade.gizmoball.session.summary import Summary

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.kept import Kept
    from gizmocade.gizmoball.session.session import Events, Session

REWOUND = "Playing on is practice"
KEPT_GAMES, REPLAYS = "Kept games…", "High scores and replays…"
SAVE, BUILD_FROM_HERE = "Save the game…", "Build from this moment"
OPEN, EFFECTS = "Open a board or a replay…", "Flashes and trails"
PLAYERS, SIGN, START = "Players", "Sign the score", "Start"
WHILE_PAUSED = {
    "Resume": "resumes",
    "Watch": "watches the game so far",
    SAVE: "saves the game to a file",
    BUILD_FROM_HERE: "takes this moment into build mode",
    OPEN: "opens a board or a replay",
    "Volume": "sets the volume",
    EFFECTS: "turns flashes and trails on or off",
}


def pause_banner(controls: Sequence[Control]) -> Banner:
    return Banner("Paused", _advice(controls, WHILE_PAUSED), aside=True)


def prediction_banner(controls: Sequence[Control]) -> Banner:
    """For a lesson, which waits at its start."""
    wordings = {
        START: "runs it, once you have an answer",
        "Restart": "comes back here",
        "Instruments": "lists arrows, strobe and graphs",
    }
    return Banner("What do you predict?", _advice(controls, wordings), theme.YELLOW, aside=True)


def offer_banner(
    start: "Kept | SavedGame", is_practice: bool, others: int, controls: Sequence[Control]
) -> Banner:
    """For a game that was kept or saved. `others` counts the other kept games on its table."""
    if isinstance(start, SavedGame):
        headline, lines = "Saved game", [f"Saved on {date_words(start.date.timestamp())}"]
    else:
        headline = "Continue your game"
        lines = [summary_words(start.record.summary), f"Left on {date_words(start.time)}"]
    lines += ["It is practice, and is not ranked"] * is_practice
    wordings = {"Resume": "continues it", "Restart": "starts a new game"}
    if others:
        wordings[KEPT_GAMES] = f"lists {counted(others, 'other kept game')} on this table"
    return Banner(headline, lines + _advice(controls, wordings), theme.YELLOW, aside=True)


def replay_end_banner(session: "Session") -> Banner:
    points, again = session.simulation.score, f"{key_label('Space')} watches it again"
    if session.turns and session.over:
        return _result_banner(session, [], [again])
    lines = [counted(points, "point")] if points or session.over else []
    lines.append(again)
    return Banner("Game over" if session.over else "End of the replay", lines, theme.PINK)


def end_banner(
    session: "Session", places: Sequence[int], name: str, controls: Sequence[Control]
) -> Banner:
    """`places` are among the high scores, with 0 for none. `name` is of one who played alone."""
    place, lines = max(places, default=0), []
    if session.practice:
        lines.append("Practice is not ranked")
    elif session.ranked and not place:
        lines.append("This game was already finished in another window")
    wordings = {SIGN: f"if you are not {name}" if name else "puts your name to it"}
    lines += _advice(controls, wordings | {"Restart": "plays again", "Watch": "watches the replay"})
    if session.turns:
        return _result_banner(session, places, lines)
    ranked = "A new high score!" if place == 1 else f"Number {place:,} on this board"
    lines[:0] = [counted(session.simulation.score, "point"), *[ranked] * bool(place)]
    return Banner("Game over", lines, theme.YELLOW if place == 1 else theme.PINK)


def _result_banner(session: "Session", places: Sequence[int], further: list[str]) -> Banner:
    players, lines = session.players, []
    for seat, player in sorted(enumerate(players), key=lambda each: -each[1].score):
        place = places[seat] if places else 0
        ranked = ", a new high score!" if place == 1 else f", number {place:,}" * bool(place)
        lines.append(f"{player.name}: {player.score:,}{ranked}")
    first, *equals = winners(players)
    if equals:
        return Banner("A draw", lines + further, theme.PINK)
    return Banner(f"{first.name} wins!", lines + further, PLAYER_COLORS[players.index(first)])


def turn_banner(session: "Session", last: "Events", before: int) -> Banner:
    """With the table's parting words to the player `before`, such as their bonus."""
    name, score, lives = session.players[session.up]
    ball = session.simulation.ball_number
    lines = [f"{counted(score, 'point')}, ball {ball:,} of {ball + lives - 1:,}"]
    said = [shortened(printable(each.text), 40) for each in last.messages if each.text]
    lines += [f"For {session.names[before]}: {text}" for text in said[-2:]]
    return Banner(f"{name}, your turn", lines, PLAYER_COLORS[session.up])


def branch_words(controls: Sequence[Control]) -> str:
    advice = _advice(controls, {KEPT_GAMES: "lists it"})
    return ": ".join(["This is practice. Your ranked game is kept", *advice])


def dropped_words(game: Summary) -> str:
    return f"To make room, the oldest kept game is dropped: {game.title}, {summary_words(game)}"


def _advice(controls: Sequence[Control], wordings: dict[str, str]) -> list[str]:
    """A line for each control that has a wording, which starts with its key."""
    worded = {c.meaning: c for c in controls if c.meaning in wordings and c.keys}.values()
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


def place_words(tick: int, length: int) -> str:
    return f"{clock(tick / TICKS_PER_SECOND)} of {clock(length / TICKS_PER_SECOND)}"


def _times(speed: float) -> str:
    return f"×{speed:g}" if speed >= 1 else f"×1/{1 / speed:g}"
