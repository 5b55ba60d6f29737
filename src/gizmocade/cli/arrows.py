"""The `gizmocade arrows` command."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from gizmocade.core.collector import starting_up
from gizmocade.core.errors import GizmocadeError

if TYPE_CHECKING:
    from gizmocade.arrows import Puzzle
    from gizmocade.desktop.shell.screen import Screen
    from gizmocade.desktop.shell.window import Window

GRADES = ("easy", "medium", "hard", "expert")
# The options that each decide a whole game, and any that may go with them.
WHOLE_GAMES = {"id": (), "daily": (), "level": (), "grade": ("seed",)}


@click.command("arrows")
@click.option("--size", metavar="N|WxH", help="The grid, from 3 to 30 a side.  [default: 5]")
@click.option("--seed", metavar="TEXT", help="The same seed and moves give the same game.")
@click.option("--start", type=click.Choice(["center", "corner"]), help="Where you begin.")
@click.option("--spin", type=click.Choice(["clockwise", "random"]), help="How arrows turn.")
@click.option("--pawn", metavar="CHAR", default="@", help="Your ASCII character.  [default: @]")
@click.option("--id", metavar="ID", help="Play the game that has this ID.")
@click.option("--daily", is_flag=True, help="Play today's puzzle.")
@click.option("--level", type=int, metavar="N", help="Play the level that has this number.")
@click.option("--grade", type=click.Choice(GRADES), help="Play a new level of this grade.")
@click.option("--solution", is_flag=True, help="Print a level's shortest solution, a move a line.")
@click.option("--replay", type=Path, metavar="FILE", help="Watch a recorded game in the window.")
@click.option("--json", "as_json", is_flag=True, help="Read moves and print states as JSON lines.")
@click.option("--window", is_flag=True, help="Play in the arcade window.")
def command(
    pawn: str, solution: bool, replay: Path | None, as_json: bool, window: bool, **choices: Any
) -> None:
    """Dancing Arrows: a turn-based dodging puzzle.

    In a terminal it is full screen. From a pipe it reads a move a line (up, down, left, right,
    stay or quit) and prints each board; such games are neither saved nor ranked.
    """
    if not (len(pawn) == 1 and pawn.isascii() and pawn.isprintable()):
        raise click.BadParameter("give one printable ASCII character", param_hint="--pawn")
    if as_json and window:
        raise click.UsageError("--json and --window cannot be used together")
    if window and pawn != "@":
        raise click.UsageError("--pawn is for the terminal, so leave it or --window out")
    if solution and (as_json or window):
        raise click.UsageError("--solution prints only moves, so leave out --json and --window")
    choices = {k: v for k, v in choices.items() if v is not None and v is not False}
    if replay:
        if choices or solution or as_json or pawn != "@":
            raise click.UsageError("--replay shows a whole game, so leave out the other options")
        _watch(replay)
        return
    puzzle = _chosen_puzzle(choices)
    if solution:
        _print_solution(puzzle)
    elif window:
        _open_window(puzzle)
    elif as_json or not _at_a_terminal():
        from gizmocade.terminal.arrows.pipe import play_piped

        play_piped(puzzle or _new_puzzle({}), pawn, as_json=as_json)
    else:
        with starting_up():
            from gizmocade.terminal.arrows.entry import play_full_screen

        sys.exit(play_full_screen(puzzle, pawn))


def _chosen_puzzle(choices: dict[str, Any]) -> "Puzzle | None":
    """None if the options leave the choice to the player."""
    whole = next((name for name in WHOLE_GAMES if name in choices), None)
    if not whole:
        return _new_puzzle(choices) if choices else None
    if others := [name for name in choices if name not in (whole, *WHOLE_GAMES[whole])]:
        raise click.UsageError(f"--{whole} decides the whole game, so leave out --{others[0]}")
    from gizmocade.arrows import Grade, graded_puzzle, numbered_puzzle, parse_id
    from gizmocade.arrows.ids import fresh_seed
    from gizmocade.arrows.solver.daily import refuse_future_daily, todays_puzzle

    with _blaming(f"--{whole}"):
        if whole == "level":
            return numbered_puzzle(choices["level"])
        if whole == "grade":
            return graded_puzzle(Grade(choices["grade"]), choices.get("seed", fresh_seed()))
        puzzle = todays_puzzle() if whole == "daily" else parse_id(choices["id"])
        refuse_future_daily(puzzle)
        return puzzle


def _print_solution(puzzle: "Puzzle | None") -> None:
    from gizmocade.arrows import solve

    if not (puzzle and puzzle.level):
        raise click.UsageError("--solution needs a level: give --level, --grade or a level's --id")
    print(*solve(puzzle.level), sep="\n")


def _new_puzzle(choices: dict[str, str]) -> "Puzzle":
    from gizmocade.arrows import Grid, Puzzle, Rules, Spin, Start
    from gizmocade.arrows.ids import fresh_seed

    with _blaming("--size"):
        grid = Grid.parse(choices["size"]) if "size" in choices else Grid()
    start, spin = choices.get("start", Start.CENTER), choices.get("spin", Spin.CLOCKWISE)
    return Puzzle(Rules(grid, Start(start), Spin(spin)), choices.get("seed", fresh_seed()))


@contextmanager
def _blaming(option: str) -> Iterator[None]:
    try:
        yield
    except GizmocadeError as error:
        raise click.BadParameter(str(error), param_hint=option) from error


def _at_a_terminal() -> bool:
    streams = (sys.stdin, sys.stdout)
    return all(stream and stream.isatty() for stream in streams) and os.getenv("TERM") != "dumb"


def _watch(path: Path) -> None:
    from gizmocade.arrows.session.replay_file import read_replay
    from gizmocade.desktop.start import open_window

    record = read_replay(path)

    def first_screen(arcade: "Window") -> "Screen":
        from gizmocade.desktop.arrows.replay import ArrowsReplayScreen

        return ArrowsReplayScreen(arcade, record)

    open_window(first_screen)


def _open_window(puzzle: "Puzzle | None") -> None:
    from gizmocade.desktop.start import open_window

    def first_screen(arcade: "Window") -> "Screen":
        from gizmocade.desktop.arrows import entry

        return entry.first_screen(arcade, puzzle)

    open_window(first_screen)
