"""Who is playing: their names, how they stand, and the names that are remembered."""

from collections.abc import Sequence
from typing import NamedTuple

from gizmocade.core import records
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Store
from gizmocade.core.storage.settings import Setting
from gizmocade.gizmoball.model.board import Board

MOST_PLAYERS = 4
LONGEST_NAME = 12  # characters
MOST_REMEMBERED = 12


class Player(NamedTuple):
    name: str
    """It is empty only for one who plays alone."""
    score: int
    lives: int


def tidy_name(text: str) -> str:
    """As much of some text as makes a name."""
    words = "".join(char for char in " ".join(text.split()) if char.isprintable())
    return words[:LONGEST_NAME].strip()


def seat_name(seat: int) -> str:
    return f"Player {seat + 1}"


def seated(names: Sequence[str], board: Board) -> tuple[str, ...]:
    """The names for a game on a board. Raises GizmocadeError if so many cannot play it."""
    if isinstance(names, str) or not 1 <= len(names) <= MOST_PLAYERS:
        raise GizmocadeError(f"the players must be a list of 1 to {MOST_PLAYERS} names")
    if len(names) == 1:
        return (tidy_name(names[0]),)
    if board.saved_game or not board.settings.lives:
        raise GizmocadeError("players can take turns only in a new game on a board with Lives")
    return tuple(tidy_name(name) or seat_name(seat) for seat, name in enumerate(names))


def winners(players: Sequence[Player]) -> list[Player]:
    """Those with the best score, who are several in a draw."""
    best = max(player.score for player in players)
    return [player for player in players if player.score == best]


def read_names(value: object) -> tuple[str, ...]:
    names = records.items(value, '"players"')
    return tuple(tidy_name(records.text(name, "a player's name")) for name in names)


_SEATS: Setting[tuple[str, ...]] = Setting("gizmoball/seats", (), read_names, list)
KNOWN_NAMES: Setting[tuple[str, ...]] = Setting("gizmoball/names", (), read_names, list)
"""The latest first."""


def last_names(store: Store, count: int = MOST_PLAYERS) -> tuple[str, ...]:
    """Of those who last had the first so many seats. A seat that was never named has ""."""
    return (*_SEATS.get(store), *[""] * MOST_PLAYERS)[:count]


def remember_name(store: Store, seat: int, name: str) -> None:
    """Somebody who moves to another seat leaves the old one."""
    name = tidy_name(name)
    seats = ["" if other == name else other for other in last_names(store)]
    seats[seat] = name
    _SEATS.set(store, tuple(seats))
    known = dict.fromkeys(filter(None, (name, *KNOWN_NAMES.get(store))))
    KNOWN_NAMES.set(store, tuple(known)[:MOST_REMEMBERED])
