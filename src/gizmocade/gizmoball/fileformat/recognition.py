"""Telling from a file's content whether it is in another program's format."""

import codecs
import itertools
import re
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from gizmocade.core.files import MEGABYTE
from gizmocade.gizmoball.fileformat.syntax import syntaxes

_ROOT = r"(?i)<(?:(?:[\w.-]{1,40}:)?board|(html|!doctype html))[\s/>]"
_PINGBALL_LINE = (
    r"(?i)board(\s*$|\s+\w+\s*=)"
    r"|([a-z]+(bumper|flipper)|ball|absorber|portal|(ball)?spawner|fire|keydown|keyup)"
    r"\s+\w+\s*=\s*\S+(\s+(,\s*)?|,)\w+\s*="
)
_DECLARATION = rb"""\s*<\?xml[^>]*?encoding\s*=\s*["']([\w.-]+)"""
_LINES_JUDGED = 20


class OtherFormat(StrEnum):
    """A format that is not ours. Each value completes "it is ..."."""

    PINGBALL = "a Pingball or Flingball board"
    XML = "an XML board"
    WEB_PAGE = "a web page"


def other_format(text: str) -> OtherFormat | None:
    """None for our own format, and for what is no board at all."""
    lines = (found[0] for found in re.finditer("[^\\s\ufeff\u200b][^\r\n]*", text))
    opening = list(itertools.islice((line for line in lines if line[0] != "#"), _LINES_JUDGED))
    if opening and opening[0].startswith("<") and (root := re.search(_ROOT, text)):
        return OtherFormat.WEB_PAGE if root[1] else OtherFormat.XML
    suspects = [line for line in opening if "=" in line or line[:5].lower() == "board"]
    theirs = sum(bool(re.match(_PINGBALL_LINE, line)) for line in suspects)
    ours = (line.split(None, 1)[0].lower() in syntaxes() for line in opening if "=" not in line)
    return OtherFormat.PINGBALL if theirs and theirs > sum(ours) else None


def other_format_in(path: Path) -> OtherFormat | None:
    """By the start of a file, if it exists. A pipe is left alone, since reading would drain it."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(MEGABYTE)
            return other_format(start.decode(encoding_of(start), "replace"))
    return None


def encoding_of(data: bytes) -> str:
    """UTF-8, except that XML may have another, by its byte order mark or else its declaration."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        is_markup = data[:200].decode("UTF-16", "replace").lstrip().startswith("<")
        return "UTF-16" if is_markup else "UTF-8"
    if b"<?xml" in data[:200] and (declared := re.match(_DECLARATION, data[:200])):
        with suppress(LookupError, UnicodeError):
            # Some programs declare UTF-16 whatever they write.
            if "<?xml".encode(name := declared[1].decode()) == b"<?xml":
                return name
    return "UTF-8"
