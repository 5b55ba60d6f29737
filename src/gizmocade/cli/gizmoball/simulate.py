"""The `gizmocade gizmoball simulate` command."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gizmocade.cli.gizmoball.board_argument import guard_output, load_board, skip_errors_option
from gizmocade.cli.gizmoball.engine import progress_bar, start_session
from gizmocade.cli.gizmoball.timing import interval_from, key_option, seconds_of, warn_of_idle_keys

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.inputs import Input
    from gizmocade.gizmoball.session.script import Request

_MIN_EVERY = 1e-6  # s


def _save_path_of(text: str) -> Path:
    """Checked before the run, which may be long."""
    path = Path(text)
    if text == "-":
        raise ValueError("standard output is for the JSON lines; name a file")
    if os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` raises on a name that is too long
        raise ValueError(f"{text!r} is a folder; name a file")
    if not os.path.isdir(path.parent):  # noqa: PTH112
        raise ValueError(f"there is no folder {str(path.parent)!r}")
    return path


def _request_of(text: str) -> "Request":
    from gizmocade.gizmoball.session.script import Request

    time, _, rest = text.partition(":")
    name, _, action = rest.rpartition(":")
    if not (name and action):
        raise ValueError(f"{text!r} is not TIME:NAME:ACTION, such as 2:Lock:release")
    return Request(seconds_of(time), name, action.lower())


@click.command()
@click.argument("board")
@click.option("--seconds", type=seconds_of, required=True, metavar="S", help="How long to run.")
@click.option(
    "--every",
    type=interval_from(_MIN_EVERY),
    metavar="DT",
    help="Also print the state at 0 and each DT.",
)
@click.option("--csv", "as_csv", is_flag=True, help="Print a row for each ball, for a spreadsheet.")
@click.option("--events", is_flag=True, help="Also print each hit on a gizmo or the walls.")
@click.option("--rules", is_flag=True, help="Also print each event and message of the parts.")
@key_option
@click.option(
    "--trigger",
    "requests",
    type=_request_of,
    multiple=True,
    metavar="TIME:NAME:ACTION",
    help="Ask an action of a part, as a wire would. May be repeated.",
)
@click.option(
    "--save", type=_save_path_of, metavar="FILE", help="Save the game as it stands at the end."
)
@click.option("--record", type=_save_path_of, metavar="FILE", help="Also write a replay.")
@click.option("--force", is_flag=True, help="Save even if that loses a board, or part of one.")
@skip_errors_option
def simulate(
    board: str,
    seconds: float,
    every: float | None,
    as_csv: bool,
    events: bool,
    rules: bool,
    keys: "tuple[Input, ...]",
    requests: "tuple[Request, ...]",
    save: Path | None,
    record: Path | None,
    force: bool,
    skip_errors: bool,
) -> None:
    """Run a board with no window, and print JSON lines or CSV.

    The last line is the state at the end. Times are in seconds, such as 2.5 or 1/60.
    """
    from gizmocade.gizmoball.fileformat.writer import write_board
    from gizmocade.gizmoball.session.json_lines import JsonLines
    from gizmocade.gizmoball.session.script import play

    if as_csv and (events or rules):
        raise click.UsageError("--events and --rules print JSON; leave them out with --csv")
    reading = load_board(board, skip_errors)
    if save and not force:
        guard_output(board, save, reading.dropped)
    if record and requests:
        raise click.BadParameter("a replay holds only keys and nudges", param_hint="--trigger")
    if record:
        _check_record(board, record, save)
    warn_of_idle_keys(reading.board, keys, seconds)
    session = start_session(reading.board)
    for request in requests:  # a wrong name is refused now, and not after a long run
        session.simulation.copy().trigger(request.name, request.action)
    lines = JsonLines(session.simulation)
    happenings = lines.hits_and_rules if rules else lines.hits
    state: Callable[[], str] = lines.state
    if as_csv:
        from gizmocade.gizmoball.session.csv_rows import HEADER, CsvRows

        sys.stdout.write(HEADER)
        state = CsvRows(session.simulation).state
    with progress_bar(lambda: session, seconds, printing=events or rules or every is not None):
        step = every or (seconds if as_csv else None)  # a spreadsheet always starts at 0
        for hits in play(session, seconds, [*keys, *requests], step, events, rules=rules):
            sys.stdout.write(state() if hits is None else happenings(hits))
    sys.stdout.write(state())
    sys.stdout.flush()
    if save:
        write_board(session.to_board(), save, force=force)
    if record:
        from gizmocade.gizmoball.session.replay import Replay
        from gizmocade.gizmoball.session.replay_file import save_replay

        save_replay(Replay.of_script(reading.board, seconds, keys), record)


def _check_record(board: str, record: Path, save: Path | None) -> None:
    from gizmocade.gizmoball.boards import is_file
    from gizmocade.gizmoball.session.replay_file import check_target

    for other, what in (board if is_file(board) else None, "the board"), (save, "for --save"):
        if other and os.path.realpath(other) == os.path.realpath(record):
            raise click.BadParameter(f"that file is {what}; name another", param_hint="--record")
    check_target(record)
