"""The BOARD argument that Gizmoball's commands share."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import counted

if TYPE_CHECKING:
    from gizmocade.gizmoball.fileformat.problems import Reading

skip_errors_option = click.option(
    "--skip-errors", is_flag=True, help="Use the board without the lines that have errors."
)


def expand_wildcards(
    _context: object, _parameter: object, names: tuple[str, ...]
) -> tuple[str, ...]:
    """On Windows the shell leaves * and ? to the program, and no file's name can hold them."""
    if sys.platform != "win32":
        return names
    import glob

    found = (sorted(glob.glob(name.replace("[", "[[]"))) or [name] for name in names)  # noqa: PTH207
    return tuple(name for matches in found for name in matches)


def load_board(argument: str, skip_errors: bool) -> "Reading":
    """Read a file or a bundled board, print its problems, and refuse one with errors."""
    from gizmocade.gizmoball.boards import open_board

    reading = open_board(argument)
    if reading.problems:
        click.echo("\n".join(problem.located(argument) for problem in reading.problems), err=True)
    if reading.errors and not skip_errors:
        raise GizmocadeError(
            f"{argument} has {counted(len(reading.errors), 'error')}; "
            "correct those lines, or leave them out with --skip-errors"
        )
    return reading


def guard_output(argument: str, output: Path, losses: list[str]) -> None:
    """Refuse to write over another format, or over this board if part of it is lost."""
    from gizmocade.gizmoball.fileformat.writer import guard_other_format

    guard_other_format(output, "add --force")
    try:
        same = output.samefile(argument)
    except OSError:
        same = False
    if same and losses:
        raise GizmocadeError(
            f"writing over {argument} would lose {', '.join(losses)}; "
            "write to another file, or add --force"
        )
