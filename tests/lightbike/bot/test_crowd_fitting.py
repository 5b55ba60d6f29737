import io
import json

import numpy as np
import pytest

from gizmocade.lightbike.bot.kernels.forecast import Feature
from scripts.fit_bot.crowd import fitting
from scripts.fit_bot.crowd.examples import collect
from scripts.fit_bot.crowd.games import HASTE, Game, Rider, play, read_games
from tests.lightbike.bot.pictures import CROWD_WEIGHTS, drawn, foreseen

NETWORK = {name: CROWD_WEIGHTS[name] for name in CROWD_WEIGHTS.dtype.names}
WALLS = ["........", "..#.....", "........", "........"]
GAME = Game(
    WALLS,
    [
        Rider(True, [(0, 0), (1, 0), (2, 0)], 7),
        Rider(False, [(7, 0), (7, 1)], 0),
        Rider(False, [(3, 3), (4, 3), (5, 3)], 4),
    ],
)


@pytest.fixture(scope="module")
def games():
    return [play(seed) for seed in (2, 3)]


def test_the_network_that_is_fitted_is_the_one_that_plays():
    second = drawn("#1.....# ..#....2 ........ ...#3...")
    predicted = fitting.predict(NETWORK, collect([GAME]))[1].clip(0, len(second.free))
    assert predicted == pytest.approx(foreseen(second)["lives"], abs=1e-3)


def test_a_life_is_the_rest_of_the_fight_and_then_the_route():
    first = collect([GAME])[0]
    assert first["lives"] == pytest.approx([2 * HASTE + 7, HASTE, 2 * HASTE + 4, 0])


def test_a_game_is_the_same_after_its_file(games):
    read = read_games(io.StringIO("".join(json.dumps(game) + "\n" for game in games)))
    assert collect(read).tobytes() == collect(games).tobytes()


def test_a_game_goes_on_until_every_survivor_is_walled_in(games):
    for game in games:
        examples = collect([game])
        survivors = [(bike, rider) for bike, rider in enumerate(game.riders) if rider.left]
        assert survivors
        for bike, rider in survivors:
            assert examples[len(rider.trail) - 1]["features"][bike, Feature.WALLED_IN]


def test_a_label_blends_the_next_label_with_the_next_forecast():
    examples = collect([GAME])
    labels = fitting._labels(examples, np.full_like(examples["lives"], 100))
    blended = HASTE + fitting.TRUST * (HASTE + 7) + (1 - fitting.TRUST) * 100
    assert labels[:, 0] == pytest.approx([blended, HASTE + 7, 7])
    assert labels[:, 1] == pytest.approx([HASTE, 0, 0])


@pytest.mark.parametrize("name", NETWORK)
def test_the_slopes_are_those_of_the_squared_error(name, monkeypatch):
    monkeypatch.setattr(fitting, "LUCK_IN_A_FIGHT", 0)
    examples, network = collect([GAME]), {key: each.astype(float) for key, each in NETWORK.items()}
    nudge = 1e-7 * np.random.default_rng(0).normal(size=network[name].shape)

    def error(weights):
        misses = fitting.predict(network | {name: weights}, examples) - examples["lives"]
        return np.sum((misses / (fitting.LUCK * examples["room"][:, None])) ** 2) / 2

    slopes = fitting._slopes(network, examples, examples["lives"])[name]
    change = error(network[name] + nudge) - error(network[name])
    assert change == pytest.approx(np.sum(slopes * nudge), rel=1e-3)


def test_fitting_learns_its_examples(games, monkeypatch):
    monkeypatch.setattr(fitting, "STEPS", 600)
    examples = collect(games)
    fighting = examples["to_fight"] > 0

    def error(lives):
        return np.abs(lives - examples["lives"])[fighting].mean()

    fitted = fitting.predict(fitting.fit_network(examples), examples)
    assert error(fitted) < error(examples["usable"]) / 2
