"""A board as text."""

from typing import NamedTuple

from gizmocade.arrows import Arrow, Pawn, Star
from gizmocade.arrows.interface.play.scene import ArrivalCountdown, BoardScene
from gizmocade.arrows.rules.grid import GLYPHS
from gizmocade.terminal.ui import styles
from gizmocade.terminal.ui.styled_text import Block, Line, Span, padded

LOOKALIKES = (*GLYPHS.values(), "*", " ", "F")
HINTED = f"{styles.GOOD} reverse"


class Spacing(NamedTuple):
    columns: int  # between cells
    rows: int


class Sides(NamedTuple):
    """A mark on a cell, which leaves its middle to whatever stands there."""

    style: str
    left: str
    middle: str  # if nothing does
    right: str


ROOMY, SNUG, TIGHT = Spacing(2, 1), Spacing(1, 0), Spacing(0, 0)


def draw_board(scene: BoardScene, pawn: str, spacing: Spacing) -> Block:
    board, countdowns = scene.board, scene.countdowns
    culprits = {arrow.cell: arrow for arrow in board.hit_by}
    rows = board.rows
    if scene.foreseen:  # the player will have gone, and must hide nothing
        for each in (*board.stars, *board.arrows):
            rows[each.y][each.x] = each
    block: Block = []
    for y, row in enumerate(rows):
        line: Line = []
        for x, thing in enumerate(row):
            cell = board.grid.cell(x, y)
            if culprit := culprits.get(cell):
                line.append((styles.CULPRIT, _culprit(culprit, pawn, cell == board.player_cell)))
            elif scene.foreseen and cell == board.player_cell and isinstance(thing, Arrow | Star):
                line.append(_shared_cell(thing, pawn, struck=scene.struck))
            else:
                look = _look(thing, pawn, faint_player=scene.foreseen)
                line += _cell(thing, look, _sides(scene, cell, countdowns.get(cell), thing))
            line.append((styles.PLAIN, " " * spacing.columns))
        block += [[]] * (spacing.rows if y else 0) + [line[:-1]]
    return padded(block)


def _sides(
    scene: BoardScene, cell: int, countdown: ArrivalCountdown | None, thing: Pawn | None
) -> Sides | None:
    """A level's own marks are never hidden: help then goes in the middle."""
    board, sides = scene.board, None
    if scene.hint and board.moves[scene.hint] == cell:
        sides = Sides(HINTED, "{", " ", "}")
    elif scene.deadly >> cell & 1:
        sides = Sides(styles.DEADLY, "!", " ", "!")
    if countdown:
        due = Sides(styles.ARRIVAL, str(countdown.moves), ":", GLYPHS[countdown.heading])
        return due._replace(style=sides.style, middle=sides.left) if sides else due
    if board.flags >> cell & 1:
        if thing:
            return Sides(sides.style if sides else styles.GOOD, "F", " ", "F")
        return (sides or Sides(styles.GOOD, "[", " ", "]"))._replace(middle="F")
    return sides


def _cell(thing: Pawn | None, look: Span, sides: Sides | None) -> Line:
    if not sides:
        return [look]
    (style, text), (mark, left, middle, right) = look, sides
    if isinstance(thing, Star):  # it needs two columns
        return [(mark, left), (style, text[:2])]
    return [(mark, left), (style, text[1]) if thing else (mark, middle), (mark, right)]


def _look(thing: Pawn | None, pawn: str, *, faint_player: bool) -> Span:
    match thing:
        case None:
            return styles.FAINT, "[ ]"
        case Arrow(heading=heading):
            return styles.ARROW, f"[{GLYPHS[heading]}]"
        case Star(life=life):
            return styles.STAR, f"*{life}*"
    style = styles.FAINT if faint_player else styles.PLAYER
    return style, f"({pawn})" if pawn in LOOKALIKES else f"[{pawn}]"


def _culprit(arrow: Arrow, pawn: str, underfoot: bool) -> str:
    glyph = GLYPHS[arrow.heading]
    return f"{pawn}{glyph}#" if underfoot else f"#{glyph}#"


def _shared_cell(thing: Arrow | Star, pawn: str, *, struck: bool) -> Span:
    """The player's, when a preview puts something else in it too."""
    glyph = GLYPHS[thing.heading] if isinstance(thing, Arrow) else "*"
    return (styles.CULPRIT, f"{pawn}{glyph}#") if struck else (styles.FAINT, f"{pawn}{glyph}]")
