"""What both front ends say about a game. All of it is ASCII."""

from datetime import datetime

from gizmocade.arrows.rules.board import Board, Ending
from gizmocade.arrows.rules.grid import Move
from gizmocade.arrows.rules.puzzle import DAILY_ROUNDS, Puzzle
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.record import Record
from gizmocade.arrows.session.scores import Ranking
from gizmocade.arrows.solver.daily import daily
from gizmocade.core import pitches
from gizmocade.core.text import abridged, counted, printable

TITLE = "Dancing Arrows"
PITCH = pitches.ARROWS
DAILY_PITCH = f"{DAILY_ROUNDS} rounds, the same for everyone"
CAME_FROM = {Move.UP: "below", Move.RIGHT: "the left", Move.DOWN: "above", Move.LEFT: "the right"}
BAR_LENGTH = 8  # in the result line of a daily puzzle
ID_COLUMN = 28


def rules_name(rules: str) -> str:
    """A ranking's rules, or the start of an ID, as people would say it."""
    name = rules.replace("daily:", "Daily ").partition(":")[0]
    return printable(name.replace("-corner", ", corner start").replace("-random", ", random turns"))


def ranking_name(ranking: Ranking) -> str:
    return rules_name(ranking.rules) + (", helped" if ranking.helped else "")


def summary(record: Record) -> str:
    return f"{rules_name(record.id)}, round {record.round:,}, {counted(record.score, 'point')}"


def when(time: float) -> str:
    return f"{datetime.fromtimestamp(time):%Y-%m-%d %H:%M:%S}"


def sentence(problem: object) -> str:
    """An error's words, fit to stand alone."""
    text = printable(str(problem))
    return text[:1].upper() + text[1:]


def figures(puzzle: Puzzle, board: Board) -> dict[str, str]:
    """The numbers that are always on show."""
    limit = f"/{puzzle.last_round}" if puzzle.last_round else ""
    shown = {
        "Round": f"{puzzle.round_shown(board.round):,}{limit}",
        "Score": f"{board.score:,}",
        "Arrows": str(board.arrow_count),
    }
    return {**shown, "Par": str(daily(puzzle.day).par)} if puzzle.day else shown


def attempt_figures(attempt: Attempt) -> dict[str, str]:
    return {**figures(attempt.puzzle, attempt.board), "Best": f"{attempt.best:,}"}


def place(move: int, moves: int) -> str:
    """Where a replay stands."""
    return f"Move {move:,} of {moves:,}"


def headline(board: Board) -> str:
    return "You survived" if board.ending is Ending.SURVIVED else "Game over"


def cause(board: Board) -> str:
    """How a finished game ended."""
    if board.ending is Ending.SURVIVED:
        return f"You danced all {board.round - 1} rounds."
    first, *others = arrows = board.hit_by
    if first.cell == board.player_cell:
        return "You stepped onto an arrow."
    *sides, last = (CAME_FROM[arrow.heading] for arrow in arrows)
    if others:
        return f"Arrows hit you from {', '.join(sides)} and {last}."
    return f"An arrow hit you from {last}."


def standing(attempt: Attempt) -> str:
    """Where a finished game ranks, or nothing if it is not among the top scores."""
    if not (attempt.result and attempt.result.place):
        return ""
    table = "helped score" if attempt.helped else "score"
    rank = attempt.result.place
    return f"A new best {table}!" if rank == 1 else f"Number {rank} among your {table}s."


def share_line(attempt: Attempt) -> str:
    """A finished daily in one line that gives away no move; otherwise nothing."""
    puzzle, board = attempt.puzzle, attempt.board
    if not (attempt.result and puzzle.day and puzzle.last_round):
        return ""
    survived = board.round - 1
    bar = ("#" * (survived * BAR_LENGTH // puzzle.last_round)).ljust(BAR_LENGTH, ".")
    reached = figures(puzzle, board)["Round"]
    outcome = f"hit in round {reached}" if board.ending is Ending.HIT else reached
    notes = [f"par {daily(puzzle.day).par}"]
    if attempt.helped:
        notes.append("helped")
    if attempt.result.tries > 1:
        notes.append(f"try {attempt.result.tries}")
    return f"{TITLE} {puzzle.day} [{bar}] {outcome}, {board.score} pts ({', '.join(notes)})"


def short_id(record: Record) -> str:
    """The ID, cut to fit a column."""
    return abridged(record.id, ID_COLUMN)
