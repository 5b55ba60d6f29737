"""The `gizmocade gizmoball` commands."""

import click

from gizmocade.cli import gizmoball_files, gizmoball_simulate


@click.group("gizmoball")
def command() -> None:
    """Gizmoball: build a pinball table, then run it.

    BOARD is a file, or the name of a bundled board.
    """


command.add_command(gizmoball_files.check)
command.add_command(gizmoball_files.format_)
command.add_command(gizmoball_files.list_)
command.add_command(gizmoball_simulate.simulate)
