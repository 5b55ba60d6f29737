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
    by_match,
    losses_first,
    match_words,
    read_games,
    tally_words,
)


def print_games(paths: Sequence[Path], *, as_json: bool) -> None:
    """Every game once, from the seat of the bot that is likeliest to be debugged."""
    games, is_whole = [], True
    for each in read_games(paths):
        if isinstance(each, GameSummary):
            games.append(each)
        else:
            click.echo(f"Error: {printable(str(each))}", err=True)
            is_whole = False
    for place, bot in enumerate(bots_in(games)):
        listed = losses_first(games, bot)
        games = [game for game in games if bot not in game.names]
        if as_json:
            for game in listed:
                click.echo(_json_line(game))
            continue
        for later, match in enumerate(matches := by_match(listed)):
            opening = "\n" if later else "\nIn the other games, " if place else ""
            which = f" {match_words(match)}" if matches[1:] else ""
            click.echo(f"{opening}{printable(bot)} {tally_words(match)}{which}:")
            _print_table(match)
    if not is_whole:
        raise SystemExit(1)


def _json_line(listed: ListedGame) -> str:
    game, seat = listed
    fields = {"replay": str(game.path), "map": game.map_name, "bots": game.names}
    result = {"winner": game.winner, "turns": game.turns, "seat": seat, "result": listed.outcome}
    return json.dumps(fields | result | {"ending": game.ending(seat), "match": game.match or None})


def _print_table(games: Sequence[ListedGame]) -> None:
    rows = [list(HEADINGS), *([printable(cell) for cell in game.cells()] for game in games)]
    for row in rows:  # the line above says which
        del row[HEADINGS.index("Match")]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())
