"""The key table. A screen lists its controls once, and its keys, pad buttons and hints follow.

Keys have Qt's names in every front end: "R", "?", "Space", "Enter", "Esc", "Left", "PgUp", "Del",
"F5", "Shift+R", "Ctrl+S". A letter means the key that types it, and "@W" means the key in the place
where a US keyboard has W, which is right for keys chosen for their position.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from itertools import groupby
from typing import NamedTuple

ARROW_STEPS = {"Left": (-1, 0), "Up": (0, -1), "Down": (0, 1), "Right": (1, 0)}
"""For each arrow key, the step that it makes across and down."""


class PadButton(Enum):
    """By SDL's numbers. The left stick acts as the directions, and triggers as shoulders."""

    A = 0
    B = 1
    X = 2
    Y = 3
    BACK = 4
    START = 6
    LEFT_STICK = 7  # pressed in
    RIGHT_STICK = 8
    LEFT_SHOULDER = 9
    RIGHT_SHOULDER = 10
    UP = 11
    DOWN = 12
    LEFT = 13
    RIGHT = 14


class Control(NamedTuple):
    """One thing that the player can do now."""

    meaning: str
    action: Callable[[], object] | None  # None only lists keys that a widget takes itself
    keys: str  # split by spaces; hints show the first, or all of them if there is no action
    button: PadButton | None = None
    repeats: bool = False  # while its key is held
    listed: bool = True  # among the hints
    enabled: bool = True  # if not, its keys do nothing, and a menu greys it out


class Hint(NamedTuple):
    """What a bar of keys shows for a control, or for neighbours with one meaning."""

    keys: str  # one cap for each word: "← →"
    meaning: str
    action: Callable[[], object] | None = None  # makes the hint a button for the mouse


def control_for(controls: Sequence[Control], names: Iterable[str]) -> Control | None:
    """The control of a key press, given the names that the press goes by, the most exact first."""
    usable = [control for control in controls if control.action and control.enabled]
    found = (c for name in names for c in usable if name in c.keys.split())
    return next(found, None)


def hints_for(controls: Iterable[Control], caps: Callable[[Control], str]) -> list[Hint]:
    """`caps` spells a control's keys as this front end shows them."""
    listed = (control for control in controls if control.listed)
    groups = (list(group) for _, group in groupby(listed, lambda control: control.meaning))
    return [
        Hint(" ".join(map(caps, group)), group[0].meaning, None if group[1:] else group[0].action)
        for group in groups
    ]


def shown_keys(control: Control) -> list[str]:
    """The names of the keys that a control's hint shows."""
    return control.keys.split()[: 1 if control.action else None]
