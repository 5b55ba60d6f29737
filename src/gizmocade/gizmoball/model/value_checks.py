"""The checks on a single value, which need no board, and the errors that refuse an edit."""

import math
import re
from collections.abc import Iterable
from numbers import Integral, Real
from typing import Any

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import listed
from gizmocade.gizmoball.model import limits
from gizmocade.gizmoball.model.colors import NAMED_COLORS
from gizmocade.gizmoball.model.kinds import Kind
from gizmocade.gizmoball.model.parameters import BALL_PARAMETERS, Parameter
from gizmocade.gizmoball.model.parts import NO_PARAMETERS, OUTER_WALLS, Ball, Gizmo, Settings, Thing
from gizmocade.gizmoball.model.pinball.catalog import all_parameters
from gizmocade.gizmoball.model.spelling import one_of, suggestion
from gizmocade.gizmoball.model.wires import KeyConnection

STANDARD_NAME = re.compile(r"[0-9A-Za-z_]+")
_COLOR = re.compile(r"#[0-9a-f]{6}")
_CONTROL = r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]"


class EditError(GizmocadeError):
    """An edit was refused, and the board is as it was."""

    def __init__(self, reason: str, remedy: str, *culprits: Thing) -> None:
        super().__init__(f"{reason}; {remedy}")
        self.reason = reason
        self.remedy = remedy
        self.culprits = culprits
        """The things at fault. In an overlap: what was being placed, then what is in its way."""


class NoActionError(EditError):
    """A wire would involve a ball, or else lead to the outer walls."""

    def __init__(self, ball: Ball | None) -> None:
        if ball:
            super().__init__(f"{ball} has no trigger or action", "connect gizmos, not balls", ball)
        else:
            super().__init__("the outer walls have no action", "connect to a gizmo")


class OverlapError(EditError):
    """Two things would be in one place."""

    def __init__(self, thing: Thing, other: Thing) -> None:
        reason = f"{_placed(thing)} overlaps {_placed(other)}"
        super().__init__(reason, "move one of them", thing, other)


class OutsideError(EditError):
    """Something would be off the board, or partly off."""

    def __init__(self, thing: Thing, settings: Settings) -> None:
        width, height = settings.width, settings.height
        box = thing.box_at(settings.ball_radius) if isinstance(thing, Ball) else thing.box
        left, top, right, bottom = box
        partly = right > 0 and bottom > 0 and left < width and top < height
        where = "crosses the edge of" if partly else "is outside"
        reason = f"{_placed(thing)} {where} the {width}x{height} board"
        super().__init__(reason, "move it inside or make the board larger", thing)


class OffRampError(EditError):
    """A ball on the ramps' layer would have no ramp under it."""

    def __init__(self, ball: Ball) -> None:
        reason = f"{_placed(ball)} is on the ramp layer with no ramp under it"
        super().__init__(reason, "move it onto one, or put it on the table layer", ball)


def _placed(thing: Thing) -> str:
    place = f"({thing.x:g}, {thing.y:g})"
    if isinstance(thing, Gizmo) and thing.kind.resizable:
        return f"{thing} from {place} to ({thing.box[2]:g}, {thing.box[3]:g})"
    return f"{thing} at {place}"


def check_name(name: str) -> None:
    if name == OUTER_WALLS:
        raise EditError(f"{OUTER_WALLS} is the name of the walls", "choose another name")
    if name.split() != [name]:
        raise EditError(f"{name!r} cannot be a name", "use one word, with no spaces")


def check_gizmo(gizmo: Gizmo) -> None:
    kind, x, y, turns, stretch = gizmo.kind, gizmo.x, gizmo.y, gizmo.turns, gizmo.stretch
    if not isinstance(kind, Kind):
        raise EditError(f"{kind!r} is not a kind of gizmo", "use a constant such as SQUARE")
    if not (type(x) is type(y) is int or (_is_whole(x) and _is_whole(y))):
        raise EditError(f"{gizmo} at ({x}, {y}) is not on a cell", "use integers", gizmo)
    if turns != 0:
        if not kind.rotates:
            raise EditError(f"{gizmo} cannot be rotated", "rotate only bumpers and flippers", gizmo)
        _check_whole(f"the turns of {gizmo}", turns, 0, 3)
    if stretch != (1, 1):
        if not kind.resizable:
            raise EditError(f"{gizmo} cannot be resized", "place more of them instead", gizmo)
        _check_whole(f"the width of {gizmo}", stretch[0], 1, limits.MAX_SIDE)
        _check_whole(f"the height of {gizmo}", stretch[1], 1, limits.MAX_SIDE)
    if gizmo.color is not None:
        check_color(gizmo.color)
    if gizmo[7:] != NO_PARAMETERS:
        check_parameters(gizmo, kind.parameters)


def check_parameters(thing: Thing, allowed: Iterable[Parameter]) -> None:
    declared = {parameter.name: parameter for parameter in allowed}
    for name, value in thing.own_parameters.items():
        if parameter := declared.get(name):
            _check_value(f"the {parameter.label.lower()} of {thing}", parameter, value)
        else:
            raise _misfit(thing, name, list(declared))


def _misfit(thing: Thing, name: str, declared: list[str]) -> EditError:
    if parameter := all_parameters().get(name):
        reason = parameter.misfit.format(gizmo=thing, name=parameter.label.lower())
        remedy, declared = None, [each.replace("_", " ") for each in declared]
    else:
        reason, remedy = f"{thing} has no parameter called {name}", suggestion(name, declared)
    others = f"you can set only its {listed(declared)}" if declared else "it has nothing to set"
    return EditError(reason, remedy or f"leave that out, as {others}", thing)


def _check_value(what: str, parameter: Parameter, value: Any) -> None:
    if parameter.is_text:
        _check_text(what, value, limits.MAX_TEXT)
    elif not parameter.choices:
        (_check_whole if parameter.whole else check_range)(what, value, *parameter.limits)
    elif value not in parameter.choices:
        raise EditError(f"{what} cannot be {value!r}", one_of(value, parameter.choices))


def _check_text(what: str, text: object, most: float = math.inf) -> None:
    if not isinstance(text, str):
        raise EditError(f"{what} cannot be {text!r}", "use text")
    if len(text) > most:
        raise EditError(f"{what} has {len(text):,} characters", f"the limit is {most}")
    if not text.isprintable() and re.search(_CONTROL, text):
        raise EditError(f"{what} has a control character", "remove it")


def check_ball(ball: Ball) -> None:
    if not (math.isfinite(ball.x) and math.isfinite(ball.y)):
        raise EditError(f"{ball} is at ({ball.x}, {ball.y})", "use finite numbers", ball)
    if not ball.speed <= limits.MAX_SPEED:
        reason = f"{ball} moves at {ball.speed:,.10g} L/s"
        raise EditError(reason, f"the speed limit is {limits.MAX_SPEED:,} L/s", ball)
    if ball.color is not None:
        check_color(ball.color)
    if type(ball) is not Ball:
        check_parameters(ball, BALL_PARAMETERS)


def check_settings(settings: Settings) -> None:
    _check_whole("the board's width", settings.width, limits.MIN_SIDE, limits.MAX_SIDE)
    _check_whole("the board's height", settings.height, limits.MIN_SIDE, limits.MAX_SIDE)
    check_range("gravity", settings.gravity, -limits.MAX_GRAVITY, limits.MAX_GRAVITY)
    check_range("friction", settings.mu, 0, limits.MAX_FRICTION)
    check_range("the second friction, or drag,", settings.mu2, 0, limits.MAX_FRICTION)
    check_range("the bounce of the walls", settings.wall_bounce, 0, limits.MAX_BOUNCE)
    if settings.lives is not None:
        _check_whole("the number of lives", settings.lives, 1, limits.MAX_LIVES)
    if settings.tilt is not None:
        _check_whole("the number of nudges before a tilt", settings.tilt, 1, limits.MAX_TILT)
    radii = limits.MIN_BALL_RADIUS, limits.MAX_BALL_RADIUS
    check_range("the radius of the balls", settings.ball_radius, *radii)
    _check_text("the title", settings.title)
    if "#" in settings.title.split():
        raise EditError("a # on its own would start a comment", "join it to a word, as in #1")
    _check_text("the description", settings.description, limits.MAX_DESCRIPTION)


def check_key(key: KeyConnection) -> None:
    if isinstance(key.code, str):
        raise EditError(f"a key code cannot be {key.code!r}", f"use key_code({key.code!r})")
    _check_whole("a key code", key.code, 0, limits.MAX_KEY_CODE)
    if key.down not in (True, False):
        raise EditError(f"down cannot be {key.down!r}", "use True to press and False to release")


def check_color(color: str) -> None:
    if not (isinstance(color, str) and _COLOR.fullmatch(color)):
        remedy = suggestion(color, NAMED_COLORS) or 'use text such as "orange" or "#ff8800"'
        raise EditError(f"{color!r} is not a colour", remedy)


def _is_whole(value: object) -> bool:
    """NumPy's integers count."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def _check_whole(what: str, value: float, least: float, most: float) -> None:
    if not _is_whole(value):
        raise EditError(f"{what} cannot be {value!r}", "use a whole number")
    check_range(what, value, least, most)


def check_range(what: str, value: float, least: float, most: float) -> None:
    if not isinstance(value, (int, float, Real)):
        raise EditError(f"{what} cannot be {value!r}", "use a number")
    if not least <= value <= most:
        raise EditError(f"{what} cannot be {value:,.15g}", f"the limits are {least:,} to {most:,}")
