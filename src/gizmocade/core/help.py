"""What F1 says about a screen: a few sentences of its own, and the list of its key table."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gizmocade.core.controls import ARROW_STEPS, Control, PadButton

HELP = "Help"  # the meaning of its control
HELP_KEYS = "F1 Ctrl+/"
ALL_ARROWS = "Arrows"
MOST_KEYS = 2  # that are shown for one control

Pairs = Sequence[tuple[str, str]]


class HelpText(NamedTuple):
    """Keys are left to the key table, which knows the ones that work now."""

    title: str
    about: str  # what the screen is for, and how to play
    points: Pairs = ()  # each a word, and a sentence on it
    mouse: Pairs = ()  # each a gesture, and what it does
    pad: Pairs = ()  # likewise, for the buttons that the key table does not name


class HelpEntry(NamedTuple):
    """All the controls of a table that have one meaning."""

    meaning: str
    keys: list[str]
    buttons: list[PadButton]
    control: Control | None  # if there is just one, and it can be carried out now


MENU_MOUSE = (("Click", "Use a row"),)
BACK_PAD = (("(B)", "Back"),)
MENU_PAD = (("Stick", "Choose"), ("(A)", "Select"), *BACK_PAD)


def menu_help(title: str, about: str, points: Pairs = ()) -> HelpText:
    return HelpText(title, about, points, MENU_MOUSE, MENU_PAD)


def help_entries(controls: Iterable[Control]) -> list[HelpEntry]:
    """A key stands only by the control that gets it. Several of one meaning show a key each."""
    groups: dict[str, list[Control]] = {}
    taken: set[str] = set()
    for control in controls:
        keys = [name for name in control.keys.split() if name not in taken]
        taken.update(keys if control.enabled else ())
        if keys or control.button:
            groups.setdefault(control.meaning, []).append(control._replace(keys=" ".join(keys)))
    return [_entry_of(group) for group in groups.values()]


def _entry_of(group: list[Control]) -> HelpEntry:
    first = group[0]
    is_one = all(each.action == first.action for each in group)
    keys = [name for each in group for name in each.keys.split()[: None if is_one else 1]]
    keys = _with_arrows_joined(keys)
    if is_one:
        keys = [name for name in keys if name not in (f"Ctrl+{k}" for k in keys)][:MOST_KEYS]
    buttons = list(dict.fromkeys(each.button for each in group if each.button))
    usable = is_one and first.action and first.enabled
    return HelpEntry(first.meaning, keys, buttons, first if usable else None)


def _with_arrows_joined(keys: list[str]) -> list[str]:
    """All four with the same modifier become one name, such as "Shift+Arrows"."""

    def joined(name: str) -> str:
        held, plus, key = name.rpartition("+")
        is_one_of_four = key in ARROW_STEPS and all(held + plus + a in keys for a in ARROW_STEPS)
        return held + plus + ALL_ARROWS if is_one_of_four else name

    return list(dict.fromkeys(map(joined, keys)))
