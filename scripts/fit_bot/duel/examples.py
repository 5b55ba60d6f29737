"""What the evaluation sees in each position of a game, and what it should have said."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gizmocade.lightbike.bot.kernels.board import BOARD
from gizmocade.lightbike.bot.kernels.evaluation import JUDGE, evaluate, margin_odds
from gizmocade.lightbike.bot.kernels.intrinsics import as_entry
from gizmocade.lightbike.bot.position import BitLayout, new_record
from scripts.fit_bot.rounds import blocked_in

from .games import Game, logistic, positions

TRUST = 0.75  # how much a label owes to what came later, not to the search (the λ of TD(λ))

Examples = NDArray[Any]
EXAMPLE = np.dtype(
    [
        ("lead", JUDGE["lead"]),
        ("setting", JUDGE["setting"]),
        ("span", np.float32),
        ("met", np.bool_),
        ("chance", np.float32),  # that the first player wins
        ("margin", np.float32),  # by which it did
    ]
)
_evaluate, _margin_odds = as_entry(evaluate), as_entry(margin_odds)


def collect(games: Iterable[Game]) -> Examples:
    return np.concatenate([_examples(game) for game in games])


def _examples(game: Game) -> Examples:
    board, judge = new_record(BOARD), new_record(JUDGE)
    rounds = list(positions(game))
    layout = BitLayout(rounds[0].map.height, rounds[0].map.width)
    layout.prepare(board)
    examples = np.zeros(len(rounds), EXAMPLE)
    for example, position in zip(examples, rounds, strict=True):
        heads = [bike.cell for bike in position.bikes]
        layout.fill(board, blocked_in(position), heads)
        _evaluate(board, judge)
        for name in ("lead", "setting", "span"):
            example[name] = judge[name]
        example["met"] = judge["territory"]["met"]
    left_to_fill = 0.0 if examples["met"][-1] else float(examples["span"][-1])
    result = float(logistic(_margin_odds(game.margin, left_to_fill)))
    examples["chance"] = _chances(game, result)[: len(examples)]
    examples["margin"] = game.margin
    return examples


def _chances(game: Game, result: float) -> list[float]:
    """Blend each search's opinion with later ones. What follows a slip says nothing about it."""
    chances = [result]
    for turn in reversed(game.turns):
        trust = 0 if turn.slipped else TRUST
        chances.append(trust * chances[-1] + (1 - trust) * turn.chance)
    return chances[::-1]
