"""Settings in the words of someone who has never seen the game."""

from collections.abc import Sequence

from gizmocade.core.text import counted, shortened
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.lightbike.atlas import GENERATED
from gizmocade.lightbike.bike import COMPASS, PERCENT, Action
from gizmocade.lightbike.rules import USUAL_PACE
from gizmocade.lightbike.session.settings import Settings
from gizmocade.lightbike.session.stored.ladder import RUNGS

LONGEST_MAP_NAME = 20  # characters
ACTION_NAMES = {
    Action.LEFT: "Turn left",
    Action.RIGHT: "Turn right",
    Action.BOOST: "Boost",
    Action.BRAKE: "Brake",
    **{action: f"Go {heading.word}" for action, heading in COMPASS.items()},
}
SPEEDS = {
    1: "Crawling",
    2: "Slow",
    3: "Gentle",
    4: "Normal",
    5: "Brisk",
    6: "Fast",
    7: "Faster",
    8: "Very fast",
    10: "Racing",
    12: "Frantic",
    16: "Ludicrous",
}
EFFECTS = {
    10: "Almost a stop",
    25: "Quarter speed",
    50: "Half speed",
    75: "A little slower",
    PERCENT: "Off",
    150: "A little faster",
    200: "Double speed",
    300: "Triple speed",
    400: "Quadruple speed",
}


def speed_words(speed: int) -> str:
    return SPEEDS.get(speed, f"{speed / USUAL_PACE.speed:g} times normal")


def effect_words(percent: int) -> str:
    return EFFECTS.get(percent, f"{percent}% of the speed")


def time_words(ticks: int) -> str:
    return f"{ticks / TICKS_PER_SECOND:.3g} second{'s' * (ticks != TICKS_PER_SECOND)}"


def score_unit(by_place: bool) -> str:
    return "point" if by_place else "win"


def length_words(settings: Settings) -> str:
    unit = score_unit(settings.by_place)
    return f"First to {counted(settings.target, unit)}" if settings.target else "Endless"


def score_words(numbers: Sequence[int]) -> str:
    return " – ".join(map(str, numbers))


def map_title(name: str) -> str:
    if name.startswith(f"{GENERATED}-"):
        name = f"random {name.rpartition('-')[2]}"
    return shortened(name, LONGEST_MAP_NAME).capitalize()


def rung_words(number: int) -> str:
    rung = RUNGS[number - 1]
    return f"{rung.rival.capitalize()} on {map_title(rung.map_name)}"
