"""The `gizmocade gizmoball render` command, and the GIF options that `replay` shares with it."""

from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gizmocade.cli.export_target import check_picture_target
from gizmocade.cli.gizmoball.board_argument import load_board, skip_errors_option
from gizmocade.cli.gizmoball.engine import progress_bar, start_session
from gizmocade.cli.gizmoball.timing import interval_from, key_option, seconds_of, warn_of_idle_keys
from gizmocade.core.collector import starting_up

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.inputs import Input

_FORMATS = (".png", ".svg", ".gif")
_GIF_SECONDS = 5
_MAX_GIF_SECONDS = _MAX_TRACED_SECONDS = 600
_LEAST_STROBE = 0.01  # s
GIF_SIDE, _STILL_SIDE = 640, 1000  # px

fps_option = click.option(
    "--fps", type=click.Choice([10, 25, 50]), help="A GIF's frames a second [25]."
)


def size_option(default: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    about = f"The most pixels either way, 100 to 4096 [{default}]."
    return click.option("--size", type=click.IntRange(100, 4096), metavar="PX", help=about)


@click.command()
@click.argument("board")
@click.option(
    "-o", "--output", type=Path, required=True, metavar="FILE", help="A .png, .svg or .gif file."
)
@click.option(
    "--seconds",
    type=seconds_of,
    metavar="S",
    help=f"The moment that a picture shows [0], or the length of a GIF [{_GIF_SECONDS}].",
)
@click.option("--start", type=seconds_of, metavar="S", help="The moment at which a GIF starts [0].")
@fps_option
@size_option(f"{_STILL_SIDE}; a GIF {GIF_SIDE}")
@click.option("--traces", is_flag=True, help="Draw the way that each ball has come.")
@click.option(
    "--strobe",
    type=interval_from(_LEAST_STROBE),
    metavar="DT",
    help="Draw each ball at 0 and each DT.",
)
@click.option("--light", is_flag=True, help="Draw on white, for printing.")
@key_option
@skip_errors_option
def render(
    board: str,
    output: Path,
    seconds: float | None,
    start: float | None,
    fps: int | None,
    size: int | None,
    traces: bool,
    strobe: float | None,
    light: bool,
    keys: "tuple[Input, ...]",
    skip_errors: bool,
) -> None:
    """Draw a board to a picture or an animation, with no window."""
    from gizmocade.core.files import write_file
    from gizmocade.desktop.start import start_qt

    suffix = output.suffix.lower()
    animated = suffix == ".gif"
    if seconds is None:
        seconds = _GIF_SECONDS if animated else 0
    check_job(output, seconds, start is not None or fps is not None)
    check_picture_target(Path(board), "board", output)
    end = (start or 0) + seconds
    if (traces or strobe) and not 0 < end <= _MAX_TRACED_SECONDS:
        length = f"more than 0 and up to {_MAX_TRACED_SECONDS} s"
        raise click.UsageError(
            f"--traces and --strobe need a run of {length}; give it by --seconds"
        )
    design = load_board(board, skip_errors).board
    warn_of_idle_keys(design, keys, end)
    with starting_up():
        start_qt(offscreen=True)
        from gizmocade.desktop.gizmoball.render.exporter import Exporter
        from gizmocade.desktop.gizmoball.render.overlays.traces import ShownMarks

    session = start_session(design) if end or keys else None
    side = size or (GIF_SIDE if animated else _STILL_SIDE)
    scored, marked = animated and bool(design.settings.lives), bool(traces or strobe)
    exporter = Exporter(design, side, session, with_score=scored, with_scale=marked, light=light)
    if marked:
        exporter.show_marks(ShownMarks(traces, strobe), end, keys)
    with progress_bar(lambda: session, end, printing=False) if session else nullcontext():
        if animated:
            from gizmocade.desktop.ui import gif

            content = gif.encode(exporter.film(start or 0, seconds, fps or 25, keys), fps or 25)
        else:
            exporter.run(seconds, keys)
            content = exporter.svg() if suffix == ".svg" else exporter.png()
    write_file(output, content)


def check_job(output: Path, seconds: float, gif_options: bool) -> None:
    """Refuse now what would otherwise fail only when all the work is done."""
    from gizmocade.core.files import check_folder_of

    suffix = output.suffix.lower()
    if suffix not in _FORMATS:
        raise click.BadParameter("it must end in .png, .svg or .gif", param_hint="-o")
    if suffix != ".gif" and gif_options:
        raise click.UsageError(
            "--start and --fps are for a GIF; give a picture's time by --seconds"
        )
    if suffix == ".gif" and seconds > _MAX_GIF_SECONDS:
        raise click.BadParameter(
            f"a GIF lasts {_MAX_GIF_SECONDS} s at most", param_hint="--seconds"
        )
    check_folder_of(output)
