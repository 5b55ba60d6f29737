"""The `gizmocade lightbike replay` command."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from gizmocade.cli.lightbike.gif_export import export_gif

if TYPE_CHECKING:
    from gizmocade.desktop.shell.screen import Screen
    from gizmocade.desktop.shell.window import Window
    from gizmocade.lightbike.rules import Round


@click.command()
@click.argument("path", metavar="FILE|FOLDER", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--json",
    "as_json",
    is_flag=True,
    help="Print the state at the end of the round, or a line for each game in a folder.",
)
@click.option(
    "--until", type=click.IntRange(min=0), metavar="TICK", help="With --json, stop after this tick."
)
@click.option("-o", "--output", type=Path, metavar="FILE.gif", help="Export an animation.")
@click.option(
    "--position",
    "tick",
    type=int,
    metavar="TICK",
    help="Print what the bot in --seat was sent for this tick. The first is 1.",
)
@click.option("--seat", type=int, metavar="N", help="For --position. The first is 0.")
def replay(
    path: Path,
    as_json: bool,
    until: int | None,
    output: Path | None,
    tick: int | None,
    seat: int | None,
) -> None:
    """Watch a saved round, or debug a bot's games.

    A FOLDER from `match --replays` opens as a list, losses first. A match's game opens beside the
    bot's standard error, its times and the champion's opinion of its moves.
    """
    from gizmocade.lightbike.session.replay_file import read_replay

    if until is not None and not as_json:
        raise click.UsageError("--until needs --json")
    if (tick is None) != (seat is None):
        raise click.UsageError("--position and --seat go together, as in --position 1 --seat 0")
    if tick is not None and (as_json or output):
        raise click.UsageError("--position cannot be combined with --json or -o")
    if _is_folder(path):
        if output or until is not None or tick is not None:
            raise click.UsageError("-o, --until and --position need one game's file, not a folder")
        _show_folder(path, as_json=as_json)
        return
    recording = read_replay(path)

    def first_screen(arcade: "Window") -> "Screen":
        from gizmocade.desktop.lightbike.debug.game_list import screen_for

        return screen_for(arcade, recording, path)

    if output:
        export_gif(recording, path, output)
    if tick is not None and seat is not None:
        from gizmocade.lightbike.review.sent import position_sent

        click.echo(position_sent(recording, tick, seat), nl=False)
    elif as_json:
        click.echo(_json_state(recording.play(until)))
    elif not output:
        from gizmocade.desktop.start import open_window

        open_window(first_screen)


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:  # reading it as a file will say what is wrong
        return False


def _show_folder(folder: Path, *, as_json: bool) -> None:
    from gizmocade.desktop.display import has_no_display
    from gizmocade.desktop.start import open_window
    from gizmocade.lightbike.review.games import replay_files

    paths = replay_files(folder)

    def first_screen(arcade: "Window") -> "Screen":
        from gizmocade.desktop.lightbike.debug.game_list import GameListScreen

        return GameListScreen(arcade, paths)

    if as_json or has_no_display():
        from gizmocade.cli.lightbike.game_list import print_games

        print_games(paths, as_json=as_json)
    else:
        open_window(first_screen)


def _json_state(game: "Round") -> str:
    import json

    bikes = [
        {"x": bike.cell[0], "y": bike.cell[1], "heading": bike.heading.word, "alive": bike.alive}
        for bike in game.bikes
    ]
    state = {"tick": game.ticks, "over": game.over, "winner": game.winner, "bikes": bikes}
    return json.dumps(state)
