"""The daily puzzle, and the search that proves it can be survived and sets its par."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from itertools import count
from math import ceil
from typing import NamedTuple

from gizmocade.arrows.rules.board import Board
from gizmocade.arrows.rules.grid import Move
from gizmocade.arrows.rules.moves import first_board, play
from gizmocade.arrows.rules.puzzle import DAILY_ROUNDS, Puzzle, Rules
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import counted

BEAM = 16  # games kept after each round. Changing it changes every day's par.
PAR = "par"  # in place of an attempt's name, in a record of the search's game


class Line(NamedTuple):
    board: Board
    moves: tuple[Move, ...]


class Daily(NamedTuple):
    puzzle: Puzzle
    par: int
    solution: tuple[Move, ...]  # survives every round and scores par


def now() -> datetime:
    """By UTC, so that the whole world has one daily puzzle at a time."""
    return datetime.now(UTC)


def today() -> date:
    return now().date()


def todays_puzzle() -> Puzzle:
    return daily(today()).puzzle


def is_future_daily(game_id: str) -> bool:
    return game_id.startswith("daily:") and game_id > f"daily:{today()}"


def wait_for(day: date) -> str:
    """How long it is until a day begins, in its two largest units: "5 hours 10 minutes"."""
    minutes = ceil((datetime.combine(day, time(), UTC) - now()) / timedelta(minutes=1))
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    parts = ((days, "day"), (hours, "hour")) if days else ((hours, "hour"), (minutes, "minute"))
    return " ".join(counted(count, unit) for count, unit in parts if count)


def refuse_future_daily(puzzle: Puzzle) -> None:
    """Where it is already tomorrow, the local date names a puzzle that is still some hours off."""
    if puzzle.day and is_future_daily(puzzle.id):
        wait = wait_for(puzzle.day)
        raise GizmocadeError(
            f"the daily puzzle of {puzzle.day} opens in {wait}, at midnight UTC for the whole "
            f"world. Today's is daily:{today()}"
        )


@cache
def daily(day: date) -> Daily:
    """The day's first candidate that the search gets through alive."""
    candidates = (Puzzle(Rules(), f"daily {day} {number}", day) for number in count())
    return next(
        Daily(puzzle, line.board.score, line.moves)
        for puzzle in candidates
        if (line := search(puzzle))
    )


def search(puzzle: Puzzle) -> Line | None:
    """The best game that a beam search finds, knowing the seed; None if every line dies."""
    lines = [Line(first_board(puzzle), ())]
    for _ in range(DAILY_ROUNDS):
        distinct = {line.board[1:]: line for line in _continuations(puzzle, lines)}
        lines = sorted(distinct.values(), key=_sure_score, reverse=True)[:BEAM]
    return max(lines, key=lambda line: line.board.score, default=None)


def _continuations(puzzle: Puzzle, lines: list[Line]) -> Iterator[Line]:
    for board, moves in lines:
        for move in board.safe_moves:
            yield Line(play(puzzle, board, move), (*moves, move))


def _sure_score(line: Line) -> int:
    """The score, with the points that the next move is sure to bring."""
    return line.board.score + line.board.arrow_count
