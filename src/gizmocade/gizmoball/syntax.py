"""From the text of a board file to its instructions."""

import difflib
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from gizmocade.gizmoball import words as word
from gizmocade.gizmoball.kinds import KINDS
from gizmocade.gizmoball.problems import Log, NotABoardError

_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(["NAME", "PRODUCER", "CONSUMER", "TEXT"], str),
    **dict.fromkeys(["X", "Y", "X1", "Y1", "X2", "Y2", "W", "H"], word.whole),
    **dict.fromkeys(["VX", "VY", "G", "MU", "MU2", "E"], word.number),
    "N": word.count,
    "key": word.the_word_key,
    "CODE": word.key,
    "down|up": word.goes_down,
    "#rrggbb": word.color,
}


class Form:
    """How an instruction is written. `usage` is its keyword, then a word for each argument."""

    def __init__(self, usage: str, **readers: Callable[[str], object]) -> None:
        self.usage = usage
        self.keyword, *self.slots = usage.split()
        self.readers = [readers.get(slot) or _READERS[slot] for slot in self.slots]


FORMS = [
    *(Form(f"{k.keyword} NAME {'X1 Y1 X2 Y2' if k.resizable else 'X Y'}") for k in KINDS),
    Form("Ball NAME X Y VX VY", X=word.number, Y=word.number),
    Form("Rotate NAME"),
    Form("Move NAME X Y", X=word.number, Y=word.number),
    Form("Delete NAME"),
    Form("Connect PRODUCER CONSUMER"),
    Form("KeyConnect key CODE down|up CONSUMER"),
    Form("Gravity G"),
    Form("Friction MU MU2"),
    Form("Size W H"),
    Form("Title TEXT"),
    Form("Color NAME #rrggbb"),
    Form("Bounce NAME E"),
    Form("Points NAME N"),
    Form("Lives N"),
]
_FORM_OF = {form.keyword.lower(): form for form in FORMS}
_FORM_OF["colour"] = _FORM_OF["color"]
_KEYWORD_AT_END = re.compile(f"({'|'.join(form.keyword for form in FORMS)})$")
# A file that went through two conversions has CR CR LF.
_LINE_END = re.compile("\r\r?\n|[\r\n\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")
_MAY_BE_THOUSANDS = ("VX", "VY", "G", "MU", "MU2")
_DECIMAL_COMMA = re.compile(r"\d,(?!\d{3}\b)\d|\b0,\d")  # one that cannot mark thousands
_MOST_SUGGESTIONS = 500  # each costs as much as reading ten lines


class Instruction(NamedTuple):
    line: int
    keyword: str
    arguments: list[Any]
    """One for each slot of its form."""


class Parser:
    """Reads the lines that are well formed, and logs what is wrong with the others."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._advice: dict[str, str] = {}
        self._commas_in_doubt = False
        self.faulty: dict[str, int] = {}
        """The line of each name that a line with an error would perhaps have defined."""

    def parse(self, text: str) -> list[Instruction]:
        lines = _LINE_END.split(_INVISIBLE.sub("", text))
        _refuse_if_no_board(text, lines)
        self._commas_in_doubt = "," in text and not _DECIMAL_COMMA.search(text)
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
                    self.faulty.setdefault(words[1], number)
        return instructions

    def _without_comment(self, words: list[str]) -> list[str]:
        if words[0].startswith("#"):
            kept = []
        else:
            kept = words[: words.index("#")] if "#" in words else words
        self._log.comments += len(kept) < len(words)
        return kept

    def _instruction(self, line: int, words: list[str]) -> Instruction:
        form = _FORM_OF.get(words[0].lower())
        if form is None:
            raise ValueError(f"unknown instruction {quoted(words[0])}; {self._suggest(words)}")
        given = _grouped(form, words[1:])
        if len(given) < len(form.slots):
            raise ValueError(_too_few(form, given))
        try:
            arguments = [read(text) for read, text in zip(form.readers, given, strict=False)]
        except ValueError:
            raise ValueError(_bad_argument(form, given)) from None
        if extra := given[len(form.slots) :]:
            self._log.words_ignored += len(extra)
            remedy = _slip(given) or "delete the extra words, or put # before them"
            self._log.warn(line, f"ignored {quoted(' '.join(extra))} after {form.usage}; {remedy}")
        if self._commas_in_doubt and "," in "".join(given):
            self._doubt_thousands(line, form, given)
        return Instruction(line, form.keyword, arguments)

    def _doubt_thousands(self, line: int, form: Form, given: list[str]) -> None:
        for slot, text in zip(form.slots, given, strict=False):
            if slot in _MAY_BE_THOUSANDS and word.THOUSANDS.fullmatch(text):
                self._log.warn(
                    line,
                    f"{quoted(text)} is taken as {word.number(text):g}, with a decimal comma; "
                    f"write {text.replace(',', '')} or {text.replace(',', '.')}",
                )

    def _suggest(self, words: list[str]) -> str:
        first = words[0].lower()
        if joined := _FORM_OF.get("".join(words[:2]).lower()):
            return f"write {joined.keyword} as one word"
        if first.startswith(("//", ";", "%", "--", "/*")):
            return "start a comment with #"
        if "," in first and first.split(",")[0] in _FORM_OF:
            return "put spaces between the words, not commas"
        if first not in self._advice and len(self._advice) < _MOST_SUGGESTIONS:
            near = _nearest_form(first)
            self._advice[first] = f"did you mean {near.keyword}? " if near else ""
        foreign = "it belongs to another program, remove the line or use a gizmo such as Square"
        advice = self._advice.get(first)
        return f"{advice}If {foreign}" if advice else f"if {foreign}"


def quoted(text: str) -> str:
    """A user's words for a message, cut short if they would swamp it."""
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'


def _grouped(form: Form, given: list[str]) -> list[str]:
    """Join the words of an argument that may have spaces."""
    if form.keyword == "Title" and given:
        return [" ".join(given)]
    if form.keyword == "KeyConnect" and len(given) > len(form.slots):
        key, first, second, *rest = given
        if first[0] in word.QUOTES and second[-1] in word.QUOTES:
            return [key, f"{first} {second}", *rest]
    return given


def _too_few(form: Form, given: list[str]) -> str:
    missing = form.slots[len(given) :]
    if form.keyword == "KeyConnect" and given:
        lacks = {"key"} if given[0].lower() != "key" else set()
        if not {"down", "up"} & {text.lower() for text in given}:
            lacks.add("down|up")
        if len(lacks) == len(missing):
            missing = [slot for slot in form.slots if slot in lacks]
    elif form.slots[0] == "NAME" and len(missing) == 1 and given and _all_numbers(given):
        return f"{form.keyword} is one word short, perhaps its NAME; write {form.usage}"
    joined = given and re.search(r"\d[,x×]\d", given[-1])
    spaces = ", with spaces between the numbers" if joined else ""
    return f"{form.keyword} lacks {' '.join(missing)}; write {form.usage}{spaces}"


def _all_numbers(words: list[str]) -> bool:
    return all(re.fullmatch(r"[-+.,\d]+", text) for text in words)


def _bad_argument(form: Form, given: list[str]) -> str:
    for slot, read, text in zip(form.slots, form.readers, given, strict=False):
        try:
            read(text)
        except ValueError as expected:
            remedy = _split_name(form, given) or _slip(given) or f"it must be {expected}"
            return f"{quoted(text)} cannot be the {slot} of {form.usage}; {remedy}"
    raise AssertionError(given)


def _split_name(form: Form, given: list[str]) -> str | None:
    """The remedy, if a name before some numbers seems to have spaces in it."""
    end = len(given) - len(form.slots) + 1
    name, numbers = given[:end], given[end:]
    if form.slots[0] == "NAME" and end > 1 and _all_numbers(numbers) and name[1][0].isalpha():
        return f"a name is one word, as in {quoted('_'.join(name))}"
    return None


def _slip(given: list[str]) -> str | None:
    """The remedy, if a line end, or a space beside a #, seems to be missing among these words."""
    if any(re.match(r"[-+.,\d]*#(?![0-9a-fA-F]+$)", text) for text in given[1:7]):
        return "to start a comment, put a space on each side of the #"
    for text in given[:7][: len(given) - 1]:
        if found := _KEYWORD_AT_END.search(text[-20:]):
            return f"if {found[0]} starts another instruction, give it a line of its own"
    return None


def _nearest_form(first: str) -> Form | None:
    near = difflib.get_close_matches(first[:30], _FORM_OF, n=1, cutoff=0.66)
    return _FORM_OF[near[0]] if near else None


def _refuse_if_no_board(text: str, lines: list[str]) -> None:
    if "\0" in text:
        raise NotABoardError(
            "it is binary or UTF-16; if it is a board, save it again as UTF-8 text"
        )
    firsts = (line.split(None, 1)[0].lower() for line in lines if line and not line.isspace())
    firsts = (first for first in firsts if not first.startswith("#"))
    opening = [first for first, _ in zip(firsts, range(20), strict=False)]
    if not opening or opening[0] in _FORM_OF:
        return
    example = 'a board is plain text with lines such as "Square S1 4 7"'
    if opening[0].startswith(("<", "{")) and not any(first in _FORM_OF for first in opening[1:2]):
        sort = "XML or HTML" if opening[0][0] == "<" else "JSON or rich text"
        raise NotABoardError(f"it is {sort}, not a Gizmoball board; {example}")
    leads = (re.split("[^a-z]", first, maxsplit=1)[0] for first in opening)
    if not any(map(_nearest_form, leads)) and not any(first in _FORM_OF for first in firsts):
        raise NotABoardError(
            f"it is not a Gizmoball board, as no line is an instruction; {example}"
        )
