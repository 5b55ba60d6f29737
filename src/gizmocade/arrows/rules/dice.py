"""Chance that is the same on every machine and every Python."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import shake_128
from typing import TypeVar

from gizmocade.arrows.rules.grid import Cells
from gizmocade.core.scrambling import WORD_BITS, scramble

Option = TypeVar("Option")


class Dice:
    """The throws of one round. They follow from the key and the round's number alone, so a board
    carries no generator, and undo or a search can play any round again.

    Every game ID and save depends on these exact throws.
    """

    def __init__(self, key: bytes, round_number: int) -> None:
        self._key, self._round = key, round_number
        self._throws = 0

    def bits(self, count: int) -> int:
        """At least `count` random bits."""
        self._throws += 1
        return _throw(self._key, self._round, self._throws, count)

    def below(self, limit: int) -> int:
        self._throws += 1
        return _throw(self._key, self._round, self._throws, 64) % limit

    def choice(self, options: Sequence[Option]) -> Option:
        return options[self.below(len(options))]

    def one_of(self, cells: Cells) -> int:
        """A cell from a set that is not empty."""
        limit = cells.bit_length()
        cell = self.below(limit)
        while not cells >> cell & 1:
            cell = self.below(limit)
        return cell


class QuickDice(Dice):
    """Those of a game whose ID says `quick`. They use no hash, and so can be compiled."""

    def __init__(self, seed: int, round_number: int) -> None:
        self._seed, self._round = seed, round_number
        self._throws = 0

    def bits(self, count: int) -> int:
        origin, thrown = scramble(scramble(self._seed) ^ self._round), 0
        while count > 0:
            self._throws += 1
            thrown = thrown << WORD_BITS | scramble(origin ^ self._throws)
            count -= WORD_BITS
        return thrown

    def below(self, limit: int) -> int:
        return (self.bits(WORD_BITS) >> WORD_BITS - 32) * limit >> 32


@lru_cache(maxsize=64)  # a search plays the same round many times over
def _throw(key: bytes, round_number: int, number: int, bits: int) -> int:
    digest = shake_128(b"%b %d %d" % (key, round_number, number)).digest((bits + 7) // 8)
    return int.from_bytes(digest, "little")
