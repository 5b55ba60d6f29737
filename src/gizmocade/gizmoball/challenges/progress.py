"""Which challenges have been solved, and what the player has placed in each."""

from collections.abc import Iterable
from contextlib import suppress

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Setting, Store
from gizmocade.gizmoball.challenges.attempt import Attempt
from gizmocade.gizmoball.challenges.challenge import Challenge
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.fileformat.writer import format_board

PREFIX = "gizmoball/challenge/1/"


def solved_names(store: Store, names: Iterable[str]) -> set[str]:
    """Those of these bundled challenges that have been solved."""
    return {name for name in names if _solved(name).get(store)}


def _solved(identity: str) -> Setting[bool]:
    return Setting(f"{PREFIX}{identity}/solved", False)


class Progress:
    """The player's stored progress with one challenge.

    Each fact is a row of its own, so running copies keep each other's.
    """

    def __init__(self, store: Store, challenge: Challenge) -> None:
        self._store, self._challenge = store, challenge
        identity = challenge.identity
        self._solved, self._board = _solved(identity), Setting(f"{PREFIX}{identity}/board", "")

    @property
    def solved(self) -> bool:
        return self._solved.get(self._store)

    def mark_solved(self) -> None:
        self._solved.set(self._store, True)

    def attempt(self) -> Attempt:
        """As it was left, or with a full bin if that no longer fits the challenge."""
        attempt = Attempt(self._challenge)
        if text := self._board.get(self._store):
            with suppress(GizmocadeError):
                attempt.apply(attempt.copying(parse_board(text).board))
        return attempt

    def keep(self, attempt: Attempt) -> None:
        self._board.set(self._store, format_board(attempt, own_names=True))
