"""What a game in progress is, whichever game it is and whoever plays it."""

from collections.abc import Sequence
from typing import Protocol, Self, TypeVar

Input_contra = TypeVar("Input_contra", contravariant=True)
Events_co = TypeVar("Events_co", covariant=True)


class Session(Protocol[Input_contra, Events_co]):
    """A game with no window, clock or keyboard. The same inputs always give the same game.

    It holds only the present. What was played is logged apart from it, in a `Timeline`.
    """

    @property
    def ticks(self) -> int:
        """How many have been played. In a game of turns, a tick is a turn."""

    @property
    def over(self) -> bool: ...

    def step(self, inputs: Sequence[Input_contra] = (), /) -> Events_co:
        """Obey the inputs in order, play one tick, and say what happened in it."""

    def copy(self) -> Self:
        """A twin that shares nothing that changes. It is cheap enough to make at every tick."""

    def checksum(self) -> str:
        """Equal for two sessions exactly when they stand in the same position."""


def checksum_of(*parts: bytes) -> str:
    import hashlib  # which loads OpenSSL, and most runs take no checksum

    digest = hashlib.blake2b(digest_size=8)
    for part in parts:
        digest.update(part)
    return digest.hexdigest()
