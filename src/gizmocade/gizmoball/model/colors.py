"""The ways to write a colour. A board holds each as `#rrggbb`."""

import re
from functools import lru_cache

from gizmocade.gizmoball.model.parts import Thing

NAMED_COLORS = {
    "red": "#ff4d6a",
    "orange": "#ff9a2e",
    "yellow": "#ffe14d",
    "green": "#4dffa6",
    "cyan": "#2de2ff",
    "blue": "#3d9bff",
    "violet": "#a47bff",
    "purple": "#7a3cd6",
    "pink": "#ff4fd8",
    "brown": "#9a6238",
    "gold": "#e6b422",
    "silver": "#c0c6d8",
    "navy": "#16205a",
    "teal": "#149c9c",
    "white": "#e8ecff",
    "grey": "#7c84a3",
    "gray": "#7c84a3",
    "black": "#000000",
}
_HEXADECIMAL = re.compile(r"(?:#|0x)?([0-9a-f]{6})|#([0-9a-f]{3})")
_LEVELS = r"(?a)(?:rgb)?\(?(\d{1,3})[, ]+(\d{1,3})[, ]+(\d{1,3})\)?"


@lru_cache(1024)
def color_digits(written: str) -> str | None:
    """`#rrggbb` for a name, hexadecimal digits or three levels of 0 to 255, and else None."""
    written = written.lower()
    if found := _HEXADECIMAL.fullmatch(written):
        return "#" + (found[1] or "".join(2 * digit for digit in found[2]))
    if found := re.fullmatch(_LEVELS, written):
        levels = [int(level) for level in found.groups()]
        in_doubt = max(levels) == 1  # some programs count to 1 and not to 255
        return None if in_doubt or max(levels) > 255 else f"#{bytes(levels).hex()}"
    return NAMED_COLORS.get(written)


def with_color_digits(thing: Thing) -> Thing:
    """With its colour as a board holds it. What is no colour is left for the checks to refuse."""
    color = thing.color
    if isinstance(color, str) and (digits := color_digits(color)) and digits != color:
        return thing._replace(color=digits)
    return thing
