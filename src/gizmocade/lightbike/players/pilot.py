"""A rider that is not a person, with a person's four keys."""

from collections.abc import Callable, Sequence

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.lightbike.bike import Action, Bike
from gizmocade.lightbike.compass import Cell, Heading
from gizmocade.lightbike.players.process import ForfeitError
from gizmocade.lightbike.players.protocol import position_of
from gizmocade.lightbike.players.real_time import Mind
from gizmocade.lightbike.players.steering import moves_ahead, steer
from gizmocade.lightbike.players.strategy_thread import Advice, Question, Thinker
from gizmocade.lightbike.rules import Input, Round

_THINKING_A_TICK = 0.6 / TICKS_PER_SECOND  # seconds; the rest of the tick is for handing over


class Pilot:
    """Call `begin` for each round, `inputs` before each tick, and `watch` after it.

    None of them waits for the mind. When its advice is late, the pilot keeps to the last route
    for as long as that is safe, and then rides by reflex.
    """

    def __init__(self, new_mind: Callable[[], Mind], *, throttle: bool = True) -> None:
        self._new_mind, self._throttle = new_mind, throttle
        self._thinker: Thinker | None = None

    def begin(self, game: Round, player: int) -> None:
        """Start thinking about a round, which need not start yet."""
        self.close()
        self._player, self._fault = player, ""
        self._asked_at: int | None = 0  # the trail's length; None once the round is over for us
        self._used: Advice | None = None
        self._on_time = False
        try:
            self._thinker = Thinker(self._new_mind())
        except ForfeitError as error:
            self._fault = str(error)
        self.watch(game)

    def watch(self, game: Round) -> None:
        """If the bike has moved, start thinking about its next move."""
        if self._thinker is None or self._asked_at is None:
            return
        bike = game.bikes[self._player]
        if game.over or not bike.alive:
            self._asked_at = None
            self._thinker.finish()
        elif len(bike.trail) != self._asked_at:
            self._asked_at = len(bike.trail)
            ticks = bike.ticks_to_move(game.ticks + 1, game.pace, game.cell_length)
            seconds = ticks * _THINKING_A_TICK
            self._thinker.ask(Question(self._asked_at, position_of(game, self._player), seconds))

    def inputs(self, game: Round) -> list[Input]:
        bike = game.bikes[self._player]
        if game.over or not bike.alive:
            return []
        if self._thinker is None or self._thinker.fault:
            fault = self._thinker.fault if self._thinker else self._fault
            return [Input(self._player, Action.FORFEIT, fault)]
        self.watch(game)
        actions = []
        if effect := self._effect(game, bike, self._thinker.alone):
            actions.append(effect)
            bike = bike.copy()
            bike.obey(effect, game.ticks + 1, game.pace)
        ahead = moves_ahead(game, bike)
        # A turn cannot be taken back, so it is given at the last moment.
        if ahead[0]:
            advice = self._thinker.advice
            self._on_time = advice.ridden == len(bike.trail)
            route = self._route(advice, bike)
            actions += steer(game, self._player, ahead, route, trusted=self._on_time)
        return [Input(self._player, action) for action in actions]

    def wait(self) -> None:
        """Block until the advice is in. This lets a round without a window run flat out."""
        if self._thinker and self._asked_at is not None:
            self._thinker.wait()

    def close(self) -> None:
        if self._thinker:
            self._thinker.abort()
            self._thinker = None

    def _route(self, advice: Advice, bike: Bike) -> Sequence[Cell]:
        """What is left of the advice, from where the bike now is."""
        news, self._used = advice is not self._used, advice
        since = bike.trail[advice.ridden : advice.ridden + len(advice.route)]
        if len(since) < len(advice.route) and since == list(advice.route[: len(since)]):
            return advice.route[len(since) :]
        if news and advice.route:
            # Too late for its cell, but the direction is still what the mind wanted.
            (x, y), (next_x, next_y) = bike.trail[advice.ridden - 1], advice.route[0]
            return [Heading.of(next_x - x, next_y - y).step(bike.cell)]
        return ()

    def _effect(self, game: Round, bike: Bike, alone: bool) -> Action | None:
        """While there is ground to win, speed wins it. Afterwards, the slower bike lasts longer."""
        effect = Action.BRAKE if alone else Action.BOOST
        if not self._throttle or game.ticks + 1 < bike.ready_at[effect]:
            return None
        # Past a cell a tick, a bike cannot turn where it likes.
        in_control = self._on_time and game.pace.speed * game.pace.boost <= game.cell_length
        return effect if alone or in_control else None
