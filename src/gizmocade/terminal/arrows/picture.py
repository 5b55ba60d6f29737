"""A board as text."""

from typing import NamedTuple

from gizmocade.arrows import Arrow, Board, Move, Pawn, Star
from gizmocade.arrows.rules.grid import Cells
from gizmocade.terminal.ui.styled_text import Block, Line, Span, padded
from gizmocade.terminal.ui.styles import ARROW, CULPRIT, DEADLY, FAINT, GOOD, PLAIN, PLAYER, STAR

GLYPHS = {Move.UP: "^", Move.RIGHT: ">", Move.DOWN: "v", Move.LEFT: "<"}
LOOKALIKES = (*GLYPHS.values(), "*", " ")


class Marks(NamedTuple):
    deadly: Cells = 0
    hinted: int | None = None  # a cell


NO_MARKS = Marks()


class Spacing(NamedTuple):
    columns: int  # between cells
    rows: int


ROOMY, SNUG, TIGHT = Spacing(2, 1), Spacing(1, 0), Spacing(0, 0)


def draw_board(board: Board, pawn: str, spacing: Spacing, marks: Marks = NO_MARKS) -> Block:
    culprits = {arrow.cell: arrow for arrow in board.hit_by}
    block: Block = []
    for y, row in enumerate(board.rows):
        line: Line = []
        for x, thing in enumerate(row):
            cell = board.grid.cell(x, y)
            if culprit := culprits.get(cell):
                line.append((CULPRIT, _culprit(culprit, pawn, cell == board.player_cell)))
            else:
                line += _cell(thing, pawn, cell, marks)
            line.append((PLAIN, " " * spacing.columns))
        block += [[]] * (spacing.rows if y else 0) + [line[:-1]]
    return padded(block)


def _cell(thing: Pawn | None, pawn: str, cell: int, marks: Marks) -> Line:
    style, text = _look(thing, pawn)
    if cell == marks.hinted:
        mark, left, right = f"{GOOD} reverse", "{", "}"
    elif marks.deadly >> cell & 1:
        mark, left, right = DEADLY, "!", "!"
    else:
        return [(style, text)]
    if isinstance(thing, Star):  # it needs two columns
        return [(mark, left), (style, text[:2])]
    return [(mark, left), (style if thing else mark, text[1]), (mark, right)]


def _look(thing: Pawn | None, pawn: str) -> Span:
    match thing:
        case None:
            return FAINT, "[ ]"
        case Arrow(heading=heading):
            return ARROW, f"[{GLYPHS[heading]}]"
        case Star(life=life):
            return STAR, f"*{life}*"
    return PLAYER, f"({pawn})" if pawn in LOOKALIKES else f"[{pawn}]"


def _culprit(arrow: Arrow, pawn: str, underfoot: bool) -> str:
    glyph = GLYPHS[arrow.heading]
    return f"{pawn}{glyph}#" if underfoot else f"#{glyph}#"
