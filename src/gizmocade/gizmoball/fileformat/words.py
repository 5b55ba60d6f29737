"""The value of each kind of word in a board file. `ValueError` says what a bad one must be."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

from gizmocade.core.text import listed
from gizmocade.gizmoball.model.colors import NAMED_COLORS, color_digits
from gizmocade.gizmoball.model.keys import key_code
from gizmocade.gizmoball.model.spelling import suggestion

QUOTES = "\"'“”‘’"
THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+")
_DIRECTION = r"(?:on|key)?(?:(down|press|pressed)|up|release|released)"
_SYNONYMS = ({"yes", "true", "on"}, {"no", "false", "off"})
_ESCAPED_HASH = r"(?<!\S)\\(\\*#)(?!\S)"
_LONE_HASH = r"(?<!\S)\\*#(?!\S)"


class UnknownWordError(ValueError):
    """A word is not among those that are allowed, though it may be like one."""

    def __init__(self, wanted: str, word: str, known: Iterable[str]) -> None:
        super().__init__(wanted)
        self.suggestion = suggestion(word, known)


def text(written: str) -> str:
    return re.sub(_ESCAPED_HASH, r"\1", written)


def escaped(text: str) -> str:
    """Text as a file has it, where a # on its own would start a comment."""
    return re.sub(_LONE_HASH, r"\\\g<0>", text)


@lru_cache(1024)
def number(word: str) -> float:
    try:
        value = float(word.replace(",", ".").replace("−", "-").replace("_", "?"))
    except ValueError:
        raise ValueError("a number") from None
    if not math.isfinite(value):
        raise ValueError("a finite number")
    return value


@lru_cache(1024)  # a file names the same few hundred cells again and again
def whole(word: str) -> int:
    value = number(word)
    if not value.is_integer():
        raise ValueError(f"a whole number, such as {math.floor(value)} or {math.ceil(value)}")
    return int(value)


def right_angle(word: str) -> int:
    """In degrees: any whole number of quarter turns."""
    degrees = number(word)
    if degrees % 90:
        raise ValueError("0, 90, 180 or 270")
    return int(degrees)


def count(word: str) -> int:
    """A whole number that may be large, so that 1,000 is more likely a thousand than 1.0."""
    if THOUSANDS.fullmatch(word):
        raise ValueError(f"a number without commas, such as {word.replace(',', '')}")
    return whole(word)


@lru_cache
def key(word: str) -> int:
    """A key by its code or its name. A bare digit is a code; a quoted one is that digit's key."""
    name = word.strip(QUOTES) or word[:1]
    code = key_code(name)
    if code is not None and not word.isdigit():
        return code
    try:
        return whole(name)
    except ValueError:
        raise ValueError("a key's code or name, such as 32, Space, Left or Q") from None


def goes_down(word: str) -> bool:
    if found := re.fullmatch(_DIRECTION, word.lower()):
        return bool(found[1])
    raise UnknownWordError("down or up", word, ("down", "up"))


def the_word_key(word: str) -> None:
    if word.lower() != "key":
        raise ValueError("the word key")


def choice(choices: tuple[str, ...], word: str) -> str:
    meanings = next((each for each in _SYNONYMS if word.lower() in each), {word.lower()})
    for meant in choices:
        if meant in meanings:
            return meant
    raise UnknownWordError(listed(choices, "or"), word, choices)


def color(word: str) -> str:
    if digits := color_digits(word):
        return digits
    wanted = "a colour's name, such as orange, or # and six hexadecimal digits, such as #ff8800"
    raise UnknownWordError(wanted, word, NAMED_COLORS)
