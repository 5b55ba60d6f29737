"""Dancing Arrows: hints, the first screen, and a long game. Prints a Markdown table.

Run it with `python -m benchmarks.arrows`. It needs a system with pseudo-terminals.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

from gizmocade.arrows import Grid, Move, Puzzle, Rules, Spin, best_move
from gizmocade.arrows.rules.grid import LARGEST, SMALLEST
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.record import SAVES
from gizmocade.arrows.session.state import Session, timeline_of
from gizmocade.arrows.solver.daily import daily
from gizmocade.core.storage import Store
from gizmocade.core.timeline import Timeline

GAMES = 41
LAST_ROUND = 2000  # a game is stopped here, which cannot raise the median
LONG_GAME = 5000  # rounds
STARTS = 11
REPEATS = 50

Row = tuple[str, str]


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return (time.perf_counter() - started) * 1000


def hint_times() -> Iterator[Row]:
    sides = range(SMALLEST, LARGEST + 1)
    for spin in Spin:
        times = []
        for width, height in product(sides, sides):
            puzzle = Puzzle(Rules(Grid(width, height), spin=spin), "hint")
            session = Session.start(puzzle)
            first = session.board
            for _ in range(width * height // 2):  # long enough to fill the grid
                if safe := session.board.safe_moves:
                    session.step([safe[-1]])
            boards = (first, session.board)  # an open grid has the most ways to weigh
            times += [milliseconds(partial(best_move, each, spin)) for each in boards]
        figure = f"median {median(times):.1f} ms, worst {max(times):.1f} ms"
        yield f"A hint, on all {len(sides) ** 2} sizes, {spin} turning", figure


def follow_hints(puzzle: Puzzle, rounds: int) -> Timeline[Session, Move]:
    game = timeline_of(puzzle)
    while game.session.board.round < rounds and (move := best_move(game.session.board)):
        game.play([move])
    return game


def game_lengths() -> Iterator[Row]:
    puzzles = (Puzzle(Rules(), f"benchmark {n}") for n in range(GAMES))
    rounds = median(follow_hints(puzzle, LAST_ROUND).session.board.round for puzzle in puzzles)
    yield f"Median of {GAMES} games on 5×5, following hints", f"{rounds:,} rounds"


def daily_times() -> Iterator[Row]:
    days = [date(2027, 1, 1) + timedelta(n) for n in range(365)]
    times = [milliseconds(partial(daily, day)) for day in days]
    figure = f"median {median(times):.0f} ms, worst {max(times):.0f} ms"
    yield "Finding a daily puzzle and its par, over a year", figure


def long_game(home: Path) -> Iterator[Row]:
    store = Store(home)
    attempt = Attempt(store, Puzzle(Rules(Grid(LARGEST, LARGEST)), "long"))
    attempt.timeline = follow_hints(attempt.puzzle, LONG_GAME)
    attempt.letters = "".join(move[0] for _tick, move in attempt.timeline.inputs)
    where = f"round {attempt.board.round:,} on {attempt.puzzle.rules}"
    moves = [
        milliseconds(partial(attempt.move, move))
        for _ in range(REPEATS)
        if (move := best_move(attempt.board))
    ]
    yield f"A move and its save, {where}", f"{median(moves):.1f} ms"
    undos = [milliseconds(attempt.undo) for _ in range(REPEATS)]
    yield f"An undo and its save, {where}", f"{median(undos):.1f} ms"
    resumes = [milliseconds(lambda: Attempt.resume(store, SAVES.all(store)[0])) for _ in range(5)]
    yield f"Continuing a save, {where}", f"{median(resumes):.0f} ms"
    store.close()


def first_screen(home: Path, options: list[str]) -> float:
    """Milliseconds from starting the process until the screen's last line is drawn."""
    master, slave = os.openpty()
    started = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "gizmocade", "arrows", *options],
        stdin=slave,
        stdout=slave,
        env={**os.environ, "TERM": "xterm-256color", "GIZMOCADE_HOME": str(home)},
    ) as game:
        os.close(slave)
        shown = b""
        while b"quit" not in shown:
            shown += os.read(master, 65536)
        taken = time.perf_counter() - started
        game.kill()
    os.close(master)
    return taken * 1000


def first_screens(home: Path) -> Iterator[Row]:
    for name, options in (("the menu", []), ("`--daily`", ["--daily"])):
        taken = median(first_screen(home, options) for _ in range(STARTS))
        yield f"First screen in a terminal, {name}", f"{taken:.0f} ms"


def main() -> None:
    print("| Measure | Result |\n|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        for rows in (
            hint_times(),
            game_lengths(),
            daily_times(),
            long_game(home),
            first_screens(home),
        ):
            for measure, result in rows:
                print(f"| {measure} | {result} |", flush=True)


if __name__ == "__main__":
    main()
