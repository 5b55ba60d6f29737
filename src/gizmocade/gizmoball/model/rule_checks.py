"""Whether a fact about the rules, from a file or a program, is possible on a board."""

from gizmocade.core.text import listed
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.moment import MomentError, checked
from gizmocade.gizmoball.model.parts import Gizmo, Settings
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.rule_moment import Fact


def ticks_of(seconds: float) -> int:
    """A delay as the nearest whole number of ticks, and at least one unless there is no delay."""
    return max(1, int(seconds * TICKS_PER_SECOND + 0.5)) if seconds else 0


def check_fact(fact: Fact, thing: Gizmo | Part | None, settings: Settings, has_parts: bool) -> None:
    """Raises `MomentError`. `thing` is what the board has under the fact's name."""
    topic, name, value = fact
    what = f"the value of {topic.word} {name}".rstrip()
    if topic.kinds and (thing is None or thing.kind not in topic.kinds):
        sort = (
            p.in_words(topic.kinds[0].keyword).lower() if len(topic.kinds) == 1 else "grid flipper"
        )
        raise MomentError(f"the board has no {sort} named {name}")
    if topic.word in ("tilted", "calm-at", "up-after-tilt") and not settings.tilt:
        raise MomentError(f'"{topic.word}" applies only to a board with a Tilt line')
    if not (has_parts or settings.tilt):
        raise MomentError(f'"{topic.word}" applies only to a board with pinball parts')
    if topic.slot in ("N", "TICKS", "T"):
        low, high = topic.limits
        checked(value, low, _most(topic.word, thing, high), what)
    elif not _fits(topic.slot, value):
        raise MomentError(f"{what} must be {listed(topic.slot.split('|'), 'or') or 'true'}")


def _most(word: str, thing: Gizmo | Part | None, usual: float) -> float:
    if thing and word == "count":
        return int(thing.value_of(p.GOAL) - (thing.value_of(p.REPEAT) == "yes"))
    if thing and word in ("timer", "eject"):
        return max(1, ticks_of(thing.value_of(p.DELAY if word == "timer" else p.HOLD)))
    return usual


def _fits(slot: str, value: object) -> bool:
    if "..." in slot:
        return isinstance(value, tuple) and all(isinstance(name, str) for name in value)
    if slot in ("BALL", "RAMP"):
        return isinstance(value, str)
    return value in slot.split("|") if slot else value is True
