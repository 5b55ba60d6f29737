"""Writing boards so that any Gizmoball program can read them, extensions aside."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from pathlib import Path

from gizmocade.core.files import MEGABYTE, FileError, write_file
from gizmocade.gizmoball.fileformat.recognition import other_format_in
from gizmocade.gizmoball.fileformat.terms import terms_lines
from gizmocade.gizmoball.fileformat.words import escaped
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.kinds import HIT, BaseKind
from gizmocade.gizmoball.model.limits import MAX_FILE_MB
from gizmocade.gizmoball.model.parameters import BALL_PARAMETERS, Parameter
from gizmocade.gizmoball.model.parts import NO_PARAMETERS, OUTER_WALLS, Ball, Settings, Thing
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.value_checks import STANDARD_NAME
from gizmocade.gizmoball.model.wires import KeyConnection, Wire


def write_board(board: Board, path: Path, *, force: bool = False) -> None:
    """Save a board. If that fails, the old file stays whole.

    A file in another program's format is replaced only by `force`.
    """
    if not force:
        guard_other_format(path, "pass force=True")
    data = format_board(board).encode()
    if len(data) > MAX_FILE_MB * MEGABYTE:
        reason = f"it would be over the limit of {MAX_FILE_MB} MB, and so could not be opened again"
        raise FileError("write", path, reason)
    write_file(path, data)


def guard_other_format(path: Path, forcing: str) -> None:
    """Refuse a file that its own program could no longer read. `forcing` says how to insist."""
    if other := other_format_in(path):
        reason = f"it is {other}, and would be replaced by a board in Gizmocade's own format"
        raise FileError("write", path, f"{reason}; write to another file, or {forcing}")


def format_board(board: Board, *, own_names: bool = False) -> str:
    """The text of a board. It reads back equal if its names are standard, or with `own_names`."""
    return "".join(board_lines(board, own_names=own_names))


def board_lines(board: Board, *, own_names: bool = False) -> Iterator[str]:
    """The text a line at a time, of the board as it is now: later edits do not reach it."""
    wires = board.in_order(board.wires)
    things, settings = list(board), board.settings
    # Not yet, if it can wait: a large draft is written a little at a time.
    names = cache(lambda: {} if own_names else standard_names(things))
    saved: list[str] = []
    if board.saved_game:  # few boards have one, and the rest are spared the import
        from gizmocade.gizmoball.fileformat.saved_game.writer import saved_lines

        saved += saved_lines(board, names())

    def lines() -> Iterator[str]:
        yield from part_lines(things, wires, names())
        yield from terms_lines(settings.terms.renamed(names()))

    return chain(_settings_lines(settings), lines(), saved)


def part_lines(
    things: list[Thing], wires: Iterable[Wire], names: dict[str, str] | None = None
) -> Iterator[str]:
    """The lines of some things, and then of their wires. `names` replaces theirs."""
    names = standard_names(things) if names is None else names
    for thing in things:
        yield from _thing_lines(thing, names.get(thing.name, thing.name))
    kinds: dict[str, BaseKind] = {}
    for wire in wires:
        named = wire.renamed(names) if names else wire
        if len(wire) > len(wire._fields):
            kinds = kinds or {each.name: each.kind for each in things if not isinstance(each, Ball)}
        if isinstance(named, KeyConnection):
            key = f"{named.code} {'down' if named.down else 'up'} {named.consumer}"
            yield f"WhenKey {key} {named.action}\n" if named.action else f"KeyConnect key {key}\n"
        elif named.event or named.action:
            producer = kinds.get(wire.ends[0])
            event = named.event or next(iter(producer.events if producer else HIT))
            action = named.action or next(iter(kinds[wire.consumer].actions))
            yield f"When {named.producer} {event} {named.consumer} {action}\n"
        else:
            yield f"Connect {named.producer} {named.consumer}\n"


def standard_names(things: Iterable[Thing]) -> dict[str, str]:
    """A replacement for each name that other programs could not read."""
    names = [thing.name for thing in things]
    taken = {OUTER_WALLS, *names}
    copies: dict[str, int] = {}
    replacements = {}
    for name in names:
        if not STANDARD_NAME.fullmatch(name):
            new = stem = re.sub(r"\W", "_", name, flags=re.ASCII)
            while new in taken:
                copies[stem] = copies.get(stem, 1) + 1
                new = f"{stem}_{copies[stem]}"
            taken.add(new)
            replacements[name] = new
    return replacements


def _settings_lines(settings: Settings) -> Iterator[str]:
    usual = Settings()
    if settings.title:
        yield f"Title {settings.title}\n"
    if settings.description:
        yield f"Description {escaped(settings.description)}\n"
    if (settings.width, settings.height) != (usual.width, usual.height):
        yield f"Size {settings.width} {settings.height}\n"
    yield f"Gravity {_number(settings.gravity)}\n"
    yield f"Friction {_number(settings.mu)} {_number(settings.mu2)}\n"
    if settings.ball_radius != usual.ball_radius:
        yield f"BallRadius {_number(settings.ball_radius)}\n"
    if settings.tilt is not None:
        yield f"Tilt {settings.tilt}\n"
    if settings.lives is not None:
        yield f"Lives {settings.lives}\n"
    if settings.wall_bounce != usual.wall_bounce:
        yield f"Bounce {OUTER_WALLS} {_number(settings.wall_bounce)}\n"


def _thing_lines(thing: Thing, name: str) -> Iterator[str]:
    if isinstance(thing, Ball):
        yield f"Ball {name} {' '.join(map(_number, (thing.x, thing.y, thing.vx, thing.vy)))}\n"
        if type(thing) is not Ball:
            yield from _parameter_lines(thing, name, BALL_PARAMETERS)
    elif isinstance(thing, Part):
        yield f"{thing.kind.keyword} {name} {' '.join(map(_number, thing.geometry))}\n"
        yield from _parameter_lines(thing, name, thing.kind.parameters)
    else:
        far_corner = " {2} {3}".format(*thing.box) if thing.kind.resizable else ""
        yield f"{thing.kind.keyword} {name} {thing.x} {thing.y}{far_corner}\n"
        if thing.turns:
            yield f"Rotate {name}\n" * thing.turns
        if thing[7:] != NO_PARAMETERS:
            yield from _parameter_lines(thing, name, thing.kind.parameters)
    if thing.color:
        yield f"Color {name} {thing.color}\n"


def _parameter_lines(thing: Thing, name: str, parameters: Iterable[Parameter]) -> Iterator[str]:
    own = thing.own_parameters
    for parameter in parameters:
        if (value := own.get(parameter.name)) is not None:
            if isinstance(value, str):
                value = escaped(value)
            elif not parameter.whole:
                value = _number(value)
            yield f"{parameter.keyword} {name} {value}\n"


def _number(value: float) -> str:
    """The shortest digits that read back exactly, with a point and with no exponent."""
    digits = repr(float(value) + 0.0)  # adding 0.0 turns -0.0 into 0.0
    if "e" not in digits:
        return digits
    from decimal import Decimal  # slow to import, and seldom needed

    return format(Decimal(digits), "f")
