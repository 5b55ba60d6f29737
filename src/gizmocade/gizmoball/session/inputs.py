"""What a player can do to a game, as plain data."""

import re
from typing import Any, Literal, NamedTuple, cast

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.records import wrong
from gizmocade.gizmoball.model.limits import MAX_KEY_CODE

_LINE = re.compile(
    r"([1-9]\d{0,11}) (down|up|practice|nudge(?:-left|-right|-up)?) "
    r"(\d{1,10})(?: (\d{1,12}(?:\.\d+)?(?:e-\d+)?))?",
    re.ASCII,
)


class Input(NamedTuple):
    """A key goes "down" or "up", the table gets a "nudge", or the game becomes "practice".

    A nudge that has a direction is "nudge-left", "nudge-right" or "nudge-up".
    """

    action: Literal["down", "up", "nudge", "nudge-left", "nudge-right", "nudge-up", "practice"]
    key: int = 0
    """Its code. Unlike a keyboard's, a key that goes down twice triggers twice."""
    time: float | None = None
    """Seconds since the start, for a moment inside the input's tick. None is as the tick begins."""


NUDGES = {"nudge": None, "nudge-left": "left", "nudge-right": "right", "nudge-up": "up"}
"""The direction of each action that is a nudge."""


def nudge_of(direction: str | None) -> Input:
    action: Any = f"nudge-{direction}" if direction else "nudge"
    if action not in NUDGES:
        raise GizmocadeError(f"a nudge is left, right or up, not {direction!r}")
    return Input(action)


def line_of(tick: int, given: Input) -> str:
    """An input as a replay stores it: "90 down 32", and then its time if it has one."""
    line = f"{tick} {given.action} {given.key:d}"
    return line if given.time is None else f"{line} {float(given.time)!r}"


def read_line(line: object) -> tuple[int, Input]:
    """The tick and the input in such a line."""
    found = _LINE.fullmatch(line) if isinstance(line, str) else None
    if not found or int(found[3]) > MAX_KEY_CODE:
        raise wrong("an input", 'text such as "90 down 32"', line)
    tick, action, key, time = cast("tuple[Any, ...]", found.groups())
    return int(tick), Input(action, int(key), time and float(time))
