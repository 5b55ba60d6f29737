"""Telling a file's author what is wrong with a line that is not well formed."""

import itertools
import re

from gizmocade.core.text import listed
from gizmocade.gizmoball.fileformat.syntax import Syntax, syntaxes
from gizmocade.gizmoball.fileformat.words import UnknownWordError, number
from gizmocade.gizmoball.model.pinball.catalog import PART_KINDS
from gizmocade.gizmoball.model.spelling import nearest

_MOST_SUGGESTIONS = 500  # each costs as much as reading ten lines
_MADE_OF = {
    "slingshot sling": "a Wall, with a line such as Kick NAME 14",
    "bumper popbumper jetbumper": "a Post, with a line such as Kick NAME 16",
    "target standup": "a DropTarget, or a Wall with Points",
    "rollover switch": "a Sensor",
    "hole scoop kicker lock": "a Saucer",
    "light insert": "a Lamp",
    "line segment rail": "a Wall",
}
_INSTEAD = {word: parts for words, parts in _MADE_OF.items() for word in words.split()}
"""What to use for each thing that pinball has a word for, and a board has no keyword."""
_IN_WORDS = {
    "key": "the word key",
    "#rrggbb": "a colour",
    "NAME": "a name",
    "BALL": "the name of a ball",
    "PRODUCER": "the name of what sets it off",
    "CONSUMER": "the name of what it triggers",
    "EVENT": "an event",
    "ACTION": "an action",
    "CODE": "a key",
    "TEXT": "its text",
}
_SIGNALS = {
    "EVENT": {event for kind in PART_KINDS for event in kind.events},
    "ACTION": {action for kind in PART_KINDS for action in kind.actions},
}


class UnknownKeywords:
    """Guesses what was meant by each first word of a file that is no keyword."""

    def __init__(self) -> None:
        self._suggestions: dict[str, str] = {}

    def remedy(self, words: list[str]) -> str:
        first, known = words[0].lower(), syntaxes()
        if joined := known.get("".join(words[:2]).lower()):
            return f"write {joined.keyword} as one word"
        if first in _INSTEAD:
            return f"use {_INSTEAD[first]}"
        if "".join(words[1:3]).lower().startswith(("name=", "trigger=", "key=")):
            return "this is a Pingball line, and a file cannot mix that format with ours"
        if first.startswith(("//", ";", "%", "--", "/*")):
            return "start a comment with #"
        if "," in first and first.split(",")[0] in known:
            return "put spaces between the words, not commas"
        if first not in self._suggestions and len(self._suggestions) < _MOST_SUGGESTIONS:
            near = nearest_syntax(first)
            self._suggestions[first] = f"did you mean {near.keyword}? " if near else ""
        foreign = "it belongs to another program, remove the line or use a gizmo such as Square"
        suggestion = self._suggestions.get(first)
        return f"{suggestion}If {foreign}" if suggestion else f"if {foreign}"


def quoted(text: str) -> str:
    """A user's words for a message, cut short if they would swamp it."""
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'


def doubtful_comma(text: str) -> str:
    remedy = f"write {text.replace(',', '')} or {text.replace(',', '.')}"
    return f'"{text}" is taken as {number(text):g}, with a decimal comma; {remedy}'


def extra_words(syntax: Syntax, given: list[str]) -> str:
    remedy = _slip(given) or "delete the extra words, or put # before them"
    return f"ignored {quoted(' '.join(given[len(syntax.slots) :]))} after {syntax.usage}; {remedy}"


def too_few(syntax: Syntax, given: list[str]) -> str:
    missing = syntax.slots[len(given) :]
    if syntax.keyword in ("KeyConnect", "When", "WhenKey"):
        missing = _left_out(syntax, given)
    elif syntax.slots[0] == "NAME" and len(missing) == 1 and given and _all_numbers(given):
        return f"{syntax.keyword} is one word short, perhaps its name; write {syntax.usage}"
    joined = given and re.search(r"\d[,x×]\d", given[-1])
    spaces = ", with spaces between the numbers" if joined else ""
    lacking = listed(map(_in_words, missing))
    return f"{syntax.keyword} lacks {lacking}; write {syntax.usage}{spaces}"


def _in_words(slot: str) -> str:
    if "|" in slot:
        return f"the word {listed(slot.split('|'), 'or')}"
    return _IN_WORDS.get(slot, f"a number for {slot}" if len(slot) > 2 else slot)


def _left_out(syntax: Syntax, given: list[str]) -> list[str]:
    """The slots that are empty when the words stand where they fit best."""

    def fitting(places: tuple[int, ...]) -> int:
        return sum(_fits(syntax, at, text) for at, text in zip(places, given, strict=True))

    filled = max(itertools.combinations(range(len(syntax.slots)), len(given)), key=fitting)
    return [slot for at, slot in enumerate(syntax.slots) if at not in filled]


def _fits(syntax: Syntax, at: int, text: str) -> bool:
    slot = syntax.slots[at]
    if slot in _SIGNALS:
        return text.lower() in _SIGNALS[slot]
    if slot in ("PRODUCER", "CONSUMER", "CODE") and text in ("key", "down", "up"):
        return False
    if slot in ("PRODUCER", "CONSUMER"):
        return not any(text in signals for signals in _SIGNALS.values())
    try:
        syntax.readers[at](text)
    except ValueError:
        return False
    return True


def _all_numbers(words: list[str]) -> bool:
    return all(re.fullmatch(r"[-+.,\d]+", text) for text in words)


def bad_argument(syntax: Syntax, given: list[str]) -> str:
    for slot, read, text in zip(syntax.slots, syntax.readers, given, strict=False):
        try:
            read(text)
        except ValueError as expected:
            guess = expected.suggestion if isinstance(expected, UnknownWordError) else None
            remedy = _split_name(syntax, given) or _slip(given) or guess or f"write {syntax.usage}"
            if slot.isupper() and slot != "CODE":
                fault = f"for its {slot}, which must be {expected}"
            else:
                fault = f"where it needs {'a colour' if guess and '#' in slot else expected}"
            return f"{syntax.keyword} has {quoted(text)} {fault}; {remedy}"
    raise AssertionError(given)


def _split_name(syntax: Syntax, given: list[str]) -> str | None:
    """The remedy, if a name before some numbers seems to have spaces in it."""
    end = len(given) - len(syntax.slots) + 1
    name, numbers = given[:end], given[end:]
    if syntax.slots[0] == "NAME" and end > 1 and _all_numbers(numbers) and name[1][0].isalpha():
        return f"a name is one word, as in {quoted('_'.join(name))}"
    return None


def _slip(given: list[str]) -> str | None:
    """The remedy, if a line end, or a space beside a #, seems to be missing among these words."""
    if any(re.match(r"[-+.,\d]*#(?![0-9a-fA-F]+$)", text) for text in given[1:7]):
        return "to start a comment, put a space on each side of the #"
    keywords = tuple(syntax.keyword for syntax in syntaxes().values())
    for text in given[:7][: len(given) - 1]:
        if text.endswith(keywords):
            keyword = max(filter(text.endswith, keywords), key=len)
            return f"if {keyword} starts another instruction, give it a line of its own"
    return None


def nearest_syntax(first: str) -> Syntax | None:
    near = nearest(first, syntaxes(), 0.66)
    return syntaxes()[near] if near else None
