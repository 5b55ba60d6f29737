"""How hard the computer tries."""

from enum import StrEnum
from typing import NamedTuple

UNLIMITED = 1 << 60


class Style(NamedTuple):
    attention: float  # the share of moves that get any thought; on the others it rides straight on
    turns: int  # how far it looks ahead
    polish: int  # work a move on lengthening its route, once it is alone
    minds_crowds: bool = False  # if not, it duels with the nearest of several rivals


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    CHAMPION = "champion"

    @property
    def style(self) -> Style:
        return _STYLES[self]


_STYLES = {
    Level.EASY: Style(attention=0.1, turns=1, polish=0),
    Level.NORMAL: Style(attention=0.7, turns=1, polish=0),
    Level.HARD: Style(attention=1, turns=2, polish=2),
    Level.CHAMPION: Style(attention=1, turns=UNLIMITED, polish=UNLIMITED, minds_crowds=True),
}
