"""Guessing how a round goes on from its last confirmed tick."""

from collections.abc import Collection, Sequence

from gizmocade.lightbike.bike import Action, Bike
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.rules import Crashed, Input, Round

_SIGHT = 40  # cells


class Prediction:
    """A copy of a round in which no bike crashes, since a guess must not be shown as a crash.

    A bike that would have crashed is `held` against what it hit, and the others ride on.
    """

    def __init__(self, confirmed: Round) -> None:
        self.round = confirmed.copy()
        self.held: set[int] = set()
        self._first_guesses: dict[int, int] = {}  # by seat, the tick of a turn that was made up

    def has_guessed(self, through: Sequence[int]) -> bool:
        """Whether it made up a turn for a tick whose real inputs are now known."""
        return any(tick <= through[seat] for seat, tick in self._first_guesses.items())

    def tick(self, known: Sequence[Input], unheard: Collection[int]) -> list[Input]:
        """Riders who are `unheard` go straight on while they can. Returns what had an effect."""
        game = self.round
        inputs = [*known, *filter(None, map(self._swerve, unheard))]
        usable = [i for i in inputs if i.player not in self.held and i.action is not Action.FORFEIT]
        events = game.tick(usable)
        for event in events:
            if isinstance(event, Crashed):
                self.held.add(event.player)
                bike = game.bikes[event.player]
                bike.crash, bike.progress, game.over = None, game.cell_length - 1, False
                bike.turns.clear()
        return [event for event in events if isinstance(event, Input)]

    def _swerve(self, seat: int) -> Input | None:
        """Few riders hit what they can see, so one is taken to turn to the more open side."""
        game = self.round
        bike, tick = game.bikes[seat], game.ticks + 1
        if seat in self.held or not bike.alive or bike.turns or game.is_free(bike.next_cell):
            return None
        if bike.ticks_to_move(tick, game.pace, game.cell_length) > 1:
            return None
        left, right = self._run(bike, bike.heading.to_left), self._run(bike, bike.heading.to_right)
        if left == right:
            return None
        self._first_guesses.setdefault(seat, tick)
        return Input(seat, Action.LEFT if left > right else Action.RIGHT)

    def _run(self, bike: Bike, heading: Heading) -> int:
        cell, length = heading.step(bike.cell), 0
        while length < _SIGHT and self.round.is_free(cell):
            cell, length = heading.step(cell), length + 1
        return length
