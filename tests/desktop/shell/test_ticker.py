import pytest

from gizmocade.desktop.shell.ticker import Ticker
from tests.desktop.clock import Clock


class Game(Clock):
    def __init__(self, parent, monkeypatch, tick_cost=0.0):
        super().__init__(monkeypatch)
        self.ticks, self.tick_cost = 0, tick_cost
        self.ticker = Ticker(self.tick, parent)
        self.ticker.resume()

    def tick(self):
        self.ticks += 1
        self.now += self.tick_cost

    def show_frames(self, count, rate):
        for _ in range(count):
            self.now += 1 / rate
            self.ticker.catch_up()


@pytest.mark.parametrize("rate", [24, 60, 144])
@pytest.mark.parametrize("speed", [0.25, 1, 4])
def test_game_time_does_not_depend_on_the_frame_rate(arcade, monkeypatch, rate, speed):
    game = Game(arcade, monkeypatch)
    game.ticker.speed = speed
    game.show_frames(2 * rate, rate)
    assert game.ticks + game.ticker.fraction == pytest.approx(120 * speed)


def test_an_overloaded_game_slows_down_and_still_draws(arcade, monkeypatch):
    game = Game(arcade, monkeypatch, tick_cost=0.05)
    game.show_frames(10, 60)
    assert (game.ticks, game.ticker.overloaded) == (10, True)


def test_a_step_is_one_tick_and_pauses(arcade, monkeypatch):
    game = Game(arcade, monkeypatch)
    game.ticker.step()
    game.show_frames(10, 60)
    assert (game.ticks, game.ticker.running) == (1, False)
