"""Offering the words that are allowed to someone who wrote another."""

from collections.abc import Iterable
from functools import lru_cache

from gizmocade.core.text import listed


def nearest(word: object, known: Iterable[str], likeness: float = 0.74) -> str | None:
    """The known word that it is much like, if any. They are in lower case."""
    return next(iter(_nearest(str(word)[:30].lower(), tuple(known), likeness)), None)


def suggestion(word: object, known: Iterable[str]) -> str | None:
    """The question to ask, if a word is much like one that is known."""
    near = nearest(word, known)
    return f"did you mean {near}?" if near else None


def one_of(word: object, known: Iterable[str]) -> str:
    """The remedy for a word that is not among those known."""
    known = tuple(known)
    return suggestion(word, known) or f"use {listed(known, 'or')}"


@lru_cache(1024)  # a file may make one mistake on every line
def _nearest(word: str, known: tuple[str, ...], likeness: float) -> list[str]:
    import difflib  # which a file with no mistakes can do without

    return difflib.get_close_matches(word, known, n=1, cutoff=likeness)
