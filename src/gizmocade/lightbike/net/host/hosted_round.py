"""One round as the host settles it."""

import sys
from collections.abc import Container

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.net.protocol.messages import Finish, RoundStart
from gizmocade.lightbike.net.protocol.updates import DROPPED, GuestUpdate, Inputs, ProtocolError
from gizmocade.lightbike.net.sync.confirmed import WINDOW, ConfirmedRound
from gizmocade.lightbike.net.sync.round_inputs import MOST_AN_UPDATE
from gizmocade.lightbike.rules import Input
from gizmocade.lightbike.session.riders import may_restart

MOST_LAG = 60  # ticks by which a rider's inputs may be late


class HostedRound:
    def __init__(self, start: RoundStart, called_at: float) -> None:
        self.start = start
        self.called_at = called_at
        self.starts_at: float | None = None  # set once everybody is ready
        self.confirmed = ConfirmedRound(start.session)
        self._seats = range(len(start.seats))
        self._given_up: set[int] = set()

    @property
    def over(self) -> bool:
        return self.confirmed.round.over

    @property
    def may_restart(self) -> bool:
        people = [n for n, seat in enumerate(self.start.seats) if not seat.computer]
        return may_restart(self.confirmed.round, people)

    def receive(self, member: int, update: GuestUpdate) -> bool:
        """Take the inputs for a guest's own bikes. Returns whether any were new."""
        if update.round != self.start.round or self.over:
            return False
        if len(update.received) != len(self._seats):
            raise ProtocolError("an update is for another number of bikes")
        news = False
        for seat, through in enumerate(update.inputs.through):
            if through and self.start.seats[seat].member != member:
                raise ProtocolError("an input is for somebody else's bike")
            if through > (0 if self.starts_at is None else self.confirmed.round.ticks + WINDOW):
                raise ProtocolError("an input is too far ahead")
            if seat not in self._given_up:
                news |= bool(self.confirmed.log.extend(seat, through, update.inputs.given))
        return news

    def advance(self, now: float, present: Container[int]) -> None:
        """Confirm what can be, without waiting for a rider who is silent or far behind.

        That bike rides on to the present, as the others have seen it do, and forfeits there.
        """
        if self.starts_at is None or now < self.starts_at:
            return
        log, tick = self.confirmed.log, int((now - self.starts_at) * TICKS_PER_SECOND)
        for seat in set(self.confirmed.round.survivors) - self._given_up:
            if self.start.seats[seat].member not in present or tick - log.through[seat] > MOST_LAG:
                last = max(tick, log.through[seat]) + 1
                log.extend(seat, last, [(last, Input(seat, Action.FORFEIT, DROPPED))])
                self._given_up.add(seat)
        self.confirmed.advance()

    def inputs_for(self, latest: GuestUpdate, most: int = MOST_AN_UPDATE) -> Inputs:
        """What a guest lacks, by its latest update."""
        in_round = latest.round == self.start.round and len(latest.received) == len(self._seats)
        received = latest.received if in_round else [0] * len(self._seats)
        return self.confirmed.log.since(received, self._seats, most)

    def finish_for(self, latest: GuestUpdate) -> Finish:
        return Finish(self.inputs_for(latest, sys.maxsize), self.confirmed.session.checksum())
