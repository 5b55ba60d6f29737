"""Finding the weights that best foretell each bike's life."""

from typing import NamedTuple

import numpy as np

from gizmocade.lightbike.bot.kernels.claims import BIKES
from gizmocade.lightbike.bot.kernels.forecast import (
    AS_NEIGHBOUR,
    AS_OWNER,
    DIRECT,
    HIDDEN,
    WEIGHTS,
    Border,
    Feature,
)
from scripts.fit_bot.adam import Adam, Floats, Network

from .examples import Examples
from .games import HASTE

STEPS, BATCH = 64_000, 256
RATE, DECAY = 0.004, 0.003
RELABELLINGS = 12
TRUST = 0.5  # how much a label owes to later labels, not to the next forecast (the λ of TD(λ))
LUCK, LUCK_IN_A_FIGHT = 0.03, 0.17
"""Roughly how far a life strays from any forecast, in shares of the free cells and of its swing."""
OUTPUT_UNIT = 1 / 16
ONES = {"features": Feature.ONE, "borders": Border.ONE}


class Layers(NamedTuple):
    pairs: Floats
    pooled: Floats
    hidden: Floats
    lives: Floats


def fit_network(examples: Examples) -> Network:
    """Minimise the squared error. Labels begin as what happened, which is mostly luck, and are
    then blended with the network's own later forecasts."""
    dice = np.random.default_rng(0)
    sample = examples[:: 1 + len(examples) // 50_000]
    bike, border = (_standardiser(sample[name], one) for name, one in ONES.items())
    standard = {
        name: (0.1 * dice.normal(size=WEIGHTS[name].shape)).astype(np.float32)
        for name in WEIGHTS.names or ()
    }

    def network() -> Network:
        changed = {"bike": bike @ standard["bike"], "border": border @ standard["border"]}
        return standard | changed | {"output": standard["output"] * OUTPUT_UNIT}

    adam, labels = Adam(standard, STEPS, RATE, DECAY), examples["lives"]
    for step in range(STEPS):
        if step and step % (STEPS // RELABELLINGS) == 0:
            labels = _labels(examples, predict(network(), examples))
        chosen = dice.integers(len(examples), size=BATCH)
        slopes = _slopes(network(), examples.take(chosen), labels[chosen])
        slopes |= {"bike": bike.T @ slopes["bike"], "border": border.T @ slopes["border"]}
        adam.step(slopes, dict.fromkeys(slopes, 1))
    return network()


def predict(network: Network, examples: Examples) -> Floats:
    batches = (examples[first : first + BATCH] for first in range(0, len(examples), BATCH))
    return np.concatenate([_forward(network, batch).lives for batch in batches])


def _standardiser(inputs: Floats, one: int) -> Floats:
    """The matrix that gives inputs a mean of 0 and a spread of 1, but for the constant `one`."""
    present = inputs[inputs[..., one] > 0].astype(float)
    mean, spread = present.mean(axis=0), present.std(axis=0) + 1e-4
    mean[one], spread[one] = 0, 1
    matrix = np.diag(1 / spread)
    matrix[one] -= mean / spread
    return matrix.astype(np.float32)


def _labels(examples: Examples, forecasts: Floats) -> Floats:
    labels, to_fight = examples["lives"].copy(), examples["to_fight"]
    by_moves = np.argsort(to_fight, axis=None)
    firsts = np.searchsorted(to_fight.ravel()[by_moves], np.arange(2, to_fight.max() + 1))
    for group in np.split(by_moves, firsts)[1:]:
        position, bike = np.unravel_index(group, labels.shape)
        later = position + 1, bike
        labels[position, bike] = HASTE + TRUST * labels[later] + (1 - TRUST) * forecasts[later]
    return labels


def _forward(network: Network, batch: Examples) -> Layers:
    features, borders = _rows(batch["features"]), batch["borders"]
    by_bike = (features @ network["bike"]).reshape(-1, len(batch), BIKES, HIDDEN)
    pairs = (_rows(borders) @ network["border"]).reshape(-1, BIKES, BIKES, HIDDEN)
    pairs += by_bike[AS_OWNER][:, :, None]
    pairs += by_bike[AS_NEIGHBOUR][:, None]
    pairs *= (pairs > 0) & (borders[..., Border.ONE, None] > 0)
    pooled = _rows(pairs.sum(axis=2))
    hidden = np.maximum(_rows(by_bike[DIRECT]) + pooled @ network["pooled"], 0)
    outputs = (hidden @ network["output"]).reshape(-1, BIKES)
    return Layers(pairs, pooled, hidden, batch["usable"] + batch["swings"] * outputs)


def _slopes(network: Network, batch: Examples, labels: Floats) -> Network:
    pairs, pooled, hidden, lives = _forward(network, batch)
    swings, openness = batch["swings"], batch["features"][..., Feature.OPENNESS]
    luck = LUCK * batch["room"][:, None] + LUCK_IN_A_FIGHT * openness * swings
    errors = ((lives - labels) * swings / luck**2).ravel()
    via_hidden = np.outer(errors, network["output"]) * (hidden > 0)
    via_pairs = (via_hidden @ network["pooled"].T).reshape(-1, BIKES, 1, HIDDEN) * (pairs > 0)
    via_roles = _rows(via_pairs.sum(axis=2)), _rows(via_pairs.sum(axis=1)), via_hidden
    return {
        "bike": _rows(batch["features"]).T @ np.stack(via_roles),
        "border": _rows(batch["borders"]).T @ _rows(via_pairs),
        "pooled": pooled.T @ via_hidden,
        "output": errors @ hidden,
    }


def _rows(values: Floats) -> Floats:
    return values.reshape(-1, values.shape[-1])
