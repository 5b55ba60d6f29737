"""A board as text."""

from typing import NamedTuple

from gizmocade.arrows import Arrow, Board, Move, Pawn, Star
from gizmocade.arrows.grid import Cells
from gizmocade.terminal import ink

GLYPHS = {Move.UP: "^", Move.RIGHT: ">", Move.DOWN: "v", Move.LEFT: "<"}
STAR = "*"
LOOKALIKES = (*GLYPHS.values(), STAR, " ")


class Marks(NamedTuple):
    deadly: Cells = 0
    hinted: int | None = None  # a cell


NO_MARKS = Marks()


class Spacing(NamedTuple):
    columns: int  # between cells
    rows: int


ROOMY, SNUG, TIGHT = Spacing(2, 1), Spacing(1, 0), Spacing(0, 0)


def draw_board(board: Board, pawn: str, spacing: Spacing, marks: Marks = NO_MARKS) -> ink.Block:
    culprits = {arrow.cell: arrow for arrow in board.hit_by}
    block: ink.Block = []
    for y, row in enumerate(board.rows):
        line: ink.Line = []
        for x, thing in enumerate(row):
            cell = board.grid.cell(x, y)
            if culprit := culprits.get(cell):
                line.append((ink.CULPRIT, _culprit(culprit, pawn, cell == board.player_cell)))
            else:
                line += _cell(thing, pawn, _brackets(cell, marks))
            line.append((ink.PLAIN, " " * spacing.columns))
        block += [[]] * (spacing.rows if y else 0) + [line[:-1]]
    return ink.padded(block)


def _brackets(cell: int, marks: Marks) -> ink.Span:
    if cell == marks.hinted:
        return f"{ink.GOOD} reverse", "{}"
    return (ink.DEADLY, "!!") if marks.deadly >> cell & 1 else (ink.FAINT, "[]")


def _cell(thing: Pawn | None, pawn: str, brackets: ink.Span) -> ink.Line:
    style, pair = brackets
    left, right = pair[0], pair[1]
    match thing:
        case None:
            return [(style, f"{left} {right}")]
        case Arrow(heading=heading):
            return [(style, left), (ink.ARROW, GLYPHS[heading]), (style, right)]
        case Star(life=life):
            return [(style, left), (ink.STAR, f"{STAR}{life}")]
    if left != "[":
        return [(style, left), (ink.PLAYER, pawn), (style, right)]
    return [(ink.PLAYER, f"({pawn})" if pawn in LOOKALIKES else f"[{pawn}]")]


def _culprit(arrow: Arrow, pawn: str, underfoot: bool) -> str:
    glyph = GLYPHS[arrow.heading]
    return f"{pawn}{glyph}#" if underfoot else f"#{glyph}#"
