"""From the text of a Pingball or Flingball board to its statements."""

import re

from gizmocade.gizmoball.fileformat.advice import quoted
from gizmocade.gizmoball.fileformat.other_formats.statements import FORMS, Statement
from gizmocade.gizmoball.fileformat.parser import split_lines
from gizmocade.gizmoball.fileformat.problems import Log

_COMMENT = re.compile(r"(?<![^ \d])#|(?<![^ ])//")
_WORD = re.compile(r'[^ ="]*="[^"]*"|[^ ]+')
_QUOTED_OR_SEPARATOR = re.compile(r'("[^"]*")|(?<!=)[,;] ?(?=[A-Za-z]\w*=|$)')
_FIRST_WORD = re.compile(r"[A-Za-z][\w-]*")
_MOST_ATTRIBUTES = 20  # of a statement that goes on, since each further line copies them
_MERGE_MARKS = ("<<<<<<<", "=======", ">>>>>>>")


def pingball_statements(text: str, log: Log) -> list[Statement]:
    """Logs what is wrong with the lines that are not well formed."""
    statements: list[Statement] = []
    latest: list[Statement] = []  # the one that a line of bare attributes would go on with
    for number, line in enumerate(split_lines(text), start=1):
        if words := _words(line, log):
            try:
                found = _Line(number, words, log).statements(latest)
            except ValueError as error:
                log.error(number, str(error))
                for word in words:
                    if word.lower().startswith("name="):
                        log.faulty.setdefault(word.partition("=")[2].strip('"'), number)
                latest = []
            else:
                statements += found
                latest = found[-1:] or latest
    return statements


def _words(line: str, log: Log) -> list[str]:
    """An attribute is one word, however it is spaced, and without a comma that follows it."""
    line = " ".join(line.split()).replace(" =", "=").replace("= ", "=")
    if ("#" in line or "//" in line) and (comment := _COMMENT.search(line)):
        log.comments += 1
        line = line[: comment.start()]
    if "," in line or ";" in line:
        line = _QUOTED_OR_SEPARATOR.sub(lambda found: found[1] or " ", line)
    return _WORD.findall(line) if '"' in line else line.split()


class _Line:
    """The words of one line, to be made into statements.

    Some programs take no notice of line ends, so a statement may share or span lines.
    """

    def __init__(self, number: int, words: list[str], log: Log) -> None:
        self._number, self._words, self._log = number, words, log
        self._found: list[Statement] = []
        self._attributes: dict[str, str] = {}

    def statements(self, latest: list[Statement]) -> list[Statement]:
        """Those that start on it. Raises `ValueError`, with a cause and a remedy."""
        first, *rest = self._words
        if first.startswith(_MERGE_MARKS):
            raise ValueError(
                "this is the mark of an unfinished merge; keep one version, and remove the marks"
            )
        goes_on = "=" in first and _FIRST_WORD.fullmatch(first.partition("=")[0])
        if goes_on and latest and len(latest[0][2]) < _MOST_ATTRIBUTES:
            self._attributes = dict(latest[0][2])
            self._take(self._words)
            latest[0][2].update(self._attributes)
        elif first.lower() in FORMS or (_FIRST_WORD.fullmatch(first) and rest and "=" in rest[0]):
            self._start(first)
            self._take(rest)
        else:
            raise self._not_understood()
        return self._found

    def _start(self, word: str) -> None:
        self._attributes = {}
        self._found.append((self._number, word, self._attributes))

    def _take(self, words: list[str]) -> None:
        loose: list[str] = []
        for word in words:
            name, equals, value = word.partition("=")
            if not equals:
                loose.append(word)
                continue
            if loose:
                self._take_loose(loose, before_attribute=True)
                loose = []
            if "=" in value and value[0] != '"':
                raise ValueError(
                    f"{quoted(word)} has two = signs; give each attribute a value, and then a space"
                )
            if name in self._attributes:
                self._start_joined(name)
            self._attributes[name] = value.strip('"')
        if loose:
            self._take_loose(loose, before_attribute=False)

    def _take_loose(self, words: list[str], *, before_attribute: bool) -> None:
        """Words that have no = sign."""
        following = words.pop() if before_attribute and words[-1].lower() in FORMS else None
        form = FORMS.get(self._found[-1][1].lower()) if self._found else None
        while form and words[1:] and words[0] in form.readers and words[0] not in self._attributes:
            name, self._attributes[words[0]], *words = words
            self._log.warn(self._number, f"{name} lacks its = sign, and is read as if it had one")
        known = not form or any(name in self._attributes for name in form.readers)
        if words and not known:
            raise self._not_understood()
        if words:
            self._log.words_ignored += len(words)
            remedy = "delete the extra words, or put # before them"
            self._log.warn(self._number, f"ignored {quoted(' '.join(words))}; {remedy}")
        if following:
            self._start(following)

    def _start_joined(self, repeated: str) -> None:
        """With a line end lost, one statement's first word is stuck to the last value before it."""
        name, value = next(reversed(self._attributes.items()))
        stuck = [form.word for form in FORMS.values() if value[1:].endswith(form.word)]
        if not stuck:
            raise ValueError(f"{quoted(repeated)} is given twice; remove one")
        self._attributes[name] = value.removesuffix(stuck[0])
        self._start(stuck[0])
        self._log.warn(
            self._number,
            f"{quoted(value)} is taken to end in a new {stuck[0]}; give that a line of its own",
        )

    def _not_understood(self) -> ValueError:
        return ValueError(
            f"{quoted(' '.join(self._words))} is not a line of a Pingball board; "
            'write it like "squareBumper name=S x=4 y=7", or put # before it'
        )
