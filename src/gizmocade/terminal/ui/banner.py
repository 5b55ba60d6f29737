"""A game's name, as large as there is room for."""

from collections.abc import Iterator
from functools import cache

import pyfiglet

from gizmocade.terminal.ui.styled_text import Block, beside, padded, width_of
from gizmocade.terminal.ui.styles import ACCENT, SUNSET

LARGE, SMALL = "slant", "smslant"
MARGIN = 2  # columns


def banners(name: str) -> Iterator[Block]:
    """From the largest down. Each is made only if it is asked for, as a font is slow to read."""
    yield figlet_banner(name, LARGE)
    yield figlet_banner(name, SMALL)
    yield plain_banner(name)


def plain_banner(name: str) -> Block:
    return [[(ACCENT, name.upper())]]


@cache
def figlet_banner(name: str, font: str) -> Block:
    rows = str(pyfiglet.figlet_format(name, font=font, width=200)).rstrip().split("\n")
    band = len(rows[0]) // len(SUNSET) + 1
    letters = [
        [(f"{hue} bold", row[n * band : (n + 1) * band]) for n, hue in enumerate(SUNSET)]
        for row in rows
    ]
    return padded(beside([], letters, MARGIN), width_of(letters) + 2 * MARGIN)
