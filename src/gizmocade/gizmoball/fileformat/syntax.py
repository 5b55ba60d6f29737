"""The instructions that a board file may hold, and how each is written."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from gizmocade.gizmoball.fileformat import words as word
from gizmocade.gizmoball.model.kinds import KIND_OF, Kind, all_parameters

Instruction = tuple[int, str, tuple[Any, ...]]
"""A line's number, keyword and arguments. The garbage collector soon stops visiting plain tuples,
where named ones would cost a large file a third of its time."""

_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(["NAME", "PRODUCER", "CONSUMER", "TEXT"], str),
    **dict.fromkeys(["X", "Y", "X1", "Y1", "X2", "Y2", "W", "H"], word.whole),
    **dict.fromkeys(["VX", "VY", "G", "MU", "MU2"], word.number),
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
    Syntax("Title TEXT"),
    Syntax("Color NAME #rrggbb"),
    Syntax("Lives N"),
    Syntax("Saved TEXT"),
]


def syntaxes() -> dict[str, Syntax]:
    """Every instruction by its keyword in lower case, with those of the kinds and parameters."""
    return _syntaxes(*KIND_OF.values())


@lru_cache(1)
def _syntaxes(*kinds: Kind) -> dict[str, Syntax]:
    found = [Syntax(f"{k.keyword} NAME {'X1 Y1 X2 Y2' if k.resizable else 'X Y'}") for k in kinds]
    for each in all_parameters().values():
        read = word.count if each.whole else word.number
        large = each.symbol if max(map(abs, each.limits)) >= 1000 else ""
        found.append(Syntax(f"{each.keyword} NAME {each.symbol}", large, **{each.symbol: read}))
    by_keyword = {syntax.keyword.lower(): syntax for syntax in found + _FIXED}
    return by_keyword | {"colour": by_keyword["color"]}
