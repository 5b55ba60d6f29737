"""A round as one guest rides it: its own inputs count at once, and the others' when they come."""

from collections.abc import Sequence

from gizmocade.lightbike.net.protocol.updates import Inputs, ProtocolError
from gizmocade.lightbike.net.sync.confirmed import WINDOW, ConfirmedRound
from gizmocade.lightbike.net.sync.prediction import Prediction
from gizmocade.lightbike.net.sync.round_inputs import RoundInputs
from gizmocade.lightbike.rules import Crashed, Event, Input, Round
from gizmocade.lightbike.session.session import Session


class RollbackRound:
    """Even the guest's own inputs are confirmed only by the host, which may have given up on it."""

    def __init__(self, start: Session, own_seats: Sequence[int]) -> None:
        self.confirmed = ConfirmedRound(start)
        self.own_seats = own_seats
        self._own = RoundInputs(len(start.round.bikes))
        self._rivals = [seat for seat in range(len(start.round.bikes)) if seat not in own_seats]
        self._prediction = Prediction(start.round)

    @property
    def shown(self) -> Round:
        """The best guess at the present. After a rollback, it is another object."""
        return self._prediction.round

    @property
    def over(self) -> bool:
        return self.confirmed.round.over

    @property
    def may_tick(self) -> bool:
        return not self.over and self.shown.ticks < self.confirmed.round.ticks + WINDOW

    def is_riding(self, seat: int) -> bool:
        """Whether a bike is, for all that is known, still moving."""
        return not self.over and self.shown.bikes[seat].alive and seat not in self._prediction.held

    def tick(self, inputs: Sequence[Input]) -> list[Event]:
        """Ride on with the guest's own inputs. Returns those that had an effect."""
        tick = self.shown.ticks + 1
        for seat in self.own_seats:
            self._own.extend(seat, tick, [(tick, each) for each in inputs])
        return [each for each in self._predict() if each.player in self.own_seats]

    def unacknowledged(self) -> Inputs:
        riding = [seat for seat in self.own_seats if self.confirmed.round.bikes[seat].alive]
        return self._own.since(self.confirmed.log.through, riding)

    def receive(self, inputs: Inputs) -> list[Event]:
        """Take the host's word. Returns the crashes and the rivals' inputs that it confirms."""
        log = self.confirmed.log
        if len(inputs.through) != len(log.through):
            raise ProtocolError("the inputs are for another number of bikes")
        new = [
            pair
            for seat, through in enumerate(inputs.through)
            for pair in log.extend(seat, through, inputs.given)
        ]
        present = self.shown.ticks
        events = self.confirmed.advance()
        if (
            any(tick <= present and each.player in self._rivals for tick, each in new)
            or any(isinstance(event, Crashed) for event in events)
            or self._prediction.has_guessed(log.through)
            or self.confirmed.round.ticks > present
        ):
            self.roll_back()
        return [e for e in events if isinstance(e, Crashed) or e.player in self._rivals]

    def roll_back(self) -> None:
        """Go back to the last confirmed tick, and ride to the present again."""
        present = self.shown.ticks
        self._prediction = Prediction(self.confirmed.round)
        while not self.over and self.shown.ticks < present:
            self._predict()

    def _predict(self) -> list[Input]:
        log, tick = self.confirmed.log, self.shown.ticks + 1
        own = [each for each in self._own.at(tick) if log.through[each.player] < tick]
        unheard = [seat for seat in self._rivals if log.through[seat] < tick]
        return self._prediction.tick([*log.at(tick), *own], unheard)
