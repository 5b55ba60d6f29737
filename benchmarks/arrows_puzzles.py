"""Dancing Arrows: how hard the levels and medals are, and how fast a level is made.

Run it with `python -m benchmarks.arrows_puzzles`. It prints a Markdown table.
"""

import random
import time
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial
from statistics import median

from gizmocade.arrows import (
    Board,
    Grade,
    Move,
    Puzzle,
    best_move,
    first_board,
    graded_puzzle,
    numbered_puzzle,
    play,
)
from gizmocade.arrows.levels.grading import luck
from gizmocade.arrows.levels.numbered import level_count
from gizmocade.arrows.levels.solver import Positions
from gizmocade.arrows.session.dailies import Medal, medal_for
from gizmocade.arrows.solver.daily import daily

FIRST_MEASURED = 21  # level
LEVEL_GAMES = 2000
SEEDS = 300  # of each grade
DAYS = [date(2027, 1, 1) + timedelta(n) for n in range(365)]
DAILY_GAMES = 40

Row = tuple[str, str]
Player = Callable[[Board], Move | None]


def at_random() -> Player:
    dice = random.Random(1)
    return lambda board: dice.choice(safe) if (safe := board.safe_moves) else None


def finish(puzzle: Puzzle, player: Player) -> Board:
    board = first_board(puzzle)
    while not board.over:
        board = play(puzzle, board, player(board) or Move.STAY)
    return board


def levels_by_luck() -> Iterator[Row]:
    puzzles = [numbered_puzzle(n) for n in range(FIRST_MEASURED, level_count() + 1)]
    exact = [luck(Positions(puzzle.level)) for puzzle in puzzles if puzzle.level]
    name, player = (
        f"Random safe play solves levels {FIRST_MEASURED} to {level_count()}",
        at_random(),
    )
    yield f"{name}, exactly", f"mean {sum(exact) / len(exact):.2%}, easiest {max(exact):.2%}"
    won = sum(not finish(puzzle, player).lost for puzzle in puzzles * LEVEL_GAMES)
    yield f"{name}, in {LEVEL_GAMES:,} games of each", f"{won / len(puzzles) / LEVEL_GAMES:.2%}"


def generation_times() -> Iterator[Row]:
    for grade in Grade:
        times = []
        for seed in range(SEEDS):
            started = time.process_time()
            graded_puzzle(grade, f"benchmark {seed}")
            times.append(1000 * (time.process_time() - started))
        figure = f"median {median(times):.0f} ms, worst {max(times):.0f} ms"
        yield f"Making a new {grade} level, over {SEEDS} seeds", figure


def medals() -> Iterator[Row]:
    for name, player, games in (
        ("Random safe play", at_random(), DAILY_GAMES),
        ("Following the hints", partial(best_move, for_points=True), 1),
    ):
        results = [(finish(d.puzzle, player).score, d.par) for d in map(daily, DAYS * games)]
        won = Counter(medal_for(score, par) for score, par in results)
        each = ", ".join(f"{medal} {won[medal] / len(results):.1%}" for medal in Medal)
        share = median(score / par for score, par in results)
        figure = (
            f"median {share:.0%} of par; a medal in {1 - won[None] / len(results):.1%} ({each})"
        )
        yield f"{name}, in {len(results):,} dailies", figure


def main() -> None:
    print("| Measure | Result |\n|---|---|")
    for rows in (levels_by_luck(), medals(), generation_times()):
        for measure, result in rows:
            print(f"| {measure} | {result} |", flush=True)


if __name__ == "__main__":
    main()
