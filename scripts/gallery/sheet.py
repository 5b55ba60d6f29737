"""Building a board together with the comments that explain it, and drawing parts as text."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from gizmocade.gizmoball import (
    CIRCLE,
    PORTAL,
    SINK,
    SPAWNER,
    SQUARE,
    TRIANGLE,
    Ball,
    Board,
    Connection,
    Gizmo,
    KeyConnection,
    format_board,
)
from gizmocade.gizmoball.fileformat.writer import part_lines

SPACE, LEFT, RIGHT = 32, 37, 39
"""Key codes."""

GLYPHS = {
    "■": (SQUARE, 0),
    "●": (CIRCLE, 0),
    "◤": (TRIANGLE, 0),
    "◥": (TRIANGLE, 1),
    "◢": (TRIANGLE, 2),
    "◣": (TRIANGLE, 3),
    "×": (SINK, 0),
    "@": (PORTAL, 0),
    "*": (SPAWNER, 0),
}

Item = Gizmo | Ball | Connection | KeyConnection


class Style(NamedTuple):
    """What the cells with one letter in a drawing have in common."""

    name: str
    comment: str
    color: str
    bounce: float | None = None
    points: int = 0


class Sheet:
    """A board and its file, which grow by commented sections."""

    def __init__(self, description: str, **settings: float | str) -> None:
        self.board = Board()
        self.board.configure(description=description, **settings)
        heading = "# Written by scripts/gallery.\n\n"
        self._sections = [heading + format_board(self.board)]

    def add(self, comment: str, *parts: Item) -> None:
        self.board.add(*parts)
        things = [part for part in parts if isinstance(part, Gizmo | Ball)]
        wires = [part for part in parts if isinstance(part, Connection | KeyConnection)]
        remarks = [f"# {line}\n" for line in textwrap.wrap(comment, 88)]
        self._sections.append("".join([*remarks, *part_lines(things, wires)]))

    def draw(self, styles: Mapping[str, Style], drawing: str) -> dict[str, list[str]]:
        """Add a section for each style, and return the names of its gizmos in reading order.

        A cell is two characters: one of `GLYPHS` and the letter of its style, or a dot and a space.
        """
        gizmos: dict[str, list[Gizmo]] = defaultdict(list)
        for x, y, cell in _cells(drawing):
            (kind, turns), style = GLYPHS[cell[0]], styles[cell[1]]
            group = gizmos[cell[1]]
            name, looks = f"{style.name}{len(group) + 1}", (style.color, style.bounce, style.points)
            group.append(Gizmo(kind, name, x, y, turns, (1, 1), *looks))
        for letter, style in styles.items():
            self.add(style.comment, *gizmos[letter])
        return {styles[key].name: [g.name for g in group] for key, group in gizmos.items()}

    def text(self) -> str:
        return "\n".join(self._sections)


def wired(producers: Iterable[str], consumers: Iterable[str]) -> list[Connection]:
    """Connections from each of some gizmos to each of some others."""
    ends = list(consumers)
    return [Connection(producer, consumer) for producer in producers for consumer in ends]


def _cells(drawing: str) -> Iterator[tuple[int, int, str]]:
    for y, row in enumerate(textwrap.dedent(drawing).strip("\n").splitlines()):
        for at in range(0, len(row), 2):
            if row[at] != ".":
                yield at // 2, y, row[at : at + 2]
