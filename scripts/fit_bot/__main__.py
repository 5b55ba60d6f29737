"""Fit the Light Bike engine's judgement to games that it plays against itself."""

import json
from pathlib import Path
from typing import TextIO

import click
import numpy as np

from gizmocade.lightbike.bot import crowd_search, duel_search

from .adam import Network
from .crowd import examples as crowd_examples
from .crowd import fitting as crowd_fitting
from .crowd import games as crowd_games
from .duel import examples as duel_examples
from .duel import fitting as duel_fitting
from .duel import games as duel_games

PLAYS = {"duel": duel_games.self_play, "crowd": crowd_games.play}
HELD_OUT = 20  # one position in so many, from the first games
DIGITS = 4

games_argument = click.argument("games", type=click.File(), nargs=-1, required=True)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("kind", type=click.Choice([*PLAYS]))
@click.argument("first", type=int)
@click.argument("count", type=int)
@click.argument("games", type=click.File("a"))
def play(kind: str, first: int, count: int, games: TextIO) -> None:
    """Add COUNT games to the file GAMES, with seeds from FIRST up."""
    for seed in range(first, first + count):
        print(json.dumps(PLAYS[kind](seed)), file=games, flush=True)


@main.command()
@games_argument
@click.option("--output", type=click.Path(path_type=Path), default=duel_search.WEIGHTS_FILE)
def duel(games: list[TextIO], output: Path) -> None:
    """Fit the weights for two bikes to the files GAMES."""
    examples = duel_examples.collect(game for file in games for game in duel_games.read_games(file))
    duels = examples[examples["met"]]
    held_out, seen = np.split(duels, [len(duels) // HELD_OUT])
    network = duel_fitting.fit_network(seen)
    for name, part in ("fitted", seen), ("held-out", held_out):
        error = np.sqrt(np.mean((duel_fitting.predict(network, part) - part["chance"]) ** 2))
        print(f"{len(part)} {name} positions: the chance of winning is off by {error:.4f} (RMS)")
    write(network | {"margin": duel_fitting.fit_margin(examples[~examples["met"]])}, output)


@main.command()
@games_argument
@click.option("--output", type=click.Path(path_type=Path), default=crowd_search.WEIGHTS_FILE)
def crowd(games: list[TextIO], output: Path) -> None:
    """Fit the weights for three or four bikes to the files GAMES."""
    played = (game for file in games for game in crowd_games.read_games(file))
    examples = crowd_examples.collect(played)
    held_out, seen = np.split(examples, [len(examples) // HELD_OUT])
    network = crowd_fitting.fit_network(seen)
    for name, part in ("fitted", seen), ("held-out", held_out):
        misses = (crowd_fitting.predict(network, part) - part["lives"]) / part["room"][:, None]
        error = np.sqrt(np.mean(misses[part["to_fight"] > 0] ** 2))
        print(f"{len(part)} {name} positions: a life is off by {error:.2%} of the free cells (RMS)")
    write(network, output)


def write(network: Network, path: Path) -> None:
    rounded = {name: each.astype(float).round(DIGITS).tolist() for name, each in network.items()}
    path.write_text(json.dumps(rounded).replace("], ", "],\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
