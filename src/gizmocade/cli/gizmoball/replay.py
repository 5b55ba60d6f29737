"""The `gizmocade gizmoball replay` command."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from gizmocade.cli.export_target import check_gif_target
from gizmocade.cli.gizmoball.engine import load_engine, progress_bar
from gizmocade.cli.gizmoball.render import GIF_SIDE, check_job, fps_option, size_option
from gizmocade.cli.gizmoball.timing import seconds_of

if TYPE_CHECKING:
    from gizmocade.desktop.shell.screen import Screen
    from gizmocade.desktop.shell.window import Window
    from gizmocade.gizmoball.session.replay import Replay


@click.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print the state, as `simulate` does.")
@click.option("--until", type=seconds_of, metavar="S", help="The time of that state [the end].")
@click.option("-o", "--output", type=Path, metavar="FILE.gif", help="Export an animation.")
@click.option("--start", type=seconds_of, metavar="S", help="The moment at which it starts [0].")
@click.option("--seconds", type=seconds_of, metavar="S", help="Its length [up to the end].")
@fps_option
@size_option(str(GIF_SIDE))
def replay(
    file: str,
    as_json: bool,
    until: float | None,
    output: Path | None,
    start: float | None,
    seconds: float | None,
    fps: int | None,
    size: int | None,
) -> None:
    """Watch a recorded game, print its state, or export it as a GIF."""
    from gizmocade.gizmoball.session.replay_file import is_replay, load_replay

    if until is not None and not as_json:
        raise click.UsageError("--until is for --json; a GIF's stretch is --start and --seconds")
    if output is None and (start, seconds, fps, size) != (None,) * 4:
        raise click.UsageError("--start, --seconds, --fps and --size are for a GIF; add -o")
    if output:
        check_gif_target(Path(file), output)
    if is_replay(Path(file)):  # anything else is refused without waiting for a compile
        load_engine()
    recorded = load_replay(file)
    if as_json:
        _print_state(recorded, until)
    if output:
        _export(recorded, output, start or 0, seconds, fps or 25, size or GIF_SIDE)
    if not (as_json or output):
        _watch(recorded)


def _print_state(recorded: "Replay", until: float | None) -> None:
    from gizmocade.gizmoball.session.json_lines import JsonLines

    _warn_of_end(recorded, until or 0)
    session = recorded.session_at(until)
    turns = {"up": session.up, "players": [player._asdict() for player in session.players]}
    click.echo(JsonLines(session.simulation).state(**turns if session.turns else {}), nl=False)


def _export(
    recorded: "Replay", output: Path, start: float, seconds: float | None, fps: int, size: int
) -> None:
    from gizmocade.core.files import write_file
    from gizmocade.desktop.start import start_qt

    if start > recorded.seconds:
        raise click.BadParameter(f"the replay ends at {recorded.seconds:g} s", param_hint="--start")
    _warn_of_end(recorded, start + (seconds or 0))
    rest = recorded.seconds - start
    seconds = rest if seconds is None else min(seconds, rest)
    check_job(output, seconds, gif_options=True)
    start_qt(offscreen=True)
    from gizmocade.desktop.gizmoball.render.replay_film import replay_gif

    timeline = recorded.timeline()
    with progress_bar(lambda: timeline.session, start + seconds, printing=False):
        content = b"".join(replay_gif(timeline, start, seconds, fps, size))
    write_file(output, content)


def _watch(recorded: "Replay") -> None:
    from gizmocade.desktop.start import open_window

    recorded.timeline()  # a saved game that cannot be is refused before any window opens

    def first_screen(arcade: "Window") -> "Screen":
        from gizmocade.desktop.gizmoball import entry
        from gizmocade.desktop.gizmoball.watch.screen import WatchScreen

        arcade.push(entry.first_screen(arcade))
        return WatchScreen(arcade, recorded)

    open_window(first_screen)


def _warn_of_end(recorded: "Replay", time: float) -> None:
    if time > recorded.seconds + 1e-9:
        click.echo(f"warning: the replay ends at {recorded.seconds:g} s", err=True)
