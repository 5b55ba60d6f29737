"""Cells and the four ways to leave one. The origin is top left."""

from enum import Enum

Cell = tuple[int, int]  # x, y


class Heading(Enum):
    """In clockwise order. A value is the step that it makes."""

    UP = (0, -1)
    RIGHT = (1, 0)
    DOWN = (0, 1)
    LEFT = (-1, 0)

    def __init__(self, dx: int, dy: int) -> None:
        self.dx, self.dy = dx, dy

    @staticmethod
    def of(dx: int, dy: int) -> "Heading":
        return _BY_STEP[dx, dy]

    @staticmethod
    def between(cell: Cell, neighbor: Cell) -> "Heading":
        return _BY_STEP[neighbor[0] - cell[0], neighbor[1] - cell[1]]

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def to_left(self) -> "Heading":
        return Heading.of(self.dy, -self.dx)

    @property
    def to_right(self) -> "Heading":
        return Heading.of(-self.dy, self.dx)

    @property
    def opposite(self) -> "Heading":
        return Heading.of(-self.dx, -self.dy)

    def step(self, cell: Cell) -> Cell:
        return cell[0] + self.dx, cell[1] + self.dy


_BY_STEP = {(heading.dx, heading.dy): heading for heading in Heading}
