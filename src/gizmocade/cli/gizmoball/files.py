"""The commands that read and write board files: `check`, `format` and `list`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from gizmocade.cli.gizmoball.board_argument import (
    expand_wildcards,
    guard_output,
    load_board,
    skip_errors_option,
)
from gizmocade.cli.gizmoball.engine import start_session
from gizmocade.core.text import counted, printable

if TYPE_CHECKING:
    from gizmocade.gizmoball.fileformat.problems import Problem
    from gizmocade.gizmoball.model.board import Board


@click.command()
@click.argument("boards", metavar="BOARD...", nargs=-1, required=True, callback=expand_wildcards)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each board.")
def check(boards: tuple[str, ...], as_json: bool) -> None:
    """Report every problem in some boards.

    Exits with 1 if there is an error. Warnings do not count, nor do notes on the wiring.
    """
    errors = warnings = 0
    for argument in boards:
        board, problems, notes = _examine(argument)
        if as_json:
            click.echo(_json_report(argument, board, problems, notes))
        elif problems:
            click.echo("\n".join(problem.located(argument) for problem in problems))
        if notes and not as_json:
            click.echo("\n".join(note.located(argument) for note in notes), err=True)
        errors += sum(problem.severity == "error" for problem in problems)
        warnings += sum(problem.severity == "warning" for problem in problems)
    if not as_json:
        found = f"{counted(errors, 'error')} and {counted(warnings, 'warning')}"
        verdict = found if errors or warnings else "No problems"
        click.echo(f"{verdict} in {counted(len(boards), 'board')}.", err=True)
    if errors:
        raise SystemExit(1)


def _examine(argument: str) -> "tuple[Board | None, list[Problem], list[Problem]]":
    from gizmocade.core.files import FileError
    from gizmocade.gizmoball.boards import open_board
    from gizmocade.gizmoball.fileformat.problems import Problem

    try:
        reading = open_board(argument)
    except FileError as error:
        return None, [Problem(error.line, "error", error.reason)], []
    advice = [] if reading.errors else reading.advice()  # a lost line would mislead it
    warnings = [each for each in advice if each.severity == "warning"]
    refusals = _refusals(reading.board) if reading.board.saved_game and not reading.errors else []
    problems = sorted(reading.problems + warnings + refusals, key=lambda problem: problem.line)
    return reading.board, problems, [each for each in advice if each.severity == "note"]


def _refusals(saved: "Board") -> "list[Problem]":
    """Only the engine can judge its own detail, and whether a saved game's balls fit."""
    from gizmocade.gizmoball.fileformat.problems import Problem
    from gizmocade.gizmoball.model.moment import MomentError

    try:
        start_session(saved)
    except MomentError as error:
        line = saved.saved_game.line if saved.saved_game else 0
        return [Problem(line, "error", f"the saved game cannot go on, as {error}")]
    return []


def _json_report(
    file: str, board: "Board | None", problems: "list[Problem]", notes: "list[Problem]"
) -> str:
    import json

    extras = {"parts": board and board.part_count, "notes": [note._asdict() for note in notes]}
    report = {
        "file": file,
        "size": board and [board.width, board.height],
        "gizmos": board.gizmo_count if board else 0,
        "balls": board.ball_count if board else 0,
        "problems": [problem._asdict() for problem in problems],
        **{name: value for name, value in extras.items() if value},
    }
    return json.dumps(report)


@click.command("format")
@click.argument("board")
@click.option("-o", "--output", type=Path, metavar="FILE", help="Write to FILE instead.")
@click.option("--standard", is_flag=True, help="Leave out what other Gizmoballs cannot read.")
@click.option("--force", is_flag=True, help="Write even if that loses a board, or part of one.")
@skip_errors_option
def format_(
    board: str, output: Path | None, standard: bool, force: bool, skip_errors: bool
) -> None:
    """Print a board as the editor would save it."""
    from gizmocade.gizmoball.fileformat.standard import standard_only
    from gizmocade.gizmoball.fileformat.writer import format_board, write_board

    reading = load_board(board, skip_errors)
    result, left_out = standard_only(reading.board) if standard else (reading.board, [])
    if left_out:
        click.echo(f"The standard format leaves out {', '.join(left_out)}.", err=True)
    if output is None or str(output) == "-":
        # As bytes, since a board file is UTF-8 whatever the terminal's encoding.
        click.echo(format_board(result).encode(), nl=False)
        return
    if not force:
        guard_output(board, output, reading.dropped + left_out)
    write_board(result, output, force=force)


@click.command("list")
def list_() -> None:
    """List the bundled boards."""
    from gizmocade.gizmoball.boards import bundled_names, read_bundled

    names = bundled_names()
    for name in names:
        title = read_bundled(name).board.settings.title
        click.echo(printable(f"{name:{max(map(len, names))}}  {title}".rstrip()))
