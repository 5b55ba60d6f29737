"""What a Pingball line or an XML element may say, and the values of its attributes."""

from collections.abc import Callable
from typing import Any

from gizmocade.core.text import listed
from gizmocade.gizmoball.fileformat import words
from gizmocade.gizmoball.fileformat.advice import doubtful_comma, quoted
from gizmocade.gizmoball.fileformat.other_formats.omissions import Omissions
from gizmocade.gizmoball.fileformat.problems import Log
from gizmocade.gizmoball.model.keys import key_code

Statement = tuple[int, str, dict[str, str]]
"""Its line, its first word or tag, and its attributes as they are written."""
Values = dict[str, Any]


class Form:
    """One sort of statement. In `usage`, an attribute that may be left out is in brackets."""

    def __init__(self, keyword: str, usage: str, **readers: Callable[[str], object]) -> None:
        self.keyword = keyword
        """What our own format calls it."""
        self.word, *slots = usage.split()
        names = [slot.strip("[]") for slot in slots]
        self.required = [slot for slot in slots if slot[0] != "["]
        self.readers = {name: readers.get(name) or _READERS.get(name, str) for name in names}
        self.spellings = {name.lower(): name for name in names}
        self.anagrams = {_letters(name): name for name in names}


def _letters(name: str) -> str:
    return "".join(sorted(name.lower()))


def _cells(text: str) -> int:
    if (count := words.whole(text)) < 1:
        raise ValueError("1 or more")
    return count


def _named_key(text: str) -> int:
    if (code := key_code(text)) is None:
        raise ValueError("a letter, a digit or a key's name, such as space or left")
    return code


_NUMBERS = "xVelocity yVelocity radius mass gravity xGravity yGravity friction1 friction2"
_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(["x", "y"], words.whole),
    **dict.fromkeys(["width", "height", "xSize", "ySize"], _cells),
    **dict.fromkeys(_NUMBERS.split(), words.number),
    "orientation": lambda text: words.right_angle(text) // 90 % 4,
    "keyDirection": words.goes_down,
}
_PLACED = "[name] x y [color] [class]"
_SETTINGS = "[name] [gravity] [xGravity] [yGravity] [friction1] [friction2] [xSize] [ySize]"
_MOVING = "[xVelocity] [yVelocity] [radius] [mass]"
FORMS = {
    form.word.lower(): form
    for form in (
        Form("Board", f"board {_SETTINGS}"),
        Form("Style", "style class [color]"),
        Form("Ball", f"ball {_PLACED} {_MOVING}", x=words.number, y=words.number),
        Form("Square", f"squareBumper {_PLACED} [orientation]"),
        Form("Circle", f"circleBumper {_PLACED} [orientation]"),
        Form("Triangle", f"triangleBumper {_PLACED} [orientation]"),
        Form("LeftFlipper", f"leftFlipper {_PLACED} [orientation]"),
        Form("RightFlipper", f"rightFlipper {_PLACED} [orientation]"),
        Form("Absorber", f"absorber {_PLACED} width height"),
        Form("Portal", f"portal {_PLACED} [otherBoard] [otherPortal]"),
        Form("Spawner", f"spawner {_PLACED}"),
        Form("Spawner", f"ballSpawner {_PLACED}"),
        Form("Connect", "fire trigger action"),
        Form("Connect", "connect sourceGizmo targetGizmo"),
        Form("KeyConnect", "keydown key action", key=_named_key),
        Form("KeyConnect", "keyup key action", key=_named_key),
        Form("KeyConnect", "keyConnect key keyDirection targetGizmo", key=words.key),
    )
}
"""By their word in lower case."""


def values_of(form: Form, statement: Statement, log: Log, omissions: Omissions) -> Values:
    """By the form's own spelling of each. Raises `ValueError`, with a cause and a remedy."""
    line, _, attributes = statement
    values: Values = {}
    unknown = []
    for written, text in attributes.items():
        name = form.spellings.get(written.lower())
        if name is None and (name := form.anagrams.get(_letters(written))):
            log.warn(line, f"{quoted(written)} is taken to mean {name}; correct its spelling")
        if name is None:
            unknown.append(written)
        elif text or form.readers[name] is not str:
            value = _value(form, name, text)
            if values.setdefault(name, value) != value:
                raise ValueError(f"{form.word} has two values for {name}; remove one")
            if "," in text and form.readers[name] is not str and words.THOUSANDS.fullmatch(text):
                log.warn(line, doubtful_comma(text))
    if missing := [name for name in form.required if name not in values]:
        stray = f", perhaps in place of {quoted(unknown[0])}" if unknown else ""
        pronoun = "them" if missing[1:] else "it"
        raise ValueError(f"{form.word} lacks {listed(missing)}; add {pronoun}{stray}")
    for written in unknown:
        omissions.attribute(line, form.word, written, form.spellings)
    return values


def _value(form: Form, name: str, text: str) -> object:
    try:
        return form.readers[name](text)
    except ValueError as expected:
        fault = f"{form.word} has {quoted(text)} for its {name}, which must be {expected}"
        raise ValueError(f"{fault}; correct it") from None
