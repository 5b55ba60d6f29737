"""Fit the Light Bike engine's evaluation to games that it plays against itself."""

import json
from pathlib import Path
from typing import TextIO

import click
import numpy as np

from gizmocade.lightbike.bot.duel_search import WEIGHTS_FILE

from .examples import collect
from .fitting import fit_margin, fit_network, predict
from .games import read_games, self_play


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("first", type=int)
@click.argument("count", type=int)
@click.argument("games", type=click.File("a"))
def play(first: int, count: int, games: TextIO) -> None:
    """Add COUNT games to the file GAMES, with seeds from FIRST up."""
    for seed in range(first, first + count):
        print(json.dumps(self_play(seed)), file=games, flush=True)


@main.command()
@click.argument("games", type=click.File(), nargs=-1, required=True)
@click.option("--output", type=click.Path(path_type=Path), default=WEIGHTS_FILE)
def fit(games: list[TextIO], output: Path) -> None:
    """Fit the weights to the files GAMES."""
    examples = collect(game for file in games for game in read_games(file))
    duels = examples[examples["met"]]
    held_out, seen = np.split(duels, [len(duels) // 20])
    network = fit_network(seen)
    for name, part in ("fitted", seen), ("held-out", held_out):
        error = np.sqrt(np.mean((predict(network, part) - part["chance"]) ** 2))
        print(f"{len(part)} {name} positions: the chance of winning is off by {error:.4f} (RMS)")
    weights = network | {"margin": fit_margin(examples[~examples["met"]])}
    rounded = {name: values.astype(float).round(4).tolist() for name, values in weights.items()}
    output.write_text(json.dumps(rounded).replace("], ", "],\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
