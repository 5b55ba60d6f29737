"""The `gizmocade gizmoball` commands."""

import click

from gizmocade.cli.gizmoball import files, render, replay, simulate, window


@click.group("gizmoball", invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """Gizmoball: build a pinball table, then run it.

    BOARD is a file, or the name of a bundled board. With no command, plays.
    """
    if context.invoked_subcommand is None:
        context.invoke(window.play)


command.add_command(files.check)
command.add_command(files.format_)
command.add_command(files.list_)
command.add_command(simulate.simulate)
command.add_command(replay.replay)
command.add_command(window.play)
command.add_command(window.edit)
command.add_command(render.render)
