"""What the arena says: the banners between and after rounds."""

import textwrap
from collections.abc import Sequence

from gizmocade.core.text import printable, shortened
from gizmocade.desktop.input.labels import key_label
from gizmocade.desktop.lightbike.render.arena_view import Banner
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.bike import Cause
from gizmocade.lightbike.maps.lineup import COLORS
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.kept import Kept, KeptMatch
from gizmocade.lightbike.session.match import Match, Phase

LINE_LENGTH = 48  # characters; a longer line would shrink the whole banner
MOST_LINES = 3  # for one forfeit
LONGEST_MAP_NAME = 20  # characters

MAP_GONE = "{} has gone, so the match goes on with its own copy of the map."
_BANNERS = {
    Phase.STARTING: Banner("Get ready", ["The round starts as soon as the computer is awake"]),
    Phase.PAUSED: Banner("Paused", ["Press the space bar to resume"]),
}


def banner_of(match: Match, kept: Sequence[Kept], displaced: Sequence[Kept]) -> Banner | None:
    """`kept` are the matches that could be continued, and `displaced` go if this one begins."""
    if match.phase is Phase.READY:
        return _ready(kept, displaced)
    if match.missing:
        player, fault = next(iter(match.missing.items()))
        lines = _wrapped(fault, 2 * MOST_LINES)
        lines.append("The match is kept. Press the space bar to try again")
        return Banner(f"{COLORS[player]}’s bot cannot ride", lines, PLAYER_COLORS[player])
    if match.phase is not Phase.OVER:
        return _BANNERS.get(match.phase)
    lines = [f"Press {key_label('R').lower()} to restart"]
    if (winner := match.session.match_winner) is not None:
        final = score(sorted(match.session.wins, reverse=True))
        lines.insert(0, f"{COLORS[winner]} takes the match, {final}")
    return game_over(match.round, lines)


def score(wins: Sequence[int]) -> str:
    return " – ".join(map(str, wins))


def summary_of(match: KeptMatch) -> str:
    standing = f" at {score(match.wins)}" if any(match.wins) else ""
    return f"a match{standing} on {shortened(match.map_name, LONGEST_MAP_NAME).capitalize()}"


def game_over(game: Round, lines: Sequence[str]) -> Banner:
    forfeits = [
        line
        for player, bike in enumerate(game.bikes)
        if bike.crash and bike.crash.cause is Cause.FORFEIT
        for line in _wrapped(f"{COLORS[player]} forfeited: {bike.crash.reason or 'gave up'}")
    ]
    if game.winner is None:
        everyone = "Both" if len(game.bikes) == 2 else "All"
        who, color = f"{everyone} Bikes Were Destroyed", theme.VIOLET
    else:
        who, color = f"{COLORS[game.winner]} Wins", PLAYER_COLORS[game.winner]
    return Banner(f"GAME OVER: {who}!", [*forfeits, *lines], color)


def _ready(kept: Sequence[Kept], displaced: Sequence[Kept]) -> Banner:
    lines = [f"{key_label('M')} for players, maps and controls"]
    if kept:
        which = f"one of {len(kept)} kept matches" if kept[1:] else summary_of(kept[0].record)
        lines.append(f"{key_label('C')} to continue {which}")
    lines += [f"To make room, playing drops {summary_of(each.record)}" for each in displaced]
    return Banner("Press the space bar to play", lines)


def _wrapped(text: str, most: int = MOST_LINES) -> list[str]:
    start = printable(text[: LINE_LENGTH * (most + 1)])
    return textwrap.wrap(start, LINE_LENGTH, max_lines=most, placeholder="…")
