"""Putting users' words and counts into messages."""

import re
from collections.abc import Iterable, Sequence


def printable(text: str) -> str:
    """Spell out control characters, so that the text cannot command a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def shortened(text: str, length: int) -> str:
    """Printable, and cut to a length."""
    text = printable(text[: length + 1])
    return text if len(text) <= length else f"{text[: length - 3]}..."


def abridged(text: str, length: int) -> str:
    """Printable, and cut to a length in its middle, for text whose end tells it from others."""
    if len(text := printable(text)) <= length:
        return text
    head = max(0, length - 3) // 3
    return f"{text[:head]}...{text[len(text) - (length - 3 - head) :]}"


def counted(count: int, noun: str) -> str:
    """A count with its noun, as in "1 ball" and "2,000 balls"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(phrases: Iterable[str], joint: str = "and") -> str:
    """As in "2 lines, 1 word and 3 comments"."""
    *most, last = [*phrases] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def first_few(names: Sequence[str], most: int) -> str:
    """As in "A, B and others"."""
    return listed([*names[:most], "others"] if len(names) > most else names)


def sentence(message: object) -> str:
    """An error's message, which is written to follow "Error:", as it should stand alone."""
    text = "\n".join(printable(line) for line in str(message).split("\n"))
    starts_with_file = any(mark in text.partition(" ")[0] for mark in "./\\")
    return text if starts_with_file else text[:1].upper() + text[1:]


def with_asides_whole(text: str, longest: int) -> str:
    """With no-break spaces inside round brackets, if they span no more than that."""

    def joined(aside: re.Match[str]) -> str:
        return aside[0].replace(" ", "\N{NO-BREAK SPACE}") if len(aside[0]) <= longest else aside[0]

    return re.sub(r"\([^()]*\)", joined, text)
