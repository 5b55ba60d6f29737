"""Boards drawn as text: . empty, @ the player, ^ > v < arrows, 1 2 3 a star's lives."""

from gizmocade.arrows import Arrow, Board, Grid, Move, Puzzle, Rules, Star, best_move, play
from gizmocade.arrows.rules.grid import HEADINGS
from gizmocade.arrows.rules.turn import Turn
from gizmocade.arrows.session.record import MOVES_BY_LETTER

ARROWS = "^>v<"


def board_of(picture):
    rows = picture.split()
    cells = "".join(rows)

    def where(mark):
        return sum(1 << cell for cell, each in enumerate(cells) if each == mark)

    arrows, stars = tuple(map(where, ARROWS)), tuple(map(where, "123"))
    return Board(Grid(len(rows[0]), len(rows)), cells.index("@"), arrows, stars)


def picture_of(board):
    def mark(pawn):
        if isinstance(pawn, Arrow):
            return ARROWS[HEADINGS.index(pawn.heading)]
        return str(pawn.life) if isinstance(pawn, Star) else "@" if pawn else "."

    return " ".join("".join(map(mark, row)) for row in board.rows)


def after(board, move=Move.STAY, seed="test"):
    return play(Puzzle(Rules(board.grid), seed), board, Move(move))


def after_without_newcomer(board, move=Move.STAY):
    result = after(board, move)
    newcomer = Turn(board, result).newcomer
    gone = 1 << newcomer.cell if newcomer else 0
    return result._replace(arrow_cells=tuple(cells & ~gone for cells in result.arrow_cells))


def check_strip(strip, *moves):
    """Play the leftmost picture, and compare each turn with the next picture to its right."""
    rows = (line.split() for line in strip.strip().split("\n"))
    first, *later = (" ".join(column) for column in zip(*rows, strict=True))
    board = board_of(first)
    for move, expected in zip(moves or ["stay"] * len(later), later, strict=True):
        board = after_without_newcomer(board, move)
        assert picture_of(board) == expected
    return board


def play_safely(attempt, moves):
    for _ in range(moves):
        attempt.move(best_move(attempt.board))


def play_to_death(attempt):
    while not attempt.board.over:
        attempt.move(Move.STAY)


def play_letters(attempt, letters):
    for letter in letters:
        assert attempt.move(MOVES_BY_LETTER[letter])
