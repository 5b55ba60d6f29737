"""Keys as a terminal reads and shows them, for the key tables of `core.controls`."""

from collections.abc import Iterable

from gizmocade.core.controls import Control, hints_for, shown_keys
from gizmocade.terminal.ui.alphabets import latin_letter
from gizmocade.terminal.ui.styled_text import Block, evenly_flowed
from gizmocade.terminal.ui.styles import ACCENT, PLAIN

ARROW_LETTERS = dict(zip("AWSDHKJL", ("Left", "Up", "Down", "Right") * 2, strict=True))
ALL_ARROWS = {"Left Up Down Right": "Arrows/WASD/HJKL"}


def names_of(key: str) -> list[str]:
    """What a key table may call a character or a named key, the most exact first.

    A terminal is not told where a key is, so "@W" is whichever key types W, or the letter
    of another alphabet that shares its key.
    """
    key = latin_letter(key)
    name = "Space" if key == " " else key.upper() if len(key) == 1 else key
    return [name, f"@{name}", ARROW_LETTERS.get(name, name)]


def key_bar(controls: Iterable[Control], width: int) -> Block:
    hints = hints_for(controls, lambda control: " ".join(shown_keys(control)).replace("@", ""))
    pieces = [
        [(ACCENT, ALL_ARROWS.get(keys, keys.replace(" ", "/"))), (PLAIN, f" {meaning.lower()}")]
        for keys, meaning, _action in hints
    ]
    return evenly_flowed(pieces, width)
