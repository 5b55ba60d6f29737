"""Part of a board as text, to paste into a board or a message."""

import math
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from gizmocade.core.errors import GizmocadeError
from gizmocade.gizmoball.edits import Add, Become
from gizmocade.gizmoball.fileformat.problems import BoardError, NotABoardError, Problem
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.fileformat.writer import format_board, part_lines, standard_names
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.limits import MAX_SIDE, MIN_SIDE, SLACK
from gizmocade.gizmoball.model.parts import BALL_RADIUS, OUTER_WALLS, Ball, Settings, Thing
from gizmocade.gizmoball.model.pinball.figures import box_of_all
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.shapes import Box
from gizmocade.gizmoball.model.wires import Wire

# A copy of a few things may have a size and a ball radius too, but none of these.
_SETTING = re.compile(r"(?im)^[^\S\n]*(gravity|friction|title|description|lives|tilt)\s")
_SIZE = re.compile(r"(?im)^[^\S\n]*size\s")


class Clip(NamedTuple):
    """Gizmos, parts and balls with the wires among them, ready to be pasted any number of times."""

    things: list[Thing]
    wires: list[Wire]
    box: tuple[int, int, int, int]
    """The cells that it covered where it was copied: left, top, right and bottom."""
    warnings: list[Problem]
    whole: Board | None = None
    """The board that the text describes, if it has settings of its own, as a saved one does."""

    def filling(self, board: Board) -> Become | None:
        """The edit by which a whole board brings its size and settings to an empty one."""
        if self.whole is None or any(board) or self.whole.settings == board.settings:
            return None
        return Become(self.whole)

    def paste(self, board: Board, x: float, y: float) -> Add:
        """The edit that puts its top left at a place. Names that are taken get a new number."""
        names = _free_names(self.things, board)
        dx, dy = x - self.box[0], y - self.box[1]
        things = [thing.moved(dx, dy)._replace(name=names[thing.name]) for thing in self.things]
        return Add(things, [wire.renamed(names) for wire in self.wires])


def copy_text(board: Board, names: Collection[str]) -> str:
    """Some things as a board of their own, with their keys and the connections among them."""
    chosen = {*names, OUTER_WALLS}
    things = [board[name] for name in chosen - {OUTER_WALLS}]
    everything = len(things) == board.gizmo_count + board.part_count + board.ball_count
    if everything and board.settings != Settings() and not board.saved_game:
        return format_board(board)
    things.sort(key=lambda t: (isinstance(t, Ball), isinstance(t, Part), board.rank(t.name)))
    wires = {wire for thing in things for wire in board.wires_of(thing.name)}
    inside = board.in_order(wire for wire in wires if chosen.issuperset(wire.ends))
    *_, right, bottom = _cells_of(things, board)
    width, height = (min(max(side, MIN_SIDE), MAX_SIDE) for side in (right, bottom))
    size = f"Size {width} {height}\n" if max(width, height) > MIN_SIDE else ""
    radius = board.settings.ball_radius
    sized = radius != BALL_RADIUS and any(isinstance(thing, Ball) for thing in things)
    return "".join([size, f"BallRadius {radius}\n" if sized else "", *part_lines(things, inside)])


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
    board = reading.board
    box = _cells_of(things, board)
    whole = None
    if reading.other_format or _SETTING.search(unfenced):
        whole = board.copy()
        if board.width == board.height == MAX_SIDE and not _SIZE.search(unfenced):
            whole.configure(width=max(box[2], MIN_SIDE), height=max(box[3], MIN_SIDE))
    return Clip(things, list(board.wires), box, reading.warnings, whole)


def _cells_of(things: list[Thing], board: Board) -> tuple[int, int, int, int]:
    left, top, right, bottom = box_of_all(
        [_box_on(board, each) for each in things] or [(0, 0, 0, 0)]
    )
    return (
        math.floor(left + SLACK),
        math.floor(top + SLACK),
        math.ceil(right - SLACK),
        math.ceil(bottom - SLACK),
    )


def _box_on(board: Board, thing: Thing) -> Box:
    """A part may stick out of its board, and must still fit one of the same size."""
    left, top, right, bottom = box = board.box_of(thing)
    if not isinstance(thing, Part):
        return box
    return max(left, 0), max(top, 0), min(right, board.width), min(bottom, board.height)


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
