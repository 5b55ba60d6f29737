"""The check that both `replay` commands make of `-o`, before any work is done."""

from pathlib import Path

import click


def check_gif_target(replay: Path, output: Path) -> None:
    if output.suffix.lower() != ".gif":
        raise click.BadParameter("it must end in .gif", param_hint="-o")
    if output.resolve() == replay.resolve():
        raise click.BadParameter("that is the replay itself; name another file", param_hint="-o")
