"""The forms that a `Saved` line may have, and reading the words of one."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from gizmocade.gizmoball.fileformat import words as word
from gizmocade.gizmoball.fileformat.advice import quoted
from gizmocade.gizmoball.fileformat.syntax import SAVED
from gizmocade.gizmoball.model.moment import Swing
from gizmocade.gizmoball.model.parameters import LAYER
from gizmocade.gizmoball.model.pinball.rule_moment import TOPICS
from gizmocade.gizmoball.model.spelling import suggestion

AT_REST, RAISED = Swing(0.0, False), Swing(90.0, True)
NUMBERS = {"ticks": "ticks", "score": "score", "hits": "hit_count", "spawned": "spawned"}
FLAGS = {"ball-lost": "ball_lost", "nudged-left": "nudged_left"}
USAGES = {
    usage.split()[0]: usage
    for usage in (
        "on DATE",
        "ticks T",
        "nudge-wait T",
        *(f"{name} N" for name in ("score", "hits", "spawned", "table-lives")),
        *("over", *FLAGS),
        "key CODE",
        "serve NAME X Y VX VY [#rrggbb]",
        "serve-mass NAME M",
        "serve-layer NAME table|ramp",
        "unserved NAME",
        "ball NAME X Y VX VY",
        "loose NAME [ABSORBER]",
        "raised NAME",
        "swing NAME T down|up",
        "triggers NAME N",
        "order [NAME...]",
        *(topic.usage for topic in TOPICS),
        "engine NAME [NOTE...]",
        "part NAME [NOTE...]",
        "slot [NOTE...]",
    )
}
"""A last word in brackets may be left out, and one with dots may be repeated."""


def values_of(topic: str, given: tuple[str, ...]) -> list[object]:
    """Read the words after a line's topic. Raises ValueError, with a remedy."""
    if (usage := USAGES.get(topic)) is None:
        remedy = suggestion(topic, USAGES) or "remove it"
        raise ValueError(f"unknown instruction {quoted(f'{SAVED} {topic}')}; {remedy}")
    slots = usage.split()[1:]
    if slots and slots[-1].startswith("["):
        count = len(given) - len(slots) + 1
        slots[-1:] = [slots[-1].strip("[].")] * (count if "..." in usage else min(count, 1))
    if len(given) != len(slots):
        amount = "few" if len(given) < len(slots) else "many"
        raise ValueError(f"{SAVED} {topic} has too {amount} words; write {SAVED} {usage}")
    values = []
    for slot, text in zip(slots, given, strict=True):
        try:
            values.append(_READERS.get(slot, word.number)(text))
        except ValueError as error:
            fault = f"{SAVED} {topic} has {quoted(text)} where it needs {error}"
            raise ValueError(f"{fault}; write {SAVED} {usage}") from None
    return values


def _date(text: str) -> datetime:
    try:
        date = datetime.fromisoformat(text)
        return date.replace(tzinfo=date.tzinfo or UTC).astimezone(UTC)
    except (ValueError, OverflowError):
        raise ValueError("a date such as 2030-01-31T12:00:00Z") from None


def _whole(text: str) -> int:
    """A score may have more digits than a float keeps."""
    return int(text) if text.removeprefix("-").isdecimal() and len(text) < 20 else word.count(text)


def _note(text: str) -> tuple[str, float]:
    name, _, value = text.partition("=")
    try:
        return name, word.number(value)
    except ValueError:
        raise ValueError("a name and a number with = between them") from None


_READERS: dict[str, Callable[[str], object]] = {
    "NAME": str,
    "ABSORBER": str,
    "DATE": _date,
    "BALL": str,
    "RAMP": str,
    "N": _whole,
    "TICKS": _whole,
    "off|on|blink": partial(word.choice, ("off", "on", "blink")),
    "table|ramp": partial(word.choice, LAYER.choices),
    "CODE": word.key,
    "NOTE": _note,
    "down|up": word.goes_down,
    "#rrggbb": word.color,
}
