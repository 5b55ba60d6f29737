"""From the text of an XML board to its statements.

Expat opens nothing unless it is given a handler that does, and it is given none.
"""

import re
from xml.parsers import expat

from gizmocade.gizmoball.fileformat.advice import quoted
from gizmocade.gizmoball.fileformat.other_formats.statements import FORMS, Statement
from gizmocade.gizmoball.fileformat.other_formats.xml_faults import Element, xml_fault
from gizmocade.gizmoball.fileformat.parser import split_lines
from gizmocade.gizmoball.fileformat.problems import Log, NotABoardError
from gizmocade.gizmoball.model.spelling import nearest

MAX_DEPTH = 100
MAX_DECLARED_ATTRIBUTES = 200  # expat goes through them for every element

_MOST_GUESSES = 200  # at a misspelt group, since each is slow
_GROUPS = ("gizmos", "connections", "balls")
_DECLARATION = re.compile(r"<\?xml\s[^>]{0,200}>")
_NAME = re.compile(r"""\bname\s*=\s*["'\u201c]?([^\s"'\u201d<>/]+)""")


def xml_statements(text: str, log: Log) -> list[Statement]:
    """As far as the XML is well formed. Raises `NotABoardError` if it holds no board."""
    return _Elements(log).read(text)


class _Elements:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._statements: list[Statement] = []
        self._open: list[Element] = []
        self._inside: list[tuple[int, str]] = []
        """What is in the open thing. It is warned of only if that is ever closed."""
        self._prefix = ""
        self._declared = self._text_line = self._guesses = 0
        self._is_gizmoball = False
        self._parser = parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.CommentHandler = self._comment
        parser.StartDoctypeDeclHandler = self._doctype
        parser.EntityDeclHandler = self._entity
        parser.AttlistDeclHandler = self._attribute

    def read(self, text: str) -> list[Statement]:
        # The text is decoded already, and people put blank lines and comments above this.
        text = "\n".join(split_lines(text))
        text = _DECLARATION.sub(lambda found: re.sub(".", " ", found[0]), text, count=1)
        try:
            self._parser.Parse(text.encode(errors="replace"), True)
        except expat.ExpatError as error:
            line, message = xml_fault(error, text, self._open)
            self._log.error(line, message)
            for name in _NAME.findall(text.split("\n", line - 1)[-1]):
                self._log.faulty.setdefault(name, line)
        if self._statements[1:] and not self._is_gizmoball:
            raise NotABoardError(
                "it is XML, but not MIT's: it has no <ball>, <gizmos> or <connections>"
            )
        return self._statements

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._open) >= MAX_DEPTH:
            raise NotABoardError(f"its XML is nested deeper than the limit of {MAX_DEPTH}")
        if not self._open:
            self._root(tag)
        line, word = self._parser.CurrentLineNumber, tag.removeprefix(self._prefix)
        within = self._open[-1].role if self._open else "root"
        own = {
            name: value.strip()
            for name, value in attributes.items()
            if not name.startswith(("xmlns", "xsi:", "xml:"))
        }
        if within == "unknown":
            role = "unknown"
        elif within == "thing":
            role = "unknown"
            self._inside.append((line, tag))
        elif word.lower() in _GROUPS:
            role, self._is_gizmoball = "group", True
            for name in own:
                self._log.warn(line, f"{quoted(name)} of {word} is ignored, as it has no use here")
        elif within == "group" and not own and (meant := self._misspelt_group(word)):
            role = "group"
            self._log.warn(line, f"{quoted(word)} is taken to mean {meant}; correct its spelling")
        else:
            role = "group" if within == "root" else "thing" if word.lower() in FORMS else "unknown"
            self._is_gizmoball |= role == "thing"
            self._statements.append((line, word, own))
        self._open.append(Element(tag, line, role))

    def _end(self, _tag: str) -> None:
        if self._open.pop().role == "thing":
            for line, tag in self._inside:
                self._log.ignore(
                    line, f"{quoted(tag)} is left out, as it is inside a gizmo or a ball"
                )
            self._inside.clear()

    def _misspelt_group(self, word: str) -> str | None:
        self._guesses += 1
        is_worth_a_look = word.lower() not in FORMS and self._guesses <= _MOST_GUESSES
        return nearest(word, _GROUPS, 0.85) if is_worth_a_look else None

    def _root(self, tag: str) -> None:
        prefix, colon, word = tag.rpartition(":")
        if word.lower() != "board":
            raise NotABoardError(f'it is XML that starts with {quoted(tag)}, not with "board"')
        self._prefix = prefix + colon

    def _text(self, text: str) -> None:
        line = self._parser.CurrentLineNumber
        if not text.isspace() and self._open[-1].role != "unknown" and line != self._text_line:
            self._text_line = line
            remedy = "if it is an element, start it with <"
            self._log.ignore(line, f"ignored the text {quoted(text.strip())}; {remedy}")

    def _comment(self, _text: str) -> None:
        self._log.comments += 1

    def _doctype(self, _name: str, address: str | None, *_: object) -> None:
        if address:
            self._log.warn(
                self._parser.CurrentLineNumber,
                f"the DTD {quoted(address)} is outside this file, so it is not read",
            )

    def _entity(self, name: str, *_: object) -> None:
        raise NotABoardError(
            f"line {self._parser.CurrentLineNumber} declares the XML entity {quoted(name)}, and "
            "entities are not read; write its text in its place, and remove the DOCTYPE"
        )

    def _attribute(self, _tag: str, _name: str, _type: str, default: str | None, _: int) -> None:
        self._declared += 1
        if default is not None or self._declared > MAX_DECLARED_ATTRIBUTES:
            raise NotABoardError(
                f"line {self._parser.CurrentLineNumber} declares attributes in a DTD, which are "
                "not read; write the values in each element, and remove the DOCTYPE"
            )
