"""The `gizmocade gizmoball simulate` command."""

import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gizmocade.cli.gizmoball.board_argument import guard_output, load_board, skip_errors_option
from gizmocade.core.collector import starting_up

if TYPE_CHECKING:
    from gizmocade.gizmoball.model.board import Board
    from gizmocade.gizmoball.session.inputs import Input
    from gizmocade.gizmoball.session.script import Request
    from gizmocade.gizmoball.session.session import Session

_MAX_SECONDS = 1_000_000_000
_MIN_EVERY = 1e-6  # s


def seconds_of(text: str) -> float:
    """A time such as 2.5 or 1/60."""
    from gizmocade.gizmoball.fileformat.words import THOUSANDS, count, number

    if THOUSANDS.fullmatch(text):
        raise ValueError(f"write {text.replace(',', '')} or {text.replace(',', '.')}, not {text}")
    top, slash, bottom = text.partition("/")
    try:
        seconds = number(top) / count(bottom) if slash else number(top)
    except (ValueError, ZeroDivisionError):
        seconds = -1
    if not 0 <= seconds <= _MAX_SECONDS:
        raise ValueError(
            f"{text!r} is not a time from 0 to {_MAX_SECONDS:,} s, such as 2.5 or 1/60"
        )
    return seconds


def _interval_of(text: str) -> float:
    if (seconds := seconds_of(text)) < _MIN_EVERY:
        raise ValueError(f"it must be at least {_MIN_EVERY:f}")
    return seconds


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


def _key_input_of(text: str) -> "Input":
    from gizmocade.gizmoball.fileformat import words
    from gizmocade.gizmoball.session.inputs import NUDGES, Input, nudge_of

    if text.count(":") != 2:
        raise ValueError(f"{text!r} is not TIME:KEY:down|up, such as 1.5:Space:down")
    time, key, direction = text.split(":")
    seconds = seconds_of(time)
    if key.lower() == "nudge":
        if (way := direction.lower()) not in (*NUDGES.values(), "hop"):
            raise ValueError(f"expected left, right, up or hop after nudge in {text!r}")
        return nudge_of(None if way == "hop" else way)._replace(time=seconds)
    try:
        code, down = words.key(key), words.goes_down(direction)
        return Input("down" if down else "up", code, seconds)
    except ValueError as expected:
        raise ValueError(f"expected {expected} in {text!r}") from None


def _request_of(text: str) -> "Request":
    from gizmocade.gizmoball.session.script import Request

    time, _, rest = text.partition(":")
    name, _, action = rest.rpartition(":")
    if not (name and action):
        raise ValueError(f"{text!r} is not TIME:NAME:ACTION, such as 2:Lock:release")
    return Request(seconds_of(time), name, action.lower())


key_option = click.option(
    "--key",
    "keys",
    type=_key_input_of,
    multiple=True,
    metavar="TIME:KEY:down|up",
    help="Press or release a key, by its code or name, or nudge with "
    "TIME:nudge:left|right|up|hop. May be repeated.",
)


@click.command()
@click.argument("board")
@click.option("--seconds", type=seconds_of, required=True, metavar="S", help="How long to run.")
@click.option(
    "--every", type=_interval_of, metavar="DT", help="Also print the state at 0 and each DT."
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
@click.option("--force", is_flag=True, help="Save even if that loses part of a board.")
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


def warn_of_idle_keys(board: "Board", keys: "tuple[Input, ...]", seconds: float) -> None:
    from gizmocade.gizmoball.model.keys import key_name

    used = sorted({wire.code for wire in board.key_connections}) if keys else []
    for code in sorted({key.key for key in keys if key.action in ("down", "up")}.difference(used)):
        known = ", ".join(map(key_name, used)) or "none"
        click.echo(f"warning: the board does not use {key_name(code)}; it uses {known}", err=True)
    if any((key.time or 0) > seconds for key in keys):
        click.echo(f"warning: keys after the end at {seconds:g} s do nothing", err=True)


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
