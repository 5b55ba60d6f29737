"""The instructions that a board file may hold, and how each is written."""

import copy
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from gizmocade.gizmoball.fileformat import words as word
from gizmocade.gizmoball.model.kinds import KIND_OF
from gizmocade.gizmoball.model.parameters import Parameter
from gizmocade.gizmoball.model.pinball.catalog import PART_KINDS, all_parameters
from gizmocade.gizmoball.model.pinball.part_kind import PartKind

SAVED = "Saved"
"""The keyword of a saved game's lines, which `saved_game` reads."""

Instruction = tuple[int, str, tuple[Any, ...]]
"""A line's number, keyword and arguments. The garbage collector soon stops visiting plain tuples,
where named ones would cost a large file a third of its time."""

_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(["NAME", "PRODUCER", "CONSUMER", "BALL"], str),
    "TEXT": word.text,
    **dict.fromkeys(["X", "Y", "X1", "Y1", "X2", "Y2", "W", "H"], word.whole),
    **dict.fromkeys(["VX", "VY", "G", "MU", "MU2"], word.number),
    **dict.fromkeys(["EVENT", "ACTION"], str.lower),
    "N": word.count,
    "key": word.the_word_key,
    "CODE": word.key,
    "down|up": word.goes_down,
    "#rrggbb": word.color,
}


class Syntax:
    """How an instruction is written. `usage` is its keyword, then a word for each argument."""

    def __init__(self, usage: str, large: str = "", /, **readers: Callable[[str], object]) -> None:
        self.usage = usage
        self.keyword, *self.slots = usage.split()
        self.large = large.split()
        """The slots in which 1,000 might mean a thousand as well as 1.0."""
        self.readers = [readers.get(slot) or _READERS[slot] for slot in self.slots]
        self.open_ended = False
        """Whether any number of further points may follow."""
        self.has_spaces = self.slots[-1] in ("TEXT", "#rrggbb") or "CODE" in self.slots
        """Whether one of its arguments may be several words."""

    def lengthened(self, count: int) -> "Syntax":
        """With further points, up to so many arguments."""
        last = int(self.slots[-1][1:])
        more = [f"{'XY'[n % 2]}{last + 1 + n // 2}" for n in range(count - len(self.slots))]
        longer = copy.copy(self)
        longer.slots, longer.readers = self.slots + more, self.readers + [word.number] * len(more)
        return longer


_FIXED = [
    Syntax("Ball NAME X Y VX VY", "VX VY", X=word.number, Y=word.number),
    Syntax("Rotate NAME"),
    Syntax("Move NAME X Y", X=word.number, Y=word.number),
    Syntax("Delete NAME"),
    Syntax("Connect PRODUCER CONSUMER"),
    Syntax("KeyConnect key CODE down|up CONSUMER"),
    Syntax("Gravity G", "G"),
    Syntax("Friction MU MU2", "MU MU2"),
    Syntax("Size W H"),
    Syntax("Title TEXT", TEXT=str),  # with no escapes, which would change stored titles
    Syntax("Color NAME #rrggbb"),
    Syntax("Lives N"),
    Syntax(f"{SAVED} TEXT", TEXT=str),
]
_PINBALL = [
    Syntax("When PRODUCER EVENT CONSUMER ACTION"),
    Syntax("WhenKey CODE down|up CONSUMER ACTION"),
    Syntax("BallRadius R", R=word.number),
    Syntax("Tilt N"),
    Syntax("Description TEXT"),
]
_CHALLENGE = [
    Syntax("Need NAME EVENT N"),
    Syntax("Deliver BALL NAME"),
    Syntax("Avoid NAME EVENT"),
    Syntax("Within SECONDS", SECONDS=word.number),
    Syntax("Bin NAME"),
    Syntax("BinWire PRODUCER CONSUMER"),
]


@cache
def syntaxes() -> dict[str, Syntax]:
    """Every instruction by its keyword in lower case, with those of the kinds and parameters."""
    kinds = KIND_OF.values()
    found = [Syntax(f"{k.keyword} NAME {'X1 Y1 X2 Y2' if k.resizable else 'X Y'}") for k in kinds]
    found += [*map(_of_part, PART_KINDS), *map(_of_parameter, all_parameters().values())]
    found += _FIXED + _PINBALL + _CHALLENGE
    by_keyword = {syntax.keyword.lower(): syntax for syntax in found}
    return by_keyword | {"colour": by_keyword["color"]}


def telltale_keywords() -> list[str]:
    """In lower case. The rest are everyday words, and a word like one is no sign of a board."""
    grid = [*KIND_OF, *(syntax.keyword for syntax in _FIXED), "Bounce", "Points"]
    return [keyword.lower() for keyword in grid]


def _of_part(kind: PartKind) -> Syntax:
    syntax = Syntax(kind.usage, **dict.fromkeys(kind.usage.split()[2:], word.number))
    syntax.open_ended = kind.path > 0
    return syntax


def _of_parameter(parameter: Parameter) -> Syntax:
    symbol = parameter.symbol
    read: Callable[[str], object] = word.count if parameter.whole else word.number
    if parameter.choices:
        read = partial(word.choice, parameter.choices)
    elif parameter.is_text:
        read = word.text
    large = symbol if max(map(abs, parameter.limits)) >= 1000 else ""
    return Syntax(f"{parameter.keyword} NAME {symbol}", large, **{symbol: read})
