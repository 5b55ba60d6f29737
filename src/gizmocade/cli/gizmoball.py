"""The `gizmocade gizmoball` commands."""

import click

from gizmocade.cli import gizmoball_files, gizmoball_simulate, gizmoball_window


@click.group("gizmoball", invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """Gizmoball: build a pinball table, then run it.

    BOARD is a file, or the name of a bundled board. With no command, plays.
    """
    if context.invoked_subcommand is None:
        context.invoke(gizmoball_window.play)


command.add_command(gizmoball_files.check)
command.add_command(gizmoball_files.format_)
command.add_command(gizmoball_files.list_)
command.add_command(gizmoball_simulate.simulate)
command.add_command(gizmoball_window.play)
command.add_command(gizmoball_window.edit)
command.add_command(gizmoball_window.render)
