"""The `gizmocade lightbike replay` command."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gizmocade.cli.lightbike.gif_export import export_gif

if TYPE_CHECKING:
    from gizmocade.desktop.shell.screen import Screen
    from gizmocade.desktop.shell.window import Window
    from gizmocade.lightbike.rules import Round
    from gizmocade.lightbike.session.replay import Replay


def _ticks(_context: object, _option: object, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    found = re.fullmatch(r"\s*([0-9]{1,9})(?:-([0-9]{1,9}))?\s*", text)
    if not found or (first := int(found[1])) > (last := int(found[2] or first)):
        raise click.BadParameter("write a tick such as 28, or a range such as 1-28")
    return first, last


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
    "ticks",
    callback=_ticks,
    metavar="TICK|FIRST-LAST",
    help="Print what the bot in --seat was sent for this tick. The first is 1. A bot that "
    "remembers earlier turns needs them all, as in 1-28.",
)
@click.option("--seat", type=int, metavar="N", help="For --position. The first is 0.")
def replay(
    path: Path,
    as_json: bool,
    until: int | None,
    output: Path | None,
    ticks: tuple[int, int] | None,
    seat: int | None,
) -> None:
    """Watch a saved round, or debug a bot's games.

    A FOLDER from `match --replays` opens as a list, losses first. A match's game opens beside the
    bot's standard error, its times and the champion's opinion of its moves.
    """

    if until is not None and not as_json:
        raise click.UsageError("--until needs --json")
    if (ticks is None) != (seat is None):
        raise click.UsageError("--position and --seat go together, as in --position 1 --seat 0")
    if ticks and (as_json or output):
        raise click.UsageError("--position cannot be combined with --json or -o")
    if _is_folder(path):
        if output or until is not None or ticks:
            raise click.UsageError("-o, --until and --position need one game's file, not a folder")
        _show_folder(path, as_json=as_json)
        return
    recording = _read(path)

    def first_screen(arcade: "Window") -> "Screen":
        from gizmocade.desktop.lightbike.debug.game_list import screen_for

        return screen_for(arcade, recording, path)

    if output:
        export_gif(recording, path, output)
    if ticks and seat is not None:
        from gizmocade.lightbike.review.sent import positions_sent

        click.echo(positions_sent(recording, *ticks, seat), nl=False)
    elif as_json:
        click.echo(_json_state(recording.play(until)))
    elif not output:
        from gizmocade.desktop.start import open_window

        open_window(first_screen)


def _read(path: Path) -> "Replay":
    from gizmocade.core.errors import GizmocadeError
    from gizmocade.lightbike.session.replay_file import read_replay

    try:
        return read_replay(path)
    except GizmocadeError:
        if found := re.fullmatch(r"(.+)(\.turns|-seat-.\.log)", str(path)):
            raise GizmocadeError(f"{path} only goes with a replay; open {found[1]}.json") from None
        raise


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
