"""Putting errors and lists into words for the window."""

from collections.abc import Sequence

from gizmocade.text import printable


def sentence(message: object) -> str:
    """An error's message, which is written to follow "Error:", as it should stand alone."""
    text = "\n".join(printable(line) for line in str(message).split("\n"))
    return text[:1].upper() + text[1:]


def listed(phrases: Sequence[str]) -> str:
    """As in "2 lines, 1 word and 3 comments"."""
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))
