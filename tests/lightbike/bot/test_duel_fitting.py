import pytest

from scripts.fit_bot.duel import fitting
from scripts.fit_bot.duel.examples import collect
from scripts.fit_bot.duel.games import logistic, positions, self_play
from scripts.fit_bot.rounds import blocked_in
from tests.lightbike.bot.pictures import DUEL_WEIGHTS, Position, judged


@pytest.fixture(scope="module")
def games():
    return [self_play(seed) for seed in (1, 3, 4)]


def test_the_network_that_is_fitted_is_the_one_that_plays(games):
    examples, weights = collect(games[:1]), DUEL_WEIGHTS
    predicted = fitting.predict({name: weights[name] for name in weights.dtype.names}, examples)
    assert examples["met"].any()
    for game, met, chance in zip(positions(games[0]), examples["met"], predicted, strict=True):
        odds, _ = judged(Position(blocked_in(game), game.bikes[0].cell, [game.bikes[1].cell]))
        assert not met or chance == pytest.approx(logistic(odds), abs=1e-4)


def test_fitting_learns_its_examples(games, monkeypatch):
    monkeypatch.setattr(fitting, "STEPS", 600)
    examples = collect(games)
    duels = examples[examples["met"]]
    errors = fitting.predict(fitting.fit_network(duels), duels) - duels["chance"]
    assert abs(errors).mean() < abs(0.5 - duels["chance"]).mean() / 2
