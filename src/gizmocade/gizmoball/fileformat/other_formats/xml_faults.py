"""Putting what expat refuses into words that name the tag or the character."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from xml.parsers import expat

from gizmocade.gizmoball.fileformat.advice import quoted

_LOOK_BACK = 80  # characters
_PLAIN = {
    "unclosed token": "the file ends in the middle of a tag or a comment that starts here",
    "junk after document element": "there is more after the end of the board",
}


class Element(NamedTuple):
    tag: str
    line: int
    role: str
    """It is "group", "thing", or "unknown" if nothing in it is read."""


def xml_fault(error: expat.ExpatError, text: str, still_open: Sequence[Element]) -> tuple[int, str]:
    """The line to correct, and the message."""
    said, line = expat.errors.messages[error.code], error.lineno
    row = "".join(text.split("\n", line)[line - 1 : line])
    before, after = row[: error.offset], row[error.offset :]
    word = re.split(r"[\s=>]", after, maxsplit=1)[0]
    cause, remedy = _PLAIN.get(said, f"the XML is not well formed ({said})"), "correct the XML"
    if said in ("mismatched tag", "no element found") and still_open:
        tag, opened, _ = still_open[-1]
        if said == "mismatched tag" and all(word != each.tag for each in still_open):
            cause = f"</{word}> does not match <{tag}> from line {opened}"
            remedy = f"write </{tag}>, or remove it"
        else:
            end = f"</{word}> on line {line}" if said == "mismatched tag" else "the file ends"
            line, cause = opened, f"<{tag}> is not closed before {end}"
            remedy = f"add </{tag}>"
            remedy += "" if still_open[-1].role == "group" else ", or end the tag with />"
    elif said == "duplicate attribute":
        cause, remedy = f"{quoted(word)} is given twice", "remove one"
    elif said == "undefined entity":
        entity = re.search(r"&(?!(amp|lt|gt|quot|apos);)\w+;", after)
        cause = f"XML does not know {quoted(entity[0]) if entity else 'a name after an &'}"
        remedy = "write the character itself"
    elif said == "not well-formed (invalid token)":
        cause, remedy = _stray_character(before, after[:1])
    return line, f"{cause}, so the rest is not read; {remedy}"


def _stray_character(before: str, character: str) -> tuple[str, str]:
    """Expat stops at the first character that cannot follow, which may be past the culprit."""
    column, recent = len(before) + 1, before[-_LOOK_BACK:]
    if ampersand := re.search(r"&#?\w*$", recent):
        return f'the "&" in column {column - len(ampersand[0])} stands alone', "write it as &amp;"
    if recent.endswith("--"):
        return f'a comment cannot hold the "--" in column {column - 2}', "use a single -"
    if not character:
        return "the line cannot end here", "finish its tag"
    where = f"{quoted(character)} in column {column}"
    if character in "\u201c\u201d\u201e\u2018\u2019":
        return f"{where} is a curly quote", 'use straight ones, as in x="4"'
    if recent.rstrip().endswith("=") and character != "<":
        return f"the value that starts with {where} has no quotes", 'add them, as in x="4"'
    return f"{where} is out of place", "look for a missing quote, space or > before it"
