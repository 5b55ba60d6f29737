"""A page of tiles, of which one is chosen."""

from abc import ABC, abstractmethod
from enum import Enum
from functools import partial
from typing import NamedTuple

from gizmocade.arrows.interface.front_end import FrontEnd
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.core.controls import ARROW_STEPS, Control, PadButton
from gizmocade.core.help import HelpText

Spot = tuple[int, int]  # a row, and a place in it


class TileBadge(Enum):
    """What a tile has earned, and its sign."""

    PERFECT = "*"
    SOLVED = "+"
    HINTED = "?"
    GOLD = "G"
    SILVER = "S"
    BRONZE = "B"
    PLAYED = "."


class Tile(NamedTuple):
    label: str = ""  # none for a gap
    badge: TileBadge | None = None
    enabled: bool = True


class TileGrid(ABC):
    """A front end calls `refresh` whenever it shows the page. Every row is as wide as the rest."""

    title: str
    help_text: HelpText
    badges: tuple[TileBadge, ...]
    column_names: tuple[str, ...] = ()
    last_row_name = ""  # which stands at that row's start

    def __init__(self, front_end: FrontEnd) -> None:
        self.front_end = front_end

    @property
    @abstractmethod
    def caption(self) -> str: ...

    @property
    @abstractmethod
    def rows(self) -> list[list[Tile]]: ...

    @property
    @abstractmethod
    def chosen(self) -> Spot: ...

    @property
    @abstractmethod
    def details(self) -> list[str]:
        """Lines about the chosen tile, the most important first."""

    @property
    @abstractmethod
    def picture(self) -> BoardScene | None:
        """The board of the chosen tile, if it has one."""

    @abstractmethod
    def refresh(self) -> None: ...

    @abstractmethod
    def choose(self, spot: Spot) -> None: ...

    @abstractmethod
    def step(self, across: int, down: int) -> None: ...

    @abstractmethod
    def play(self) -> None: ...

    def controls(self) -> list[Control]:
        moving = (
            Control("Choose", partial(self.step, *way), key, PadButton[key.upper()], repeats=True)
            for key, way in ARROW_STEPS.items()
        )
        return [*moving, Control("Play", self.play, "Enter Space", PadButton.A)]
