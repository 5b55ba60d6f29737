"""What keys and gamepad buttons are called on the screen, for this user's keyboard and system."""

import sys

from gizmocade.core.controls import Control, PadButton, shown_keys
from gizmocade.desktop.input.layout import label_of

_PAD_LABELS = {
    PadButton.LEFT_SHOULDER: "LB",
    PadButton.RIGHT_SHOULDER: "RB",
    PadButton.LEFT_STICK: "L3",
    PadButton.RIGHT_STICK: "R3",
    PadButton.UP: "↑",
    PadButton.DOWN: "↓",
    PadButton.LEFT: "←",
    PadButton.RIGHT: "→",
}
_PAD_DIRECTIONS = {PadButton.UP, PadButton.DOWN, PadButton.LEFT, PadButton.RIGHT}


def key_label(name: str) -> str:
    """A key of a key table as the user knows it. Every mention of a key goes through this."""
    if name.startswith("@") and name[1:]:
        return label_of(name[1:])
    if sys.platform == "darwin":  # where Qt calls the Command key Ctrl
        name = name.replace("Ctrl+Shift+", "⇧⌘").replace("Ctrl+", "⌘")
    return name if len(name) == 1 else label_of(name)


def caps_of(control: Control, *, with_pad: bool) -> str:
    """The caps of a control's hint, split by spaces."""
    caps = [key_label(name).replace(" ", "\N{NO-BREAK SPACE}") for name in shown_keys(control)]
    if with_pad and control.button and control.button not in _PAD_DIRECTIONS:
        caps.append(button_label(control.button))
    return " ".join(caps)


def button_label(button: PadButton) -> str:
    return f"({_PAD_LABELS.get(button, button.name.capitalize())})"
