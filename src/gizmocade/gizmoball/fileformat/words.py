"""The value of each kind of word in a board file. `ValueError` says what a bad one must be."""

import math
import re
from functools import lru_cache

from gizmocade.gizmoball.model.colors import NAMED_COLORS
from gizmocade.gizmoball.model.keys import key_code

QUOTES = "\"'“”‘’"
THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+")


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


def count(word: str) -> int:
    """A whole number that may be large, so that 1,000 is more likely a thousand than 1.0."""
    if THOUSANDS.fullmatch(word):
        raise ValueError(f"written without commas, as in {word.replace(',', '')}")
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
    if word.lower() not in ("down", "up"):
        raise ValueError("down or up")
    return word.lower() == "down"


def the_word_key(word: str) -> None:
    if word.lower() != "key":
        raise ValueError("the word key")


def choice(choices: tuple[str, ...], word: str) -> str:
    if word.lower() not in choices:
        raise ValueError(" or ".join(choices))
    return word.lower()


@lru_cache
def color(word: str) -> str:
    if named := NAMED_COLORS.get(word.lower()):
        return named
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", word):
        raise ValueError("# and six hexadecimal digits, such as #ff8800, or a name such as orange")
    return word.lower()
