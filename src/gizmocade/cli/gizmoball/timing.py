"""The times and timed key presses that `simulate`, `render` and `replay` take."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from gizmocade.gizmoball.model.board import Board
    from gizmocade.gizmoball.session.inputs import Input

_MAX_SECONDS = 1_000_000_000


def seconds_of(text: str) -> float:
    """A time such as 2.5 or 1/60."""
    from gizmocade.gizmoball.fileformat.words import THOUSANDS, count, number

    if THOUSANDS.fullmatch(text):
        raise ValueError(f"write {text.replace(',', '')} or {text.replace(',', '.')}, not {text}")
    top, slash, bottom = text.partition("/")
    try:
        seconds = number(top) / count(bottom) if slash else number(top)
    except (ValueError, ZeroDivisionError):
        seconds = -1
    if not 0 <= seconds <= _MAX_SECONDS:
        raise ValueError(
            f"{text!r} is not a time from 0 to {_MAX_SECONDS:,} s, such as 2.5 or 1/60"
        )
    return seconds


def interval_from(least: float) -> Callable[[str], float]:
    """The type of an option that is a time of at least so many seconds."""

    def interval_of(text: str) -> float:
        if (seconds := seconds_of(text)) < least:
            raise ValueError(f"it must be at least {least:f}".rstrip("0"))
        return seconds

    return interval_of


def _key_input_of(text: str) -> "Input":
    from gizmocade.gizmoball.fileformat import words
    from gizmocade.gizmoball.session.inputs import NUDGES, Input, nudge_of

    if text.count(":") != 2:
        raise ValueError(f"{text!r} is not TIME:KEY:down|up, such as 1.5:Space:down")
    time, key, direction = text.split(":")
    seconds = seconds_of(time)
    if key.lower() == "nudge":
        if (way := direction.lower()) not in (*NUDGES.values(), "hop"):
            raise ValueError(f"expected left, right, up or hop after nudge in {text!r}")
        return nudge_of(None if way == "hop" else way)._replace(time=seconds)
    try:
        code, down = words.key(key), words.goes_down(direction)
        return Input("down" if down else "up", code, seconds)
    except ValueError as expected:
        raise ValueError(f"expected {expected} in {text!r}") from None


key_option = click.option(
    "--key",
    "keys",
    type=_key_input_of,
    multiple=True,
    metavar="TIME:KEY:down|up",
    help="Press or release a key, by its code or name, or nudge with "
    "TIME:nudge:left|right|up|hop. May be repeated.",
)


def warn_of_idle_keys(board: "Board", keys: "tuple[Input, ...]", seconds: float) -> None:
    from gizmocade.gizmoball.model.keys import key_name

    used = sorted({wire.code for wire in board.key_connections}) if keys else []
    for code in sorted({key.key for key in keys if key.action in ("down", "up")}.difference(used)):
        known = ", ".join(map(key_name, used)) or "none"
        click.echo(f"warning: the board does not use {key_name(code)}; it uses {known}", err=True)
    if any((key.time or 0) > seconds for key in keys):
        click.echo(f"warning: keys after the end at {seconds:g} s do nothing", err=True)
