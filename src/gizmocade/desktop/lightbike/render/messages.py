"""What the arena says: its banners, and the tags beside the bikes."""

import textwrap
from collections.abc import Sequence

from gizmocade.core.text import printable
from gizmocade.desktop.lightbike.play.computer_players import rider_name
from gizmocade.desktop.lightbike.render.arena_view import Banner
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.lightbike.render.tags import Tag
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.bike import Cause
from gizmocade.lightbike.maps.lineup import COLORS
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.session import Series, verdict
from gizmocade.lightbike.session.settings import PERSON, Settings

LINE_LENGTH = 48  # characters; a longer line would shrink the whole banner
MOST_LINES = 3  # for one forfeit

READY = Banner("Press the space bar to play", ["M for players, maps and controls"])
STARTING = Banner("Get ready", ["The round starts as soon as the computer is awake"])
PAUSED = Banner("Paused", ["Press the space bar to resume"])


def tags_for(settings: Settings) -> list[Tag]:
    return [
        Tag(COLORS[player], PLAYER_COLORS[player], settings.controls.label_rows(player))
        if seat == PERSON
        else Tag(printable(rider_name(seat)), PLAYER_COLORS[player])
        for player, seat in enumerate(settings.seats)
    ]


def match_result(series: Series) -> list[str]:
    if series.champion is None:
        return []
    score = " – ".join(map(str, sorted(series.wins, reverse=True)))
    return [f"{COLORS[series.champion]} takes the match, {score}"]


def game_over(game: Round, lines: Sequence[str]) -> Banner:
    forfeits = [
        line
        for player, bike in enumerate(game.bikes)
        if bike.crash and bike.crash.cause is Cause.FORFEIT
        for line in _wrapped(f"{COLORS[player]} forfeited: {bike.crash.reason or 'gave up'}")
    ]
    color = theme.VIOLET if game.winner is None else PLAYER_COLORS[game.winner]
    return Banner(verdict(game), [*forfeits, *lines], color)


def _wrapped(text: str) -> list[str]:
    start = printable(text[: LINE_LENGTH * (MOST_LINES + 1)])
    return textwrap.wrap(start, LINE_LENGTH, max_lines=MOST_LINES, placeholder="…")
