"""Why a hint's move is the one to make, in words."""

from gizmocade.arrows.levels.solver import NEVER, Positions
from gizmocade.arrows.rules.board import Board
from gizmocade.arrows.rules.forecast import forecast
from gizmocade.arrows.rules.grid import Move, members
from gizmocade.arrows.rules.level import Goal
from gizmocade.arrows.rules.moves import STAR_POINTS
from gizmocade.arrows.rules.puzzle import Spin
from gizmocade.arrows.solver.hint import DEPTH
from gizmocade.core.text import counted, listed

STAR_HORIZON = 3  # moves ahead, in which a burst is worth telling of


def dodging_reason(board: Board, spin: Spin, move: Move) -> str:
    """For a game whose new arrows are not known."""
    if len(board.safe_moves) == 1:
        return "No other move is safe."
    if board.starred >> board.moves[move] & 1:
        return f"It takes a star, for {STAR_POINTS} points."
    if spin == Spin.CLOCKWISE:
        future = list(forecast(board, None, DEPTH))
        if reason := _trap_avoided(board, future, move) or _star_approached(board, future, move):
            return reason
    return "It keeps the most ways open, whichever arrows appear."


def level_reason(positions: Positions) -> str:
    """What the first move of a shortest solution sets up, and how all the others stand."""
    purpose, ways, best = _next_success(positions), positions.ways[0], positions.solution()[0]
    others = [move for move, to in ways.items() if move != best and positions.needed[to] < NEVER]
    if len(ways) == 1:
        return f"{purpose} No other move is safe."
    if not others:
        return f"{purpose} All else loses."
    if not (losing := [move for move in positions.boards[0].moves if move not in (best, *others)]):
        return f"{purpose} No move loses yet."
    return f"{purpose} Only {listed(losing)} {'lose' if losing[1:] else 'loses'}."


def _when_and_where(board: Board, cell: int, moves: int) -> str:
    x, y = board.grid.place(cell)
    return f"row {y + 1}, column {x + 1}, in {counted(moves, 'move')}"


def _trap_avoided(board: Board, future: list[Board], chosen: Move) -> str:
    traps = {move: _trapped_in(board, future, move) for move in board.safe_moves}
    if traps[chosen]:
        return "Every way looks like a trap, and only a new arrow can change that."
    if not (found := {move: moves for move, moves in traps.items() if moves}):
        return ""
    what = "is a trap" if len(found) == 1 else "are traps"
    return f"{listed(list(found)).capitalize()} {what}: a hit within {max(found.values())} moves."


def _trapped_in(board: Board, future: list[Board], move: Move) -> int | None:
    """The move on which every way on from this one is hit."""
    cells = 1 << board.moves[move]
    for moves, later in enumerate(future[:-1], 2):
        reach = 0
        for cell in members(cells):
            reach |= board.grid.reach[cell]
        if not (cells := reach & ~later.danger):
            return moves
    return None


def _star_approached(board: Board, future: list[Board], move: Move) -> str:
    steps, here, there = board.grid.steps, board.player_cell, board.moves[move]
    for star in board.stars:
        if steps(there, star.cell) < min(star.life, steps(here, star.cell)):
            return f"It brings a star within reach, for {STAR_POINTS} points."
    for moves, later in enumerate(future[:STAR_HORIZON], 1):
        for cell in members(later.star_cells[-1]):
            if steps(there, cell) < min(moves + len(later.star_cells), max(2, steps(here, cell))):
                return f"It is on the way to a star due at {_when_and_where(board, cell, moves)}."
    return ""


def _next_success(positions: Positions) -> str:
    level, number, start = positions.level, 0, positions.boards[0]
    crossing = ""  # of the first cell on the way that is deadly now
    for moves, move in enumerate(positions.solution(), 1):
        before, number = positions.boards[number], positions.ways[number][move]
        after = positions.boards[number]
        cell = after.player_cell
        due = any((a.round, a.cell) == (before.round, cell) for a in level.arrivals)
        if moves > 1 and after.flags != before.flags and start.flags.bit_count() == 1:
            return crossing or f"The flag is then {counted(moves - 1, 'move')} away."
        if not crossing and start.danger >> cell & 1:
            crossing = f"It lets you cross {_when_and_where(after, cell, moves)}."
        for done, now, later in (
            (after.stars_wanted < before.stars_wanted, "takes a star", "a star"),
            (after.flags != before.flags, "reaches a flag", "the flag"),
            (due, "blocks the arrow due there", "blocking the arrow"),
        ):
            if done:
                place = _when_and_where(after, cell, moves)
                return f"It {now}." if moves == 1 else f"It sets up {later} at {place}."
    if level.goal is Goal.CLEAR:
        return "Now just dodge until the last arrows meet."
    return "It keeps a way open to the end."
