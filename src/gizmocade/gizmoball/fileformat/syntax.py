"""The instructions that a board file may hold, and how each is written."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gizmocade.gizmoball.fileformat import words as word
from gizmocade.gizmoball.model.kinds import KINDS

_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(["NAME", "PRODUCER", "CONSUMER", "TEXT"], str),
    **dict.fromkeys(["X", "Y", "X1", "Y1", "X2", "Y2", "W", "H"], word.whole),
    **dict.fromkeys(["VX", "VY", "G", "MU", "MU2", "E"], word.number),
    "N": word.count,
    "key": word.the_word_key,
    "CODE": word.key,
    "down|up": word.goes_down,
    "#rrggbb": word.color,
}


class Syntax:
    """How an instruction is written. `usage` is its keyword, then a word for each argument."""

    def __init__(self, usage: str, **readers: Callable[[str], object]) -> None:
        self.usage = usage
        self.keyword, *self.slots = usage.split()
        self.readers = [readers.get(slot) or _READERS[slot] for slot in self.slots]


FORMS = [
    *(Syntax(f"{k.keyword} NAME {'X1 Y1 X2 Y2' if k.resizable else 'X Y'}") for k in KINDS),
    Syntax("Ball NAME X Y VX VY", X=word.number, Y=word.number),
    Syntax("Rotate NAME"),
    Syntax("Move NAME X Y", X=word.number, Y=word.number),
    Syntax("Delete NAME"),
    Syntax("Connect PRODUCER CONSUMER"),
    Syntax("KeyConnect key CODE down|up CONSUMER"),
    Syntax("Gravity G"),
    Syntax("Friction MU MU2"),
    Syntax("Size W H"),
    Syntax("Title TEXT"),
    Syntax("Color NAME #rrggbb"),
    Syntax("Bounce NAME E"),
    Syntax("Points NAME N"),
    Syntax("Lives N"),
]
FORM_OF = {form.keyword.lower(): form for form in FORMS}
FORM_OF["colour"] = FORM_OF["color"]


class Instruction(NamedTuple):
    line: int
    keyword: str
    arguments: list[Any]
    """One for each slot of its form."""
