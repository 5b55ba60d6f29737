"""What both front ends say about a game. All of it is ASCII."""

from datetime import datetime
from typing import TYPE_CHECKING

from gizmocade.arrows.ids import GRADED, is_level_id
from gizmocade.arrows.levels.grading import rating
from gizmocade.arrows.levels.numbered import idea_of, number_of
from gizmocade.arrows.rules.board import Board, Ending
from gizmocade.arrows.rules.grid import Move
from gizmocade.arrows.rules.level import ArrowsLevel, Goal
from gizmocade.arrows.rules.puzzle import DAILY_ROUNDS, Puzzle
from gizmocade.arrows.solver.daily import PAR, daily
from gizmocade.core import pitches
from gizmocade.core.text import abridged, counted, listed, printable, sentence

if TYPE_CHECKING:  # these import the store, which a piped game does not use
    from gizmocade.arrows.session.attempt import Attempt
    from gizmocade.arrows.session.record import Record
    from gizmocade.arrows.session.scores import Ranking

TITLE = "Dancing Arrows"
PITCH = pitches.ARROWS
DAILY_PITCH = f"{DAILY_ROUNDS} new rounds a day"
CAME_FROM = {Move.UP: "below", Move.RIGHT: "the left", Move.DOWN: "above", Move.LEFT: "the right"}
HEADLINES: dict[Ending | None, str] = {
    Ending.HIT: "Game over",
    Ending.SURVIVED: "You survived",
    Ending.SOLVED: "Solved",
    Ending.OUT_OF_MOVES: "Out of moves",
}
FLAGS = {1: "the flag", 2: "both flags"}
ID_COLUMN = 28


def rules_name(rules: str) -> str:
    """A ranking's rules, or the start of an ID, as people would say it."""
    name = rules.replace("daily:", "Daily ").replace("level:", "Level ").partition(":")[0]
    if name.startswith(GRADED):
        name = f"{name.removeprefix(GRADED).capitalize()} puzzle"
    return printable(name.replace("-corner", ", corner start").replace("-random", ", random turns"))


def ranking_name(ranking: "Ranking") -> str:
    return rules_name(ranking.rules) + (", helped" if ranking.helped else "")


def game_name(attempt: "Attempt", *, brief: bool = False) -> str:
    """In brief, a level loses its grade, and its idea if it must say that it is hinted."""
    if not attempt.puzzle.level:
        return ranking_name(attempt.ranking)
    name = level_name(attempt.puzzle)
    if attempt.helped:
        return f"{rules_name(attempt.puzzle.id) if brief else name}, hinted"
    return name.partition(",")[0] if brief else name


def replay_name(record: "Record") -> str:
    name = rules_name(record.id) if record.id.startswith(("level:", "daily:")) else short_id(record)
    return f"{'Par for' if record.attempt == PAR else 'Replay of'} {name}"


def level_name(puzzle: Puzzle) -> str:
    name = rules_name(puzzle.id)
    if idea := idea_of(puzzle):
        return f"{name}: {idea.name}"
    return f"{name}, {rating(puzzle.level).grade}" if puzzle.level and number_of(puzzle) else name


def goal(level: ArrowsLevel) -> str:
    moves, stars = counted(level.moves, "move"), level.start.stars_wanted
    if level.goal is Goal.SURVIVE:
        return f"Survive {moves}."
    if level.goal is Goal.CLEAR:
        return f"Clear away every arrow within {moves}."
    tasks = [f"take {'a star' if stars == 1 else f'{stars} stars'}"] if stars else []
    if flags := level.start.flags.bit_count():
        tasks.append(f"reach {FLAGS.get(flags, f'all {flags} flags')}")
    return sentence(f"{listed(tasks)} within {moves}.")


def summary(record: "Record") -> str:
    if is_level_id(record.id):
        return f"{rules_name(record.id)}, {counted(record.position, 'move')} made"
    return f"{rules_name(record.id)}, round {record.round:,}, {counted(record.score, 'point')}"


def when(time: float) -> str:
    return f"{datetime.fromtimestamp(time):%Y-%m-%d %H:%M:%S}"


def figures(puzzle: Puzzle, board: Board) -> dict[str, str]:
    """The numbers that are always on show."""
    if puzzle.level:
        return _level_figures(puzzle.level, board)
    limit = f"/{puzzle.last_round}" if puzzle.last_round else ""
    shown = {
        "Round": f"{puzzle.round_shown(board.round):,}{limit}",
        "Score": f"{board.score:,}",
        "Arrows": str(board.arrow_count),
    }
    return {**shown, "Par": str(daily(puzzle.day).par)} if puzzle.day else shown


def _level_figures(level: ArrowsLevel, board: Board) -> dict[str, str]:
    start, shown = level.start, {"Moves left": str(level.moves_left(board))}
    for name, wanted, left in (
        ("Stars", start.stars_wanted, board.stars_wanted),
        ("Flags", start.flags.bit_count(), board.flags.bit_count()),
    ):
        if wanted:
            shown[name] = f"{wanted - left}/{wanted}"
    return shown | ({"Arrows": str(board.arrow_count)} if level.goal is Goal.CLEAR else {})


def best_figure(attempt: "Attempt") -> dict[str, str]:
    return {} if attempt.puzzle.level and not attempt.best else {"Best": f"{attempt.best:,}"}


def place(move: int, moves: int) -> str:
    """Where a replay stands."""
    return f"Move {move:,} of {moves:,}"


def headline(board: Board) -> str:
    return HEADLINES.get(board.ending, "")


def cause(board: Board) -> str:
    """How a finished game ended."""
    if board.ending is Ending.SURVIVED:
        return f"You danced all {board.round - 1} rounds."
    if board.ending is Ending.SOLVED:
        return f"You did it in {counted(board.round - 1, 'move')}."
    if board.ending is Ending.OUT_OF_MOVES:
        return f"The goal was not met within {counted(board.round - 1, 'move')}."
    first, *others = arrows = board.hit_by
    if first.cell == board.player_cell:
        return "You stepped onto an arrow."
    sides = listed(CAME_FROM[arrow.heading] for arrow in arrows)
    return f"{'Arrows' if others else 'An arrow'} hit you from {sides}."


def short_id(record: "Record") -> str:
    """The ID, cut to fit a column."""
    return abridged(record.id, ID_COLUMN)
