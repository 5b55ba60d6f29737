"""What decides a game before its first move."""

import unicodedata
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from urllib.parse import quote

from gizmocade.arrows.rules.dice import Dice, QuickDice
from gizmocade.arrows.rules.grid import Grid
from gizmocade.arrows.rules.level import ArrowsLevel

DAILY_ROUNDS = 40
QUICK = "quick"  # in an ID, after the rules


class Start(StrEnum):
    CENTER = "center"
    CORNER = "corner"


class Spin(StrEnum):
    CLOCKWISE = "clockwise"
    RANDOM = "random"


@dataclass(frozen=True)
class Rules:
    grid: Grid = field(default_factory=Grid)
    start: Start = Start.CENTER
    spin: Spin = Spin.CLOCKWISE

    def __str__(self) -> str:
        """The size, then whatever is not the default: "5x5", "9x5-corner-random"."""
        options = [each for each in (self.start, self.spin) if each in (Start.CORNER, Spin.RANDOM)]
        return "-".join([str(self.grid), *options])

    @property
    def first_cell(self) -> int:
        """Where the player begins."""
        grid = self.grid
        return 0 if self.start == Start.CORNER else grid.cell(grid.width // 2, grid.height // 2)


@dataclass(frozen=True)
class Puzzle:
    """The same puzzle and the same moves always give the same game."""

    rules: Rules
    seed: str
    day: date | None = None  # set for a daily puzzle
    level: ArrowsLevel | None = None  # set for a level, whose seed is then its ID
    quick: bool = False  # whether it has a learning environment's dice; the seed is then a number

    @classmethod
    def of_level(cls, level: ArrowsLevel, level_id: str = "") -> "Puzzle":
        return cls(Rules(level.start.grid), level_id, level=level)

    @cached_property
    def id(self) -> str:
        """A word that survives a chat message or a shell. `ids.parse_id` reads it."""
        if self.level:
            return self.seed
        if self.day:
            return f"daily:{self.day}"
        if self.quick:
            return f"{self.rules}-{QUICK}:{self.seed}"
        return f"{self.rules}:{quoted(self.seed)}"

    @cached_property
    def last_round(self) -> int | None:
        if self.level:
            return self.level.moves
        return DAILY_ROUNDS if self.day else None

    def round_shown(self, round_number: int) -> int:
        """A survived puzzle's count has moved past its last round, which players need not see."""
        return min(round_number, self.last_round or round_number)

    @cached_property
    def key(self) -> bytes:
        return key_of(self.seed)

    def dice(self, round_number: int) -> Dice:
        if self.quick:
            return QuickDice(int(self.seed), round_number)
        return Dice(self.key, round_number)


def key_of(seed: str) -> bytes:
    """A seed, in a form whose length does not slow the dice."""
    return sha256(_bytes_of(seed)).digest()


def quoted(seed: str) -> str:
    """A seed as it stands in an ID."""
    return quote(_bytes_of(seed), safe="")


def _bytes_of(seed: str) -> bytes:
    # An accent is one character from some keyboards and two from others.
    return unicodedata.normalize("NFC", seed).encode(errors="surrogatepass")
