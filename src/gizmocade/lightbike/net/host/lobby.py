"""Who is in a game, what they are called, and who gets a seat."""

from collections.abc import Container, Sequence
from itertools import count
from typing import NamedTuple

from gizmocade.lightbike.net.protocol.messages import Entry, Member, Seat
from gizmocade.lightbike.session.settings import LONGEST_NAME


class _Entrant(NamedTuple):
    arrival: int
    entry: Entry
    seat: Seat


class Lobby:
    """Whoever has a name first keeps it, so that a name means the same person everywhere."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity  # seats
        self.members: dict[int, Member] = {}
        self._entrants: dict[int, list[_Entrant]] = {}  # by member
        self._asked_names: dict[int, str] = {}
        self._numbers, self._arrivals = count(1), count()

    def add(self, name: str, seated: Sequence[Seat], *, hosts: bool) -> int:
        number = next(self._numbers)
        self.members[number] = Member(number, _unlike(self._names(seated), name), hosts=hosts)
        self._entrants[number], self._asked_names[number] = [], name
        return number

    def remove(self, number: int) -> None:
        del self.members[number], self._entrants[number], self._asked_names[number]

    def enter(self, number: int, entries: Sequence[Entry], seated: Sequence[Seat]) -> None:
        """Replace a member's riders. `seated` are those of a match that is under way.

        Its people keep their places in the queue in turn, and so do its computers, since the
        guest hands out its keys and its pilots in the order of its seats.
        """
        before = self._entrants[number]
        entrants = self._entrants[number] = []
        queues = {kind: [e for e in before if e.entry.computer == kind] for kind in (False, True)}
        unnamed = []
        for entry in entries:
            old = queues[entry.computer].pop(0) if queues[entry.computer] else None
            if old and old.entry == entry:
                entrants.append(old)
            else:
                unnamed.append((old.arrival if old else next(self._arrivals), entry))
        others = [seat for seat in seated if seat.member != number]
        for arrival, entry in unnamed:
            name = self.members[number].name
            is_taken = any(each.seat.name == name for each in entrants)
            if is_taken or entry.name != self._asked_names[number]:
                name = _unlike(self._names(others), entry.name)
            entrants.append(_Entrant(arrival, entry, Seat(name, entry.computer, number)))

    def queue(self) -> tuple[Seat, ...]:
        """Every rider who is here: first come, first seated, but people before computers."""
        here = [e for n, own in self._entrants.items() if self.members[n].present for e in own]
        return tuple(e.seat for e in sorted(here, key=lambda e: (e.entry.computer, e.arrival)))

    def seating(self) -> tuple[Seat, ...]:
        """For a match that starts now."""
        return self.queue()[: self.capacity]

    def _names(self, seated: Sequence[Seat]) -> set[str]:
        riders = [each.seat for own in self._entrants.values() for each in own]
        return {seat.name for seat in (*riders, *seated)} | {m.name for m in self.members.values()}


def _unlike(taken: Container[str], name: str) -> str:
    name = name or "Guest"
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name
