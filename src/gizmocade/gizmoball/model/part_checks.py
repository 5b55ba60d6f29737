"""The checks on a single part, and on what a wire asks of its ends."""

import math
from itertools import pairwise
from numbers import Real

from gizmocade.core.text import listed
from gizmocade.gizmoball.model import value_checks
from gizmocade.gizmoball.model.limits import MAX_PATH_POINTS, MIN_LENGTH, SLACK
from gizmocade.gizmoball.model.parts import Gizmo
from gizmocade.gizmoball.model.pinball import paths
from gizmocade.gizmoball.model.pinball.figures import Curve
from gizmocade.gizmoball.model.pinball.free_kinds import DROP_TARGET, RAMP
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.part_kind import Outline, PartKind, Role
from gizmocade.gizmoball.model.pinball.rule_kinds import GROUP, LAMP
from gizmocade.gizmoball.model.spelling import one_of
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import Connection, Wire


def check_part(part: Part) -> None:
    if not isinstance(part.kind, PartKind):
        raise EditError(f"{part.kind!r} is not a kind of part", "use a constant such as WALL")
    _check_numbers(part)
    if part.color is not None:
        value_checks.check_color(part.color)
    value_checks.check_parameters(part, part.kind.parameters)
    _check_outline(part)


def _check_numbers(part: Part) -> None:
    kind, numbers = part.kind, part.geometry
    if not (isinstance(numbers, tuple) and all(isinstance(each, Real) for each in numbers)):
        reason = f"the geometry of {part} is not a tuple of numbers"
        raise EditError(reason, f"write it as ({', '.join(kind.usage.split()[2:])})")
    points, odd = divmod(len(numbers) - len(kind.dimensions), 2)
    if odd or points < kind.path or (points and not kind.path):
        remedy = f"follow {kind.usage}" + (", with an X and a Y for each point" * bool(kind.path))
        raise EditError(f"{part} cannot have {len(numbers)} numbers", remedy)
    if points > MAX_PATH_POINTS:
        raise EditError(f"{part} has {points:,} points", f"the limit is {MAX_PATH_POINTS}")
    for dimension, number in zip(kind.dimensions_for(len(numbers)), numbers, strict=True):
        what = dimension.label.lower() if dimension.role is Role.LENGTH else dimension.symbol
        what = f"angle {what}" if dimension.role is Role.ANGLE else what
        value_checks.check_range(f"the {what} of {part}", number, *dimension.limits)


def _check_outline(part: Part) -> None:
    outline, numbers = part.kind.outline, part.geometry
    if outline in (Outline.LINE, Outline.PATH):
        for start, end in pairwise(part.points):
            if math.dist(start, end) < MIN_LENGTH - SLACK:
                reason = f"{part} has two points at ({start[0]:g}, {start[1]:g})"
                raise EditError(reason, f"put them at least {MIN_LENGTH} apart", part)
    if outline is Outline.ARC and abs(numbers[3] - numbers[4]) < SLACK:
        raise EditError(f"{part} ends where it starts", "for a ring, use 0 360", part)
    if outline is Outline.FLIPPER and not 1 - SLACK <= abs(part.swing) <= 179 + SLACK:
        reason = f"{part} swings through {abs(part.swing):g} degrees"
        raise EditError(reason, "put its rest and raised angles 1 to 179 degrees apart", part)
    if part.kind is RAMP:
        curves = [each for each in part.figures if isinstance(each, Curve)]
        if tight := next((each for each in curves if each.radius < each.reach - SLACK), None):
            reason = f"{part} bends too sharply for its width near ({tight.x:.1f}, {tight.y:.1f})"
            raise EditError(reason, "spread its points out, or make it narrower", part)
        if paths.crosses_itself(part.points):
            raise EditError(f"{part} crosses itself", "move one of its points", part)


def check_signals(wire: Wire, producer: Gizmo | Part | None, consumer: Gizmo | Part) -> None:
    """The producer is None for a key and for the outer walls."""
    event = wire.event if isinstance(wire, Connection) else None
    if producer:
        _check_offered(producer, "event", event, list(producer.kind.events))
    elif event:
        raise EditError(f"the outer walls have no event called {event}", "use hit")
    _check_offered(consumer, "action", wire.action, list(consumer.kind.actions))
    joins = consumer.kind is GROUP and not wire.action
    if joins and (event or not producer or producer.kind not in (LAMP, DROP_TARGET)):
        reason = f"only a lamp or a drop target can join {consumer}, by a plain connection"
        remedy = (
            f"to trigger the group instead, name an action: {listed(list(GROUP.actions)[1:], 'or')}"
        )
        raise EditError(reason, remedy, consumer)


def _check_offered(end: Gizmo | Part, sort: str, name: str | None, offered: list[str]) -> None:
    if not offered:
        raise EditError(f"{end} has no {sort}s", "connect something else", end)
    if name is not None and name not in offered:
        raise EditError(f"{end} has no {sort} called {name}", one_of(name, offered), end)
