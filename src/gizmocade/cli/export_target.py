"""The checks that every command which draws a picture makes of `-o`, before any work is done."""

import re
from contextlib import suppress
from pathlib import Path

import click

_PICTURE = rb"\x89PNG|GIF8[79]a|(\xef\xbb\xbf)?\s*(<[?!][^>]*>\s*)*<svg\b"


def check_gif_target(replay: Path, output: Path) -> None:
    if output.suffix.lower() != ".gif":
        raise click.BadParameter("it must end in .gif", param_hint="-o")
    check_picture_target(replay, "replay", output)


def check_picture_target(source: Path, noun: str, output: Path) -> None:
    """A picture replaces only a picture, since a board, a map or a replay may have any name."""
    with suppress(OSError):  # writing will say what is wrong
        if not output.is_file():  # reading a pipe would drain it
            return
        if source.exists() and output.samefile(source):
            fault = f"that is the {noun} itself; name another file"
            raise click.BadParameter(fault, param_hint="-o")
        with output.open("rb") as file:
            start = file.read(4096)
        if start and not re.match(_PICTURE, start):
            fault = "that file holds something other than a picture; name another, or remove it"
            raise click.BadParameter(fault, param_hint="-o")
