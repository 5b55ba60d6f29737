"""A folder's games, for `gizmocade lightbike replay` with no window."""

import json
from collections.abc import Sequence
from pathlib import Path

import click

from gizmocade.core.text import printable
from gizmocade.lightbike.review.games import (
    HEADINGS,
    GameSummary,
    ListedGame,
    bots_in,
    losses_first,
    read_games,
    tally_words,
)


def print_games(paths: Sequence[Path], *, as_json: bool) -> None:
    """Every game once, from the seat of the bot that is likeliest to be debugged."""
    games = []
    for each in read_games(paths):
        if isinstance(each, GameSummary):
            games.append(each)
        else:
            click.echo(f"Error: {printable(str(each))}", err=True)
    is_whole = len(games) == len(paths)
    for place, bot in enumerate(bots_in(games)):
        listed = losses_first(games, bot)
        games = [game for game in games if bot not in game.names]
        if as_json:
            for game in listed:
                click.echo(_json_line(game))
        elif listed:
            opening = "\nIn the other games, " if place else ""
            click.echo(f"{opening}{printable(bot)} {tally_words(listed)}:")
            _print_table(listed)
    if not is_whole:
        raise SystemExit(1)


def _json_line(listed: ListedGame) -> str:
    game, seat = listed
    fields = {"replay": str(game.path), "map": game.map_name, "bots": game.names}
    result = {"winner": game.winner, "turns": game.turns, "seat": seat, "result": listed.outcome}
    return json.dumps(fields | result | {"ending": game.ending(seat)})


def _print_table(games: Sequence[ListedGame]) -> None:
    rows = [list(HEADINGS), *([printable(cell) for cell in game.cells()] for game in games)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())
