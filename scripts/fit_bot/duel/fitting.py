"""Finding the weights that best explain the examples."""

import numpy as np

from gizmocade.lightbike.bot.kernels.evaluation import PLAIN_LEAD, WEIGHTS
from gizmocade.lightbike.bot.kernels.traits import TRAITS, Trait
from scripts.fit_bot.adam import Adam, Floats, Network

from .examples import Examples
from .games import logistic

STEPS, BATCH = 24_000, 512
RATE, DECAY = 0.01, 0.06
LOSSES = [Trait.NARROWS, Trait.FORKS, Trait.IMBALANCE, Trait.FORK_IMBALANCE]
"""The traits that help to tell how far short of its bound a route will fall."""


def fit_margin(apart: Examples) -> Floats:
    """Least squares, counting a cell for more in a small room, where it decides more games."""
    shortfall = apart["margin"] / apart["span"] - apart["lead"][:, Trait.LONGEST]
    usual = abs(shortfall) < 1  # the rest have a bottleneck that no trait shows
    weights = np.zeros(TRAITS, np.float32)
    weights[Trait.LONGEST] = 1
    weights[LOSSES] = np.linalg.lstsq(apart["lead"][usual][:, LOSSES], shortfall[usual])[0]
    return weights


def fit_network(examples: Examples) -> Network:
    """Minimise the cross-entropy with Adam, on inputs scaled to a common size."""
    dice = np.random.default_rng(0)
    scales = {name: np.sqrt(np.mean(examples[name] ** 2, axis=0)) for name in ("lead", "setting")}
    units = {name: 1 / scale[:, None] for name, scale in scales.items()} | {"output": 1}
    network = {
        name: (0.15 * unit * dice.normal(size=WEIGHTS[name].shape)).astype(np.float32)
        for name, unit in units.items()
    }
    adam = Adam(network, STEPS, RATE, DECAY)
    for _ in range(STEPS):
        batch = examples.take(dice.integers(len(examples), size=BATCH))
        adam.step(_slopes(network, batch), units)
    return network


def predict(network: Network, examples: Examples) -> Floats:
    return _forward(network, examples)[0]


def _forward(network: Network, examples: Examples) -> tuple[Floats, Floats, Floats]:
    """The chances of winning, and the hidden units as each of the two sides sees them."""
    lead, setting = examples["lead"] @ network["lead"], examples["setting"] @ network["setting"]
    ours, theirs = np.maximum(setting + lead, 0), np.maximum(setting - lead, 0)
    odds = (ours - theirs) @ network["output"] + PLAIN_LEAD * examples["lead"][:, Trait.LONGEST]
    return logistic(odds), ours, theirs


def _slopes(network: Network, batch: Examples) -> Network:
    chances, ours, theirs = _forward(network, batch)
    errors = (chances - batch["chance"]) / len(batch)
    blame = np.outer(errors, network["output"])
    via_ours, via_theirs = blame * (ours > 0), blame * (theirs > 0)
    return {
        "lead": batch["lead"].T @ (via_ours + via_theirs),
        "setting": batch["setting"].T @ (via_ours - via_theirs),
        "output": errors @ (ours - theirs),
    }
