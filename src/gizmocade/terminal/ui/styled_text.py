"""Styled text, and laying it out. Only ASCII is drawn, so every locale and font can show it."""

import textwrap
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from gizmocade.core.text import with_asides_whole
from gizmocade.terminal.ui.styles import FAINT, PLAIN

Span = tuple[str, str]  # style, text
Line = list[Span]
Block = list[Line]


def length(line: Line) -> int:
    return sum(len(text) for _style, text in line)


def width_of(block: Block) -> int:
    return max(map(length, block), default=0)


def plain(block: Block) -> str:
    return "\n".join("".join(text for _style, text in line).rstrip() for line in block)


def wrapped(text: str, width: int, style: str = PLAIN) -> Block:
    rows = textwrap.wrap(with_asides_whole(text, width), width, break_on_hyphens=False)
    return [[(style, row.replace("\N{NO-BREAK SPACE}", " "))] for row in rows]


def at_least(height: int, block: Block) -> Block:
    return block + [[]] * (height - len(block))


def padded(block: Block, width: int = 0) -> Block:
    """A solid rectangle at least this wide, so that centring moves all its lines alike."""
    width = max(width, width_of(block))
    return [[*line, (PLAIN, " " * (width - length(line)))] for line in block]


def beside(left: Block, right: Block, gap: int) -> Block:
    left = padded(at_least(len(right), left), width_of(left) + gap)
    return padded([[*a, *b] for a, b in zip_longest(left, right, fillvalue=())])


def framed(block: Block) -> Block:
    rule = "-" * (width_of(block) + 4)
    sides = [[(FAINT, "|  "), *line, (FAINT, "  |")] for line in padded(block)]
    return [[(FAINT, f".{rule}.")], *sides, [(FAINT, f"'{rule}'")]]


def centred(block: Block, width: int) -> Block:
    return [[(PLAIN, " " * ((width - length(line)) // 2)), *line] for line in block]


def flowed(pieces: Iterable[Line], width: int, gap: int = 2) -> Block:
    """Pieces side by side, on as many lines as they need."""
    block: Block = []
    for piece in pieces:
        if block and length(block[-1]) + gap + length(piece) <= width:
            block[-1] += [(PLAIN, " " * gap), *piece]
        else:
            block.append(list(piece))
    return block


def evenly_flowed(pieces: Sequence[Line], width: int) -> Block:
    """Pieces on as few lines as will hold them, evenly filled so that none is left alone."""
    block = flowed(pieces, width)
    while len(block) > 1 and len(narrower := flowed(pieces, width_of(block) - 1)) == len(block):
        if narrower == block:  # one piece is as wide as the block
            break
        block = narrower
    return block
