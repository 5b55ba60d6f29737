"""Putting errors, lists and boards' names into words for the window."""

from collections.abc import Sequence

from gizmocade.core.text import printable
from gizmocade.gizmoball.boards import bundled_names
from gizmocade.gizmoball.fileformat.problems import Problem
from gizmocade.gizmoball.model.board import Board


def sentence(message: object) -> str:
    """An error's message, which is written to follow "Error:", as it should stand alone."""
    text = "\n".join(printable(line) for line in str(message).split("\n"))
    return text[:1].upper() + text[1:]


def listed(phrases: Sequence[str]) -> str:
    """As in "2 lines, 1 word and 3 comments"."""
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def first_of(problems: Sequence[Problem]) -> str:
    """As much of a list of problems as can be read in a passing message."""
    line, _, message = problems[0]
    more = f" ({len(problems) - 1:,} more)" if len(problems) > 1 else ""
    return f"Line {line}: {printable(message)}{more}"


def title_of(board: Board | None, name: str) -> str:
    """What to call a board: a bundled one with no title goes by its name, in words."""
    if board and board.settings.title:
        return printable(board.settings.title)
    return name.replace("-", " ").capitalize() if name in bundled_names() else name
