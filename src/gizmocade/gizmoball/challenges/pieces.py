"""The things in a challenge's bin, which keep their size and parameters however they are placed."""

import itertools
import math
from collections.abc import Iterable
from typing import NamedTuple

from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Thing
from gizmocade.gizmoball.model.pinball.figures import heading, short_turn
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.part_kind import Outline, Role

TURN_STEP = 15  # degrees, by which the editor's keys turn a part
TOLERANCE = 0.03  # L or degrees, since each turn of a part rounds its numbers


class BinPiece(NamedTuple):
    """So many of one sort of thing."""

    sample: Thing
    """At (0, 0), and turned so as to give nothing of the solution away."""
    number: int

    @property
    def label(self) -> str:
        """Its kind, or the name that it was given if that is not one of the editor's making."""
        sample = self.sample
        usual = (
            ("Ball", "B") if isinstance(sample, Ball) else (sample.kind.label, sample.kind.prefix)
        )
        stem = sample.name.rstrip("0123456789_")
        return usual[0] if stem == usual[1] or len(stem) < 3 else stem.replace("_", " ")

    @property
    def nature(self) -> str:
        """Text that says what it is, and nothing of its name or of where it was."""
        return repr((_sort_of(self.sample), [round(each, 1) for each in _measures(self.sample)]))

    def named_for(self, board: Board) -> Thing:
        """The sample, with a name that is free on a board."""
        return self.sample._replace(name=board.fresh_name(self.sample.name.rstrip("0123456789")))


def pieces_of(things: Iterable[Thing]) -> list[BinPiece]:
    sorts: list[list[Thing]] = []
    for thing in things:
        if sort := next((sort for sort in sorts if are_alike(sort[0], thing)), None):
            sort.append(thing)
        else:
            sorts.append([thing])
    return [BinPiece(_sample_of(sort[0]), len(sort)) for sort in sorts]


def are_alike(one: Thing, other: Thing) -> bool:
    """Whether moving, turning and mirroring can make one into the other."""
    if _sort_of(one) != _sort_of(other):
        return False
    pairs = zip(_measures(one), _measures(other), strict=True)
    return all(abs(mine - theirs) <= TOLERANCE for mine, theirs in pairs)


def _sort_of(thing: Thing) -> tuple[object, ...]:
    if isinstance(thing, Ball):
        return "Ball", thing.own_parameters
    size = thing.stretch if isinstance(thing, Gizmo) else len(thing.geometry)
    return thing.kind, size, thing.own_parameters


def _measures(thing: Thing) -> list[float]:
    if not isinstance(thing, Part):
        return [thing.speed] if isinstance(thing, Ball) else []
    points = thing.points
    spans = [math.dist(*pair) for pair in itertools.pairwise(points)]
    spans += [math.dist(one, other) for one, other in zip(points, points[2:], strict=False)]
    spans += _numbers(thing, Role.LENGTH)
    if len(angles := _numbers(thing, Role.ANGLE)) == 2:
        is_arc = thing.kind.outline is Outline.ARC
        sweep = round(angles[1] - angles[0], 6) % 360 if is_arc else abs(short_turn(*angles))
        spans.append(sweep)
    return spans


def _numbers(part: Part, role: Role) -> list[float]:
    pairs = zip(part.kind.dimensions_for(len(part.geometry)), part.geometry, strict=True)
    return [number for dimension, number in pairs if dimension.role is role]


def _sample_of(thing: Thing) -> Thing:
    if isinstance(thing, Gizmo):
        return thing._replace(x=0, y=0, turns=0)
    if isinstance(thing, Ball):
        return thing._replace(x=0.0, y=0.0)
    (x1, y1), (x2, y2) = thing.points[0], thing.points[-1]
    angle = next(iter(_numbers(thing, Role.ANGLE)), heading((x1, y1), (x2, y2)))
    centred = thing.moved(-(x1 + x2) / 2, -(y1 + y2) / 2)
    return centred.turned(-round(angle / TURN_STEP) * TURN_STEP, 0, 0)
