"""The game's name, as large as there is room for."""

from functools import cache

import pyfiglet

from gizmocade.arrows.messages import TITLE
from gizmocade.terminal.ui import styled_text

LARGE, SMALL = "slant", "smslant"
MARGIN = 2  # columns
PLAIN: styled_text.Block = [[(styled_text.ACCENT, TITLE.upper())]]


@cache
def figlet(font: str) -> styled_text.Block:
    rows = str(pyfiglet.figlet_format(TITLE, font=font, width=200)).rstrip().split("\n")
    band = len(rows[0]) // len(styled_text.SUNSET) + 1
    letters = styled_text.padded(
        [
            [
                (f"{hue} bold", row[n * band : (n + 1) * band])
                for n, hue in enumerate(styled_text.SUNSET)
            ]
            for row in rows
        ]
    )
    return styled_text.padded(
        styled_text.beside([], letters, MARGIN), styled_text.width_of(letters) + 2 * MARGIN
    )
