"""A menu as data, which the window and the terminal each draw in their own way."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple, TypeVar

Option = TypeVar("Option")


class Slider(NamedTuple):
    """A row's value as a share from 0 to 1, which the window draws as a bar for the mouse."""

    level: Callable[[], float]
    set_level: Callable[[float], object]


@dataclass(eq=False)
class Row:
    """A name and a value. With `change`, ← and → step through values; with `press`, Enter acts."""

    name: str
    about: str = ""  # shown while the row is chosen
    value: Callable[[], str] = str
    _: KW_ONLY
    change: Callable[[int], object] | None = None  # by -1 or +1
    press: Callable[[], object] | None = None
    slider: Slider | None = None
    enabled: bool = True  # a row that is not is shown faintly, and cannot be chosen
    visible: bool = True

    def activate(self) -> None:
        """What Enter does: press the row, or else go to its next value."""
        if self.press:
            self.press()
        elif self.change:
            self.change(1)


def stepped(options: Sequence[Option], current: Option, step: int) -> Option:
    """The option that many places on, going round at the ends."""
    return options[(options.index(current) + step) % len(options)]
