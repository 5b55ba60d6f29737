"""The game for programs and scripts: a move a line in, a board or a JSON state out."""

import io
import json
import sys
from collections.abc import Iterator

from gizmocade.arrows import Arrow, Board, Ending, Move, Puzzle, messages
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.arrows.rules.grid import members
from gizmocade.arrows.rules.level import ArrowsLevel
from gizmocade.arrows.session.state import Session
from gizmocade.core.errors import GizmocadeError
from gizmocade.terminal.arrows.picture import SNUG, draw_board
from gizmocade.terminal.ui.styled_text import plain

LONGEST_LINE = 1000  # characters; the rest of a longer line is skipped


def play_piped(puzzle: Puzzle, pawn: str, *, as_json: bool) -> None:
    """Play until the game or the input ends."""

    def show(board: Board) -> None:
        text = json.dumps(_state_of(puzzle, board)) if as_json else _plain(puzzle, board, pawn)
        print(text, flush=True)

    session = Session.start(puzzle)
    if not as_json:
        print(f"{messages.TITLE} {puzzle.id}")
        if puzzle.level:
            print(messages.goal(puzzle.level))
    show(session.board)
    for number, word in enumerate(_input_lines(), 1):
        if word == "quit":
            return
        try:
            session.step([_move_named(word)])
        except GizmocadeError as error:
            if as_json:  # even for a blank line: a program may be waiting for an answer
                print(json.dumps({"error": str(error)}), flush=True)
            elif word:
                print(f"line {number}: {error}", file=sys.stderr)
            continue
        show(session.board)
        if session.over:
            return


def _state_of(puzzle: Puzzle, board: Board) -> dict[str, object]:
    return {
        "round": board.round,
        "score": board.score,
        "over": board.over,
        "size": [board.grid.width, board.grid.height],
        "player": [board.player.x, board.player.y],
        "arrows": _arrows(board.arrows),
        "stars": [{"x": star.x, "y": star.y, "life": star.life} for star in board.stars],
        "hit_by": _arrows(board.hit_by),
        "id": puzzle.id,
        **(_level_state(puzzle.level, board) if puzzle.level else {}),
    }


def _level_state(level: ArrowsLevel, board: Board) -> dict[str, object]:
    place = board.grid.place
    return {
        "solved": board.ending is Ending.SOLVED,
        "goal": level.goal,
        "moves_left": level.moves_left(board),
        "stars_wanted": board.stars_wanted,
        "flags": [place(cell) for cell in members(board.flags)],
        "arrivals": [
            {"x": place(cell)[0], "y": place(cell)[1], "heading": heading, "in": moves}
            for cell, (moves, heading) in BoardScene(board, level).countdowns.items()
        ],
    }


def _arrows(arrows: list[Arrow]) -> list[dict[str, object]]:
    return [{"x": arrow.x, "y": arrow.y, "heading": arrow.heading} for arrow in arrows]


def _plain(puzzle: Puzzle, board: Board, pawn: str) -> str:
    figures = "  ".join(map(" ".join, messages.figures(puzzle, board).items()))
    ending = f"\n{messages.headline(board)}. {messages.cause(board)}" if board.over else ""
    return f"\n{figures}\n{plain(draw_board(BoardScene(board, puzzle.level), pawn, SNUG))}{ending}"


def _move_named(word: str) -> Move:
    try:
        return Move(word)
    except ValueError:
        found = repr(word[:40]) if word else "a blank line"
        message = f"{found} is not a move: use up, down, left, right, stay or quit"
        raise GizmocadeError(message) from None


def _input_lines() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    while sys.stdin and (line := sys.stdin.readline(LONGEST_LINE)):
        yield line.strip().lower()
        while line and not line.endswith("\n"):
            line = sys.stdin.readline(LONGEST_LINE)
