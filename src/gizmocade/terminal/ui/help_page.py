"""Laying out the help of any screen, from its `help_text` and its key table."""

from collections.abc import Iterable

from gizmocade.core.controls import Control
from gizmocade.core.help import ALL_ARROWS, HelpText, Pairs, help_entries
from gizmocade.terminal.ui.keys import ARROWS_LABEL
from gizmocade.terminal.ui.styled_text import Block, beside, padded, wrapped
from gizmocade.terminal.ui.styles import ACCENT, BOLD

WIDEST = 76


def help_page(text: HelpText, picture: Block, controls: Iterable[Control], width: int) -> Block:
    keys = [(_caps(entry.keys), entry.meaning) for entry in help_entries(controls)]
    parts = (
        [[(BOLD, text.title.upper())], *wrapped(text.about, width)],
        picture,
        _table(text.points, width),
        [[(BOLD, "KEYS")], *_table([pair for pair in keys if pair[0]], width)],
    )
    return padded([line for part in parts if part for line in (*part, [])][:-1])


def _caps(keys: list[str]) -> str:
    """A terminal is not told of the window's shortcuts with Ctrl."""
    names = (name.removeprefix("@") for name in keys if not name.startswith("Ctrl+"))
    return " ".join(names).replace(ALL_ARROWS, ARROWS_LABEL.replace("/", " "))


def _table(pairs: Pairs, width: int) -> Block:
    left = min(max((len(name) for name, _ in pairs), default=0), width // 3)
    block: Block = []
    for name, words in pairs:
        block += beside(
            padded(wrapped(name, left, ACCENT), left), wrapped(words, width - left - 2), 2
        )
    return block
