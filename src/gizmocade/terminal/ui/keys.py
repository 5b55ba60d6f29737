"""Keys as a terminal reads and shows them, for the key tables of `core.controls`."""

from collections.abc import Sequence

from gizmocade.core.controls import Control, hints_for, shown_keys
from gizmocade.core.help import HELP
from gizmocade.terminal.ui.alphabets import latin_letter
from gizmocade.terminal.ui.styled_text import Block, evenly_flowed
from gizmocade.terminal.ui.styles import ACCENT, PLAIN

ROOMY = 60  # columns
ARROW_LETTERS = dict(zip("AWSDHKJL", ("Left", "Up", "Down", "Right") * 2, strict=True))
ARROWS_LABEL = "Arrows/WASD/HJKL"
JOINED = {"Left Up Down Right": ARROWS_LABEL}


def names_of(key: str) -> list[str]:
    """What a key table may call a character or a named key, the most exact first.

    A terminal is not told where a key is, so "@W" is whichever key types W, or the letter
    of another alphabet that shares its key.
    """
    key = latin_letter(key)
    name = "Space" if key == " " else key.upper() if len(key) == 1 else key
    return [name, f"@{name}", ARROW_LETTERS.get(name, name)]


def key_bar(controls: Sequence[Control], width: int) -> Block:
    """In a narrow terminal, help gets no line of its own: it takes Quit's place, or is left out."""
    if width >= ROOMY:
        return _bar_of(controls, width)
    least = _bar_of([c for c in controls if c.meaning != HELP], width)
    fuller = (_bar_of(each, width) for each in (controls, [c for c in controls if c.keys != "Q"]))
    return next((bar for bar in fuller if len(bar) <= len(least)), least)


def _bar_of(controls: Sequence[Control], width: int) -> Block:
    hints = hints_for(controls, lambda control: " ".join(shown_keys(control)).replace("@", ""))
    pieces = [
        [(ACCENT, JOINED.get(keys, keys.replace(" ", "/"))), (PLAIN, f" {meaning.lower()}")]
        for keys, meaning, _action in hints
    ]
    return evenly_flowed(pieces, width)
