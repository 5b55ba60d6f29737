"""The game's name, as large as there is room for."""

from functools import cache

import pyfiglet

from gizmocade.arrows.messages import TITLE
from gizmocade.terminal import ink

LARGE, SMALL = "slant", "smslant"
MARGIN = 2  # columns
PLAIN: ink.Block = [[(ink.ACCENT, TITLE.upper())]]


@cache
def figlet(font: str) -> ink.Block:
    rows = str(pyfiglet.figlet_format(TITLE, font=font, width=200)).rstrip().split("\n")
    band = len(rows[0]) // len(ink.SUNSET) + 1
    letters = ink.padded(
        [
            [(f"{hue} bold", row[n * band : (n + 1) * band]) for n, hue in enumerate(ink.SUNSET)]
            for row in rows
        ]
    )
    return ink.padded(ink.beside([], letters, MARGIN), ink.width_of(letters) + 2 * MARGIN)
