"""Riding a live round for a `Player`, with a person's four keys."""

from collections.abc import Callable, Sequence

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.lightbike.bike import Action, Bike
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.compass import Cell, Heading
from gizmocade.lightbike.players.commands import level_named, split_command
from gizmocade.lightbike.players.player import LIVE_SECONDS, LiveLevelPlayer, Player, ProgramPlayer
from gizmocade.lightbike.players.player_thread import Advice, PlayerThread, Question
from gizmocade.lightbike.players.protocol import position_of
from gizmocade.lightbike.players.steering import moves_ahead, steer
from gizmocade.lightbike.rules import Input, Round

_THINKING_A_TICK = 0.6 / TICKS_PER_SECOND  # seconds; the rest of the tick is for handing over


class Pilot:
    """Call `begin` for each round, `inputs` before each tick, and `watch` after it.

    None of them waits for the player. When its advice is late, the pilot keeps to the last route
    for as long as that is safe, and then takes the roomiest way.
    """

    def __init__(self, new_player: Callable[[], Player], *, uses_effects: bool = True) -> None:
        self._new_player, self._uses_effects = new_player, uses_effects
        self._thread: PlayerThread | None = None
        self._fault = ""

    @property
    def fault(self) -> str:
        """Why the player forfeits this round, if it does."""
        return self._thread.fault if self._thread else self._fault

    @property
    def has_answered(self) -> bool:
        """Whether the player has given any advice in this round."""
        return self._thread is not None and self._thread.advice.ridden > 0

    def begin(self, game: Round, seat: int) -> None:
        """Start thinking about a round, which need not start yet."""
        self.close()
        self._seat, self._fault = seat, ""
        self._asked_at: int | None = 0  # the trail's length; None once the round is over for us
        self._used: Advice | None = None
        self._on_time = False
        try:
            self._thread = PlayerThread(self._new_player())
        except GizmocadeError as error:
            self._fault = str(error)
        self.watch(game)

    def watch(self, game: Round) -> None:
        """If the bike has moved, start thinking about its next move."""
        if self._thread is None or self._asked_at is None:
            return
        bike = game.bikes[self._seat]
        if game.over or not bike.alive:
            self._asked_at = None
            self._thread.finish()
        elif len(bike.trail) != self._asked_at:
            self._asked_at = len(bike.trail)
            ticks = bike.ticks_to_move(game.ticks + 1, game.pace, game.cell_length)
            seconds = ticks * _THINKING_A_TICK
            self._thread.ask(Question(self._asked_at, position_of(game, self._seat), seconds))

    def inputs(self, game: Round) -> list[Input]:
        bike = game.bikes[self._seat]
        if game.over or not bike.alive:
            return []
        if self._thread is None or self.fault:
            return [Input(self._seat, Action.FORFEIT, self.fault)]
        self.watch(game)
        actions = []
        if effect := self._effect(game, bike, self._thread.alone):
            actions.append(effect)
            bike = bike.copy()
            bike.obey(effect, game.ticks + 1, game.pace)
        ahead = moves_ahead(game, bike)
        # A turn cannot be taken back, so it is given at the last moment.
        if ahead[0]:
            advice = self._thread.advice
            self._on_time = advice.ridden == len(bike.trail)
            route = self._route(advice, bike)
            actions += steer(game, self._seat, ahead, route, trusted=self._on_time)
        return [Input(self._seat, action) for action in actions]

    def wait(self) -> None:
        """Block until the advice is in. This lets a round without a window run flat out."""
        if self._thread and self._asked_at is not None:
            self._thread.wait()

    def close(self) -> None:
        if self._thread:
            self._thread.abort()
            self._thread = None

    def _route(self, advice: Advice, bike: Bike) -> Sequence[Cell]:
        """What is left of the advice, from where the bike now is."""
        news, self._used = advice is not self._used, advice
        since = bike.trail[advice.ridden : advice.ridden + len(advice.route)]
        if len(since) < len(advice.route) and since == list(advice.route[: len(since)]):
            return advice.route[len(since) :]
        if news and advice.route:
            # Too late for its cell, but the direction is still what the player wanted.
            return [Heading.between(advice.origin, advice.route[0]).step(bike.cell)]
        return ()

    def _effect(self, game: Round, bike: Bike, alone: bool) -> Action | None:
        """While there is ground to win, speed wins it. Afterwards, the slower bike lasts longer."""
        effect = Action.BRAKE if alone else Action.BOOST
        if not self._uses_effects or game.ticks + 1 < bike.ready_at[effect]:
            return None
        # Past a cell a tick, a bike cannot turn where it likes.
        in_control = self._on_time and game.pace.speed * game.pace.boost <= game.cell_length
        return effect if alone or in_control else None


def make_pilot(seat: str, folder: str | None = None) -> Pilot:
    """The pilot for a level's name or a command. A command that cannot start forfeits."""
    if level := level_named(seat):
        return Pilot(lambda: LiveLevelPlayer(level), uses_effects=level is not Level.EASY)
    return Pilot(
        lambda: ProgramPlayer(split_command(seat, folder), LIVE_SECONDS, folder, live=True)
    )
