"""The `gizmocade gizmoball` commands that open the window: `play` and `edit`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from gizmocade.cli.gizmoball.board_argument import load_board, skip_errors_option

if TYPE_CHECKING:
    from gizmocade.desktop.shell.screen import Screen
    from gizmocade.desktop.shell.window import Window


@click.command()
@click.argument("board", required=False)
@skip_errors_option
def play(board: str | None = None, skip_errors: bool = False) -> None:
    """Open the window, and run a board."""
    from gizmocade.gizmoball.boards import DEFAULT_BOARD

    _open_window(DEFAULT_BOARD if board is None else board, skip_errors, building=False)


@click.command()
@click.argument("board", required=False)
@skip_errors_option
def edit(board: str | None, skip_errors: bool) -> None:
    """Open the window, and build on a board or on an empty one."""
    _open_window(board, skip_errors, building=True)


def _open_window(board: str | None, skip_errors: bool, *, building: bool) -> None:
    """The gallery goes under the first screen, so that the way back leads to it."""
    from gizmocade.desktop.start import open_window
    from gizmocade.gizmoball.boards import is_file

    reading = None if board is None else load_board(board, skip_errors)

    def first_screen(arcade: "Window") -> "Screen":
        from gizmocade.desktop.gizmoball import entry, modes
        from gizmocade.desktop.gizmoball.files import recent
        from gizmocade.desktop.gizmoball.files.opening import Opened

        if reading is None or board is None:
            opened = Opened.blank()
        elif is_file(board):
            opened = Opened.read_from(reading, Path(board))
            recent.remember(arcade.store, Path(board).absolute())
        else:
            opened = Opened(reading.board, board.lower())
        arcade.push(entry.first_screen(arcade))
        return (modes.editor_screen if building else modes.play_screen)(arcade, opened)

    open_window(first_screen)
