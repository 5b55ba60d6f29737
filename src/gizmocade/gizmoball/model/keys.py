"""Keys, which board files give by their Java AWT codes."""

KEY_NAMES: dict[int, str] = {
    8: "Backspace",
    9: "Tab",
    10: "Enter",
    16: "Shift",
    17: "Ctrl",
    18: "Alt",
    19: "Pause",
    20: "CapsLock",
    27: "Escape",
    32: "Space",
    33: "PageUp",
    34: "PageDown",
    35: "End",
    36: "Home",
    37: "Left",
    38: "Up",
    39: "Right",
    40: "Down",
    106: "Multiply",
    107: "Add",
    109: "Subtract",
    110: "Decimal",
    111: "Divide",
    127: "Delete",
    144: "NumLock",
    145: "ScrollLock",
    155: "Insert",
    157: "Meta",
    192: "`",
    222: "'",
    **{ord(char): char for char in "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,-./;=[\\]"},
    **{96 + digit: f"NumPad{digit}" for digit in range(10)},
    **{111 + number: f"F{number}" for number in range(1, 13)},
}

# Java's own names for them, and what people call them.
_OTHER_NAMES = {
    "return": 10,
    "control": 17,
    "esc": 27,
    "spacebar": 32,
    "comma": 44,
    "minus": 45,
    "period": 46,
    "slash": 47,
    "semicolon": 59,
    "equals": 61,
    "openbracket": 91,
    "backslash": 92,
    "closebracket": 93,
    "del": 127,
    "backquote": 192,
    "quote": 222,
}
_CODES = {name.lower(): code for code, name in KEY_NAMES.items()} | _OTHER_NAMES


def key_name(code: int) -> str:
    """What to call a key on the screen."""
    return KEY_NAMES.get(code, f"Key {code}")


def key_code(name: str) -> int | None:
    """The code of a key's name in any letter case, as in `Space`, `q`, `7` or `VK_PAGE_UP`."""
    return _CODES.get(name.lower().removeprefix("vk_").replace("_", "").replace(" ", ""))
