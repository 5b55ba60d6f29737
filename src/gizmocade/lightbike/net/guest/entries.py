"""What the others are told of this computer's riders."""

from collections.abc import Sequence

from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.net.protocol.messages import Entry, Seat
from gizmocade.lightbike.players.commands import level_named
from gizmocade.lightbike.session.settings import PERSON


def computer_entry(seat: str, name: str | None = None) -> Entry:
    """For a level or an outside bot, whose command stays on this computer."""
    return Entry(name or (level_named(seat) or "bot").capitalize(), computer=True)


def entries_for(seats: Sequence[str], names: Sequence[str]) -> list[Entry]:
    """The people take the names in turn. One who has none goes by the first."""
    left = iter(names)
    return [
        Entry(next(left) or names[0]) if seat == PERSON else computer_entry(seat) for seat in seats
    ]


def rider_for(seat: Seat) -> str:
    """Who takes back a seat. Its name is from the network, so it can only ever choose a level."""
    if not seat.computer:
        return PERSON
    return str(level_named(seat.name.partition(" ")[0]) or Level.NORMAL)
