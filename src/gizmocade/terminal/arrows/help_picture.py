"""The pictures in the help, which show how arrows move."""

from gizmocade.arrows import lesson
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.terminal.arrows.picture import TIGHT, draw_board
from gizmocade.terminal.ui.styled_text import Block, beside, width_of, wrapped
from gizmocade.terminal.ui.styles import FAINT

WIDE = 60  # enough for words between the pictures
THEN: Block = [[], [(FAINT, "then")]]


def lesson_picture(pawn: str, width: int) -> Block:
    block = wrapped(f"You are {pawn}", width, FAINT)
    for example in (lesson.CIRCLING, lesson.BURST):
        block += [*wrapped(example.caption, width), *_strip(example, pawn, width)]
    return block


def _strip(example: lesson.Example, pawn: str, width: int) -> Block:
    """As many of an example's pictures as fit, side by side."""
    strip, *later = (draw_board(BoardScene(board), pawn, TIGHT) for board in example.boards)
    for picture in later:
        longer = (
            beside(beside(strip, THEN, 2), picture, 2)
            if width >= WIDE
            else beside(strip, picture, 1)
        )
        strip = longer if width_of(longer) <= width else strip
    return strip
