"""From the text of a board file to its instructions."""

import itertools
import operator
import re

from gizmocade.gizmoball.fileformat import advice
from gizmocade.gizmoball.fileformat import words as word
from gizmocade.gizmoball.fileformat.problems import REPLAY_KEY, Log, NotABoardError
from gizmocade.gizmoball.fileformat.syntax import Instruction, Syntax, syntaxes, telltale_keywords
from gizmocade.gizmoball.model.spelling import nearest

# A file that went through two conversions has CR CR LF.
_LINE_END = "\r\r?\n|[\r\n\x85\u2028\u2029]"
_INVISIBLE = "[\ufeff\u200b\x1a]"
_DECIMAL_COMMA = r"\d,(?!\d{3}\b)\d|\b0,\d"  # one that cannot mark thousands


def split_lines(text: str) -> list[str]:
    """The lines, whatever ends them, and without the invisible marks that editors leave."""
    return re.split(_LINE_END, re.sub(_INVISIBLE, "", text))


class Parser:
    """Reads the lines that are well formed, and logs what is wrong with the others."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._syntaxes = syntaxes()
        self._unknown = advice.UnknownKeywords()
        self._commas_in_doubt = False

    def parse(self, text: str) -> list[Instruction]:
        lines = split_lines(text)
        _refuse_if_no_board(text, lines)
        self._commas_in_doubt = "," in text and not re.search(_DECIMAL_COMMA, text)
        instructions = []
        for number, line in enumerate(lines, start=1):
            words = line.split()
            if "#" in line:
                words = self._without_comment(words)
            if not words:
                continue
            try:
                instructions.append(self._instruction(number, words))
            except ValueError as error:
                self._log.error(number, str(error))
                if len(words) > 2:
                    self._log.faulty.setdefault(words[1], number)
        return instructions

    def _without_comment(self, words: list[str]) -> list[str]:
        if words[0].startswith("#"):
            kept = []
        else:
            kept = words[: words.index("#")] if "#" in words else words
        self._log.comments += len(kept) < len(words)
        return kept

    def _instruction(self, line: int, words: list[str]) -> Instruction:
        syntax = self._syntaxes.get(words[0].lower())
        if syntax is None:
            remedy = self._unknown.remedy(words)
            raise ValueError(f"unknown instruction {advice.quoted(words[0])}; {remedy}")
        given = _grouped(syntax, words[1:]) if syntax.has_spaces else words[1:]
        if syntax.open_ended:
            syntax = syntax.lengthened(len(given))
        if len(given) < len(syntax.slots):
            raise ValueError(advice.too_few(syntax, given))
        try:
            arguments = tuple(map(operator.call, syntax.readers, given))
        except ValueError:
            raise ValueError(advice.bad_argument(syntax, given)) from None
        if extra := given[len(syntax.slots) :]:
            self._log.words_ignored += len(extra)
            self._log.warn(line, advice.extra_words(syntax, given))
        if self._commas_in_doubt and "," in "".join(given):
            self._doubt_thousands(line, syntax, given)
        return line, syntax.keyword, arguments

    def _doubt_thousands(self, line: int, syntax: Syntax, given: list[str]) -> None:
        for slot, text in zip(syntax.slots, given, strict=False):
            if slot in syntax.large and word.THOUSANDS.fullmatch(text):
                self._log.warn(line, advice.doubtful_comma(text))


def _grouped(syntax: Syntax, given: list[str]) -> list[str]:
    """Join the words of an argument that may have spaces."""
    last = len(syntax.slots) - 1
    if syntax.slots[last] == "TEXT":
        return [*given[:last], " ".join(given[last:])] if given[last:] else given
    if syntax.slots[last] == "#rrggbb":
        levels = " ".join(given[last : last + 3])
        if len(given) > last + 1 and re.fullmatch(r"(?i)(rgb)?[(\d][\d., )]+", levels):
            return [*given[:last], levels, *given[last + 3 :]]
    elif len(given) > len(syntax.slots):
        at = syntax.slots.index("CODE")
        first, second, *rest = given[at:]
        if first[0] in word.QUOTES and second[-1] in word.QUOTES:
            return [*given[:at], f"{first} {second}", *rest]
    return given


def _refuse_if_no_board(text: str, lines: list[str]) -> None:
    if "\0" in text:
        raise NotABoardError(
            "it is binary or UTF-16; if it is a board, save it again as UTF-8 text"
        )
    firsts = (line.split(None, 1)[0].lower() for line in lines if line and not line.isspace())
    firsts = (first for first in firsts if not first.startswith("#"))
    opening, known = list(itertools.islice(firsts, 20)), syntaxes()
    if not opening or opening[0] in known:
        return
    if opening[0].startswith("{") and f'"{REPLAY_KEY}"' in text:
        raise NotABoardError("it is a replay, not a board; use `gizmocade gizmoball replay`")
    if opening[0].startswith("{") and '"format"' in text and '"players"' in text:
        raise NotABoardError("it is a Light Bike replay; use `gizmocade lightbike replay`")
    example = 'a board is plain text with lines such as "Square S1 4 7"'
    if opening[0].startswith(("<", "{")) and not any(first in known for first in opening[1:2]):
        sort = "XML with no <board> in it" if opening[0][0] == "<" else "JSON or rich text"
        raise NotABoardError(f"it is {sort}, not a Gizmoball board; {example}")
    leads = (re.split("[^a-z]", first, maxsplit=1)[0] for first in opening)
    telltale = telltale_keywords()
    likely = any(nearest(lead, telltale, 0.66) for lead in leads)
    if not (likely or any(first in known for first in itertools.chain(opening, firsts))):
        raise NotABoardError(
            f"it is not a Gizmoball board, as no line is an instruction; {example}"
        )
