"""Writing a table's file, one commented section after another."""

import math
import textwrap
from collections.abc import Iterable
from typing import NamedTuple

from gizmocade.gizmoball import Board, parse

Point = tuple[float, float]

HEIGHT = 44
APRON = 40
"""Below this line no ball goes, so the rule parts are set out there in rows."""
LANE = 1.4
"""The width of the launch lane."""


class Palette(NamedTuple):
    wall: str
    guide: str
    ramp: str
    flipper: str
    rubber: str
    target: str
    plastic: str
    cabinet: str


class Plan:
    """A table's lines so far."""

    def __init__(self, title: str, description: str, width: int, palette: Palette) -> None:
        self.title, self.width, self.palette = title, width, palette
        self.right = width - LANE
        self.middle = self.right / 2
        self.plastics: dict[str, list[Point]] = {}
        """Outlines of the places that no ball can reach, for the artwork to cover."""
        self.inserts: list[Point] = []
        """The lamps that need a dark ground to stand out from the artwork."""
        self._rule_count = 0
        self._lines = [
            "# Written by scripts/gallery.",
            "",
            f"Title {title}",
            f"Description {description}",
            f"Size {width} {HEIGHT}",
            "Gravity 32",
            "Friction 0.025 0.002",
            "BallRadius 0.5",
            "Tilt 3",
            "Lives 3",
            "Bounce OuterWalls 0.3",
        ]

    def section(self, comment: str) -> None:
        self._lines += ["", *(f"# {line}" for line in textwrap.wrap(comment, 96))]

    def line(self, text: str) -> None:
        self._lines.append(text)

    def add(self, kind: str, name: str, *place: float | Point, **parameters: float | str) -> str:
        """Add a part, with `up_speed=9` for its line `UpSpeed NAME 9`, and return its name."""
        numbers = (n for item in place for n in (item if isinstance(item, tuple) else [item]))
        self.line(" ".join([kind, name, *map(_word, numbers)]))
        for keyword, value in parameters.items():
            self.line(f"{keyword.title().replace('_', '')} {name} {_word(value)}")
        return name

    def rule(self, kind: str, name: str, **parameters: float | str) -> str:
        """Add a rule part at the next free place on the apron."""
        row, column = divmod(self._rule_count, self.width - 2)
        self._rule_count += 1
        return self.add(kind, name, column + 1, APRON + 0.8 + row * 1.2, **parameters)

    def when(self, event: str, *actions: str) -> None:
        """Wire "Part event" to each "Part action"."""
        self._lines += [f"When {event} {action}" for action in actions]

    def join(self, group: str, members: Iterable[str]) -> None:
        self._lines += [f"Connect {member} {group}" for member in members]

    def text(self) -> str:
        return "\n".join(self._lines) + "\n"

    @property
    def board(self) -> Board:
        return parse(self.text())


def toward(start: Point, angle: float, ahead: float, right: float = 0) -> Point:
    """The point some way ahead, and some way to the right, of one who faces along an angle."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return start[0] + ahead * cos - right * sin, start[1] + ahead * sin + right * cos


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) % 360


def _word(value: float | str) -> str:
    return value if isinstance(value, str) else f"{round(value, 2) + 0:.10g}"
