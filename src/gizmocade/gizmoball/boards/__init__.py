"""The boards that come with the arcade."""

import os
import re
from pathlib import Path

from gizmocade.core.files import FileError
from gizmocade.gizmoball.fileformat.problems import Reading
from gizmocade.gizmoball.fileformat.reader import parse_board, read_board
from gizmocade.gizmoball.model.spelling import nearest

DEFAULT_BOARD = "kraken"
LESSONS = "pendulum", "ramp-race", "unequal-masses"

_ORDER = (
    DEFAULT_BOARD,
    "scarab",
    "caldera",
    "supernova",
    "undertow",
    "rainbow",
    "chain-reaction",
    "galton-board",
    "binary-counter",
    "cradle",
    *LESSONS,
)

_FOLDER = Path(__file__).parent


def bundled_names() -> list[str]:
    """The gallery's order: the pinball tables, from the default, then machines and lessons."""
    return list(_ORDER)


def read_bundled(name: str) -> Reading:
    names = bundled_names()
    if name.lower() not in names:
        near = nearest(name, names, 0.6)
        remedy = f"did you mean {near}?" if near else f"the bundled ones are {', '.join(names)}"
        raise FileError("read", Path(name), f"there is no such file or bundled board; {remedy}")
    return parse_board(_text(name))


def is_file(file_or_name: str | os.PathLike[str]) -> bool:
    """Whether `open_board` takes this for a file. A file wins over a bundled board of its name."""
    text = os.fspath(file_or_name)
    if os.path.isdir(text):  # noqa: PTH112 (Path.is_dir can raise)
        return text.lower() not in bundled_names()
    return os.path.lexists(text) or Path(text).stem != text


def open_board(file_or_name: str | os.PathLike[str]) -> Reading:
    """Read a file, or else the bundled board of that name."""
    if is_file(file_or_name):
        return read_board(Path(file_or_name))
    return read_bundled(os.fspath(file_or_name))


def description(name: str) -> str:
    """A bundled board's `Description`, or its opening comment if it is a standard board."""
    text = _text(name)
    found = re.search("^Description (.*)", text, re.MULTILINE) or re.match("# (.*)", text)
    return found[1].strip() if found else ""


def _text(name: str) -> str:
    return (_FOLDER / f"{name.lower()}.txt").read_text(encoding="utf-8")
