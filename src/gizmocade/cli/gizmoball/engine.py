"""Starting the physics engine for a command, and showing how far its run has got."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

import click

from gizmocade.core.collector import starting_up

if TYPE_CHECKING:
    from gizmocade.gizmoball.model.board import Board
    from gizmocade.gizmoball.session.session import Session


def start_session(board: "Board") -> "Session":
    load_engine()
    with starting_up():
        from gizmocade.gizmoball.session.session import Session

    return Session(board)


def load_engine() -> None:
    """Explain the wait if the engine has yet to be compiled."""
    from gizmocade import jit

    engine = "gizmocade.gizmoball.physics.kernels"
    if not jit.is_compiled(engine):
        click.echo("Compiling the physics engine. This happens only once.", err=True)
        with starting_up():
            jit.load(engine)


def progress_bar(
    session: Callable[[], "Session"], seconds: float, printing: bool
) -> AbstractContextManager[object]:
    """A bar on the terminal, unless results are scrolling past on it."""
    if not sys.stderr.isatty() or (printing and sys.stdout.isatty()):
        return nullcontext()
    from rich.console import Console
    from rich.live import Live
    from rich.progress_bar import ProgressBar
    from rich.table import Table

    def bar() -> Table:
        row = Table.grid(padding=(0, 1))
        done = session().simulation.time
        row.add_row(ProgressBar(seconds, done, width=40), f"{done:,.0f} of {seconds:,g} s")
        return row

    console = Console(stderr=True)
    return Live(console=console, get_renderable=bar, transient=True, redirect_stdout=False)
