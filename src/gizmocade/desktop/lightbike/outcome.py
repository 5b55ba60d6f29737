"""Announcing how a round ended."""

from collections.abc import Sequence

from gizmocade.desktop import theme
from gizmocade.desktop.lightbike.arena_view import Banner
from gizmocade.desktop.lightbike.style import PLAYER_COLOURS
from gizmocade.lightbike.bike import Cause
from gizmocade.lightbike.lineup import COLOURS
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.series import verdict
from gizmocade.text import printable

LONGEST_REASON = 90  # characters


def game_over(game: Round, lines: Sequence[str]) -> Banner:
    forfeits = [
        f"{COLOURS[player]} forfeited: {_shortened(bike.crash.reason) or 'gave up'}"
        for player, bike in enumerate(game.bikes)
        if bike.crash and bike.crash.cause is Cause.FORFEIT
    ]
    colour = theme.VIOLET if game.winner is None else PLAYER_COLOURS[game.winner]
    return Banner(verdict(game), [*forfeits, *lines], colour)


def _shortened(reason: str) -> str:
    return printable(reason[:LONGEST_REASON]) + "…" * (len(reason) > LONGEST_REASON)
