"""The checks on a single value, which need no board, and the errors that refuse an edit."""

import math
import re
from numbers import Integral

from gizmocade.core.errors import GizmocadeError
from gizmocade.gizmoball.model import limits
from gizmocade.gizmoball.model.kinds import Kind, Parameter, all_parameters
from gizmocade.gizmoball.model.parts import (
    NO_PARAMETERS,
    OUTER_WALLS,
    Ball,
    Gizmo,
    KeyConnection,
    Settings,
    Thing,
)

STANDARD_NAME = re.compile(r"[0-9A-Za-z_]+")
_COLOR = re.compile(r"#[0-9a-f]{6}")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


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
            super().__init__(f"{ball} has no trigger or action", "connect gizmos", ball)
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
        left, top, right, bottom = thing.box
        partly = right > 0 and bottom > 0 and left < width and top < height
        where = "crosses the edge of" if partly else "is outside"
        reason = f"{_placed(thing)} {where} the {width}x{height} board"
        super().__init__(reason, "move it inside or make the board larger", thing)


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
        _check_color(gizmo.color)
    if gizmo[7:] != NO_PARAMETERS:
        _check_parameters(gizmo)


def _check_parameters(gizmo: Gizmo) -> None:
    declared = {parameter.name: parameter for parameter in gizmo.kind.parameters}
    for name, value in gizmo.own_parameters.items():
        if parameter := declared.get(name):
            check = _check_whole if parameter.whole else _check_range
            check(f"the {name} of {gizmo}", value, *parameter.limits)
        else:
            misfit = (all_parameters().get(name) or Parameter).misfit
            raise EditError(misfit.format(gizmo=gizmo, name=name), f"give it no {name}", gizmo)


def check_ball(ball: Ball) -> None:
    if not (math.isfinite(ball.x) and math.isfinite(ball.y)):
        raise EditError(f"{ball} is at ({ball.x}, {ball.y})", "use finite numbers", ball)
    if not ball.speed <= limits.MAX_SPEED:
        reason = f"{ball} moves at {ball.speed:,.10g} L/s"
        raise EditError(reason, f"the speed limit is {limits.MAX_SPEED:,} L/s", ball)
    if ball.color is not None:
        _check_color(ball.color)


def check_settings(settings: Settings) -> None:
    _check_whole("the board's width", settings.width, limits.MIN_SIDE, limits.MAX_SIDE)
    _check_whole("the board's height", settings.height, limits.MIN_SIDE, limits.MAX_SIDE)
    _check_range("gravity", settings.gravity, -limits.MAX_GRAVITY, limits.MAX_GRAVITY)
    _check_range("friction", settings.mu, 0, limits.MAX_FRICTION)
    _check_range("friction", settings.mu2, 0, limits.MAX_FRICTION)
    _check_range("the bounce of the walls", settings.wall_bounce, 0, limits.MAX_BOUNCE)
    if settings.lives is not None:
        _check_whole("the number of lives", settings.lives, 1, limits.MAX_LIVES)
    if _CONTROL.search(settings.title):
        raise EditError("the title has a control character", "remove it")
    if "#" in settings.title.split():
        raise EditError("a # on its own would start a comment", "join it to a word, as in #1")


def check_key(key: KeyConnection) -> None:
    _check_whole("a key code", key.code, 0, limits.MAX_KEY_CODE)
    if key.down not in (True, False):
        raise EditError(f"down cannot be {key.down!r}", "use True to press and False to release")


def _check_color(color: str) -> None:
    if not _COLOR.fullmatch(color):
        raise EditError(f"{color!r} is not a colour", "use lower-case #rrggbb, such as #ff8800")


def _is_whole(value: object) -> bool:
    """NumPy's integers count."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def _check_whole(what: str, value: float, least: float, most: float) -> None:
    if not _is_whole(value):
        raise EditError(f"{what} cannot be {value!r}", "use a whole number")
    _check_range(what, value, least, most)


def _check_range(what: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise EditError(f"{what} cannot be {value:,.15g}", f"the limits are {least:,} to {most:,}")
