"""A browser that is showing a plain text file saves it wrapped in a web page."""

import html
import re

from gizmocade.gizmoball.fileformat.parser import split_lines
from gizmocade.gizmoball.fileformat.problems import Log, NotABoardError

_WRAPPED = re.compile(r"(?i)<body[^<>]*>\s*<pre[^<>]*>([^<]+)</pre>")


def text_in_page(page: str, log: Log) -> str:
    """On the lines that it has in the page. Raises `NotABoardError` for any other sort of page."""
    found = _WRAPPED.search(page)
    if not found or found[1].isspace():
        raise NotABoardError(
            "it is a web page, not a board; download the board itself, as plain or raw text"
        )
    line = len(split_lines(page[: found.start(1)]))
    log.ignore(line, "this is a web page, so only the text in it is read; save it as plain text")
    # int() refuses a very long number, and no character has one.
    return "\n" * (line - 1) + html.unescape(re.sub(r"&#\d{10,}", "?", found[1]))
