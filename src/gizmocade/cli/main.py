"""The `gizmocade` command."""

import gc
import importlib
import os
import sys
from typing import Any

from gizmocade.core.collector import starting_up
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import printable

with starting_up():
    import click

GAMES = ("gizmoball", "lightbike", "arrows")


class Arcade(click.Group):
    """Finds each game's command in the module of its name, and imports only the one called."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(GAMES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in GAMES:
            return None
        command: click.Command = importlib.import_module(f"gizmocade.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GizmocadeError as error:
            message = "\n".join(map(printable, str(error).split("\n")))
            raise click.ClickException(message) from error


@click.group(
    "gizmocade",
    cls=Arcade,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="gizmocade", message="gizmocade %(version)s")
@click.pass_context
def arcade(context: click.Context) -> None:
    """An arcade of three games. With no command, opens its window."""
    if context.invoked_subcommand is None:
        from gizmocade.desktop.start import open_window

        open_window()


def main() -> None:
    # We do no linear algebra, and starting OpenBLAS's threads slows NumPy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Importing numba and Qt makes many objects and little garbage.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        # On Windows, Click would expand ~, $NAME and * in every argument, even in quotes.
        arcade(prog_name="gizmocade", windows_expand_args=False)
    except OSError as error:  # such as standard output on a full disk
        click.echo(f"Error: {printable(str(error))}", err=True)
        os._exit(1)  # a normal exit would flush, and fail again
    finally:
        gc.freeze()  # spares the exit a walk over everything imported
