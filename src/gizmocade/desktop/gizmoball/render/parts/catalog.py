"""The look of each kind of part, and painting parts with them."""

from collections import defaultdict
from collections.abc import Iterable

from PySide6.QtGui import QPainter

from gizmocade.desktop.gizmoball.render.parts import markers, mechanisms, targets, walls
from gizmocade.desktop.gizmoball.render.parts.artwork import ArtworkLook
from gizmocade.desktop.gizmoball.render.parts.lamps import LampLook
from gizmocade.desktop.gizmoball.render.parts.look import PartLook
from gizmocade.desktop.gizmoball.render.parts.ramps import RampLook
from gizmocade.desktop.gizmoball.render.strokes import in_cells
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.pinball import free_kinds as free
from gizmocade.gizmoball.model.pinball import rule_kinds as rules
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.part_kind import PartKind

PART_LOOKS: dict[PartKind, PartLook] = {
    **dict.fromkeys((free.TEXT, free.DISC, free.POLYGON, free.STRIPE), ArtworkLook(theme.VIOLET)),
    **dict.fromkeys((free.WALL, free.ARC), walls.WallLook(theme.BLUE)),
    free.DRAIN: walls.DrainLook(theme.RED),
    free.RAMP: RampLook(theme.CYAN),
    rules.LAMP: LampLook(theme.YELLOW),
    free.SENSOR: targets.SensorLook(theme.CYAN),
    free.SAUCER: mechanisms.SaucerLook(theme.VIOLET),
    free.PLUNGER: mechanisms.PlungerLook(theme.YELLOW),
    free.POST: walls.PostLook(theme.PINK),
    free.DROP_TARGET: targets.DropTargetLook(theme.GREEN),
    free.SPINNER: targets.SpinnerLook(theme.PINK),
    free.GATE: mechanisms.GateLook(theme.GREEN),
    free.FLIPPER: mechanisms.FlipperLook(theme.YELLOW),
    rules.GROUP: markers.MarkerLook(theme.GREEN, markers.LINKED),
    rules.COUNTER: markers.MarkerLook(theme.CYAN),
    rules.TIMER: markers.MarkerLook(theme.ORANGE, markers.HOURGLASS),
    rules.AWARD: markers.MarkerLook(theme.YELLOW, markers.CUP),
    rules.GAME: markers.MarkerLook(theme.PINK, markers.FLAG),
}
_IN_ORDER = sorted(dict.fromkeys(PART_LOOKS.values()), key=lambda look: look.height)


def shown_parts(board: Board) -> list[Part]:
    """Those that a player sees."""
    return [part for part in board.parts.values() if not part.kind.is_hidden]


def is_overhead(part: Part) -> bool:
    """Whether it is painted over the balls on the table."""
    return part.layer == "ramp" or part.kind.is_hidden


def draw_parts(painter: QPainter, cell: float, parts: Iterable[Part], *, at_rest: bool) -> None:
    """Draw what is still in them, and if they are `at_rest` also what moves.

    The painter takes pixels from the board's top left.
    """
    by_look: dict[PartLook, list[Part]] = defaultdict(list)
    for part in parts:
        by_look[PART_LOOKS[part.kind]].append(part)
    if not by_look:
        return
    with in_cells(painter, cell):
        for look in _IN_ORDER:
            look.all_still(painter, by_look[look])
    if at_rest:
        draw_first_poses(painter, cell, (part for parts in by_look.values() for part in parts))


def draw_first_poses(painter: QPainter, cell: float, parts: Iterable[Part]) -> None:
    """Draw what moves in them, as it is before a game."""
    with in_cells(painter, cell):
        for part in sorted(parts, key=lambda part: PART_LOOKS[part.kind].height):
            look = PART_LOOKS[part.kind]
            look.posed(painter, part, look.first_pose(part))
