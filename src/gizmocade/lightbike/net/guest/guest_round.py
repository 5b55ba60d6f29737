"""One round at a guest's computer: when it ticks, and what its own riders do in it."""

import math
from collections.abc import Callable, Sequence

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.net.protocol.messages import RoundStart
from gizmocade.lightbike.net.protocol.updates import BOT_FAILED, MOST_A_TICK, Inputs
from gizmocade.lightbike.net.sync.confirmed import WINDOW
from gizmocade.lightbike.net.sync.rollback import RollbackRound
from gizmocade.lightbike.players.pilot import Pilot
from gizmocade.lightbike.rules import Event, Input
from gizmocade.lightbike.session.countdown import COUNTS, TICKS_A_COUNT
from gizmocade.lightbike.session.riders import Riders
from gizmocade.lightbike.session.session import Session

Watcher = Callable[[Sequence[Event]], object]  # called after each tick, with what to show of it


class GuestRound:
    def __init__(self, start: RoundStart, member: int, pilots: Sequence[Pilot]) -> None:
        """The pilots take the member's seats for computers, in order."""
        self.start = start
        self.starts_at: float | None = None  # by the host's clock
        self.seconds: float | None = None  # since the start, so less than 0 in the countdown
        self.stalled = 0  # frames that have had to wait for the network
        own = [number for number, seat in enumerate(start.seats) if seat.member == member]
        people = [number for number in own if not start.seats[number].computer]
        self._computers = [number for number in own if number not in people]
        self.own_seats = [start.seats[number] for number in own]
        self.rollback = RollbackRound(start.session, own)
        self.riders = Riders(people, dict(zip(self._computers, pilots, strict=False)))
        self.riders.begin(start.session.round)
        self._due = 0
        self._confirmed: list[Event] = []  # and not yet shown

    @property
    def over(self) -> bool:
        return self.rollback.over

    @property
    def is_under_way(self) -> bool:
        return self.seconds is not None and self.seconds >= 0 and not self.over

    @property
    def count(self) -> int:
        """The number that the countdown has reached, or 0 if there is none."""
        ticks_to_go = -(self.seconds or 0) * TICKS_PER_SECOND
        return max(0, min(math.ceil(ticks_to_go / TICKS_A_COUNT), COUNTS))

    @property
    def session(self) -> Session:
        """The match, as far as the host has confirmed it."""
        return self.rollback.confirmed.session

    @property
    def fraction(self) -> float:
        """How much of the next tick has passed."""
        passed = (self.seconds or 0) * TICKS_PER_SECOND - self.rollback.shown.ticks
        return max(0.0, min(passed, 1.0))

    @property
    def pilots_are_ready(self) -> bool:
        return all(pilot.has_answered or pilot.fault for pilot in self.riders.pilots.values())

    def fill_seats(self, pilots: Sequence[Pilot]) -> None:
        """Give each computer's seat that began the round with no pilot its own of these."""
        for seat, pilot in zip(self._computers, pilots, strict=False):
            if seat not in self.riders.pilots:
                self.riders.pilots = {**self.riders.pilots, seat: pilot}
                pilot.begin(self.rollback.shown, seat)

    def steer(self, seat: int, action: Action) -> None:
        if self.is_under_way:
            self.riders.steer(self.rollback.shown, seat, action)

    def receive(self, inputs: Inputs) -> None:
        confirmed = self.rollback.confirmed.round
        before = confirmed.ticks
        events = self.rollback.receive(inputs)
        if confirmed.ticks - before <= WINDOW:  # more is a latecomer catching up, and old news
            self._confirmed += events

    def advance(self, host_time: float, watcher: Watcher) -> bool:
        """Play the ticks that are due. Returns whether any had an input for the host."""
        rollback, news = self.rollback, False
        if self.starts_at is not None:
            self.seconds = host_time - self.starts_at
        due = int((self.seconds or 0) * TICKS_PER_SECOND)
        while rollback.shown.ticks < due and rollback.may_tick:
            inputs = self._own_inputs()
            news |= bool(inputs)
            events = rollback.tick(inputs)
            self.riders.watch(rollback.shown)
            self._show(events, watcher)
        if self.over:
            self.riders.watch(rollback.shown)
            if self._confirmed:
                self._show([], watcher)
        elif due != self._due and due > 0 and abs(due - rollback.shown.ticks) > 1:
            self.stalled += 1
        self._due = due
        return news

    def _show(self, events: Sequence[Event], watcher: Watcher) -> None:
        confirmed, self._confirmed = self._confirmed, []
        watcher([*confirmed, *events])

    def _own_inputs(self) -> list[Input]:
        """A pilot whose bike is held would answer a position that may never have been."""
        rollback, riders = self.rollback, self.riders
        given = riders.inputs(rollback.shown)
        seats = [s for s in rollback.own_seats if s in riders.people or rollback.is_riding(s)]
        return [
            each._replace(reason=BOT_FAILED) if each.action is Action.FORFEIT else each
            for seat in seats
            for each in [each for each in given if each.player == seat][:MOST_A_TICK]
        ]
