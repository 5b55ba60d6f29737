"""What the others are told of this computer's riders."""

from gizmocade.lightbike.net.protocol.messages import Entry
from gizmocade.lightbike.players.commands import level_named


def computer_entry(seat: str, name: str | None = None) -> Entry:
    """For a level or an outside bot, whose command stays on this computer."""
    return Entry(name or (level_named(seat) or "bot").capitalize(), computer=True)
