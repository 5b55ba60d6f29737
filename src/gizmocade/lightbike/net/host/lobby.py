"""Who is in a game, and who gets a seat."""

from collections.abc import Container, Sequence
from itertools import count

from gizmocade.lightbike.net.protocol.messages import Entry, Member, Seat
from gizmocade.lightbike.session.settings import LONGEST_NAME


class Lobby:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity  # seats
        self.members: dict[int, Member] = {}
        self.entries: dict[int, Sequence[Entry]] = {}  # by member
        self._asked_names: dict[int, str] = {}
        self._numbers = count(1)

    def known_as(self, name: str) -> list[Member]:
        """Those who gave this name, though they may have been given another."""
        return [self.members[n] for n, asked in self._asked_names.items() if asked == name]

    def add(self, name: str, *, hosts: bool) -> int:
        number = next(self._numbers)
        taken = [member.name for member in self.members.values()]
        self.members[number] = Member(number, _unlike(taken, name), hosts=hosts)
        self.entries[number], self._asked_names[number] = (), name
        return number

    def remove(self, number: int) -> None:
        del self.members[number], self.entries[number], self._asked_names[number]

    def seating(self) -> tuple[Seat, ...]:
        """For a match that starts now: first come, first seated, but people before computers."""
        wanted = [
            Seat(*entry, member.number)
            for member in self.members.values()
            for entry in self.entries[member.number]
            if member.present
        ]
        by_claim = sorted(range(len(wanted)), key=lambda place: wanted[place].computer)
        seats: list[Seat] = []
        for place in sorted(by_claim[: self.capacity]):
            name = _unlike([seat.name for seat in seats], wanted[place].name)
            seats.append(wanted[place]._replace(name=name))
        return tuple(seats)


def _unlike(taken: Container[str], name: str) -> str:
    name = name or "Guest"
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name
