"""Part of a board as text, to paste into a board or a message."""

import math
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from gizmocade.core.errors import GizmocadeError
from gizmocade.gizmoball.edits import Add
from gizmocade.gizmoball.fileformat.problems import BoardError, NotABoardError, Problem
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.fileformat.writer import part_lines, standard_names
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.limits import MAX_SIDE, MIN_SIDE, SLACK
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball, Settings, Thing, Wire


class Clip(NamedTuple):
    """Gizmos and balls with the wires among them, ready to be pasted any number of times."""

    things: list[Thing]
    wires: list[Wire]
    box: tuple[int, int, int, int]
    """The cells that it covered where it was copied: left, top, right and bottom."""
    warnings: list[Problem]

    def paste(self, board: Board, x: int, y: int) -> Add:
        """The edit that puts its top left at a cell. Names that are taken get a new number."""
        names = _free_names(self.things, board)
        dx, dy = x - self.box[0], y - self.box[1]
        things = [thing.moved(dx, dy)._replace(name=names[thing.name]) for thing in self.things]
        return Add(things, [wire.renamed(names) for wire in self.wires])


def copy_text(board: Board, names: Collection[str]) -> str:
    """Some things as a board of their own, with their keys and the connections among them."""
    chosen = {*names, OUTER_WALLS}
    things = [board[name] for name in chosen - {OUTER_WALLS}]
    things.sort(key=lambda thing: (isinstance(thing, Ball), board.rank(thing.name)))
    wires = {wire for thing in things for wire in board.wires_of(thing.name)}
    inside = board.in_order(wire for wire in wires if chosen.issuperset(wire.ends))
    *_, right, bottom = _cells_of(things)
    width, height = (min(max(side, MIN_SIDE), MAX_SIDE) for side in (right, bottom))
    size = f"Size {width} {height}\n" if max(width, height) > MIN_SIDE else ""
    return "".join([size, *part_lines(things, inside)])


def parse_clip(text: str) -> Clip:
    """Read pasted text. Raises `GizmocadeError` if it has errors or there is nothing to place."""
    unfenced = re.sub(r"(?m)^```.*", "", text)  # as it comes out of a message
    try:
        reading = parse_board(unfenced, Settings(MAX_SIDE, MAX_SIDE))
    except NotABoardError as error:
        raise NotABoardError(f"cannot paste this text: {error}") from error
    if reading.errors:
        raise BoardError("clipboard", reading.errors, shown=3)
    things = list(reading.board)
    if not things:
        raise GizmocadeError("there is no gizmo or ball to paste; copy some first")
    return Clip(things, list(reading.board.wires), _cells_of(things), reading.warnings)


def _cells_of(things: list[Thing]) -> tuple[int, int, int, int]:
    lefts, tops, rights, bottoms = (
        zip(*(thing.box for thing in things), strict=True) if things else [(0,)] * 4
    )
    return (
        math.floor(min(lefts) + SLACK),
        math.floor(min(tops) + SLACK),
        math.ceil(max(rights) - SLACK),
        math.ceil(max(bottoms) - SLACK),
    )


def _free_names(things: list[Thing], board: Board) -> dict[str, str]:
    standard = standard_names(things)
    names = {thing.name: standard.get(thing.name, thing.name) for thing in things}
    taken = set(names.values())
    supplies: dict[str, Iterator[str]] = {}
    for old, name in names.items():
        if name in board:
            prefix = name.rstrip("0123456789")
            if prefix not in supplies:
                supplies[prefix] = board.fresh_names(prefix)
            names[old] = next(fresh for fresh in supplies[prefix] if fresh not in taken)
            taken.add(names[old])
    return names
