"""Offering the words that are allowed to someone who wrote another."""

import difflib
from collections.abc import Iterable
from functools import lru_cache


def either(words: Iterable[str], joint: str = "or") -> str:
    """As in "off, on or blink"."""
    *most, last = words
    return f"{', '.join(most)} {joint} {last}" if most else last


def suggestion(word: object, known: Iterable[str]) -> str | None:
    """The question to ask, if a word is much like one that is known."""
    near = _nearest(str(word)[:30].lower(), tuple(known))
    return f"did you mean {near[0]}?" if near else None


def one_of(word: object, known: Iterable[str]) -> str:
    """The remedy for a word that is not among those known."""
    known = tuple(known)
    return suggestion(word, known) or f"use {either(known)}"


@lru_cache(1024)  # a file may make one mistake on every line
def _nearest(word: str, known: tuple[str, ...]) -> list[str]:
    return difflib.get_close_matches(word, known, n=1, cutoff=0.74)
