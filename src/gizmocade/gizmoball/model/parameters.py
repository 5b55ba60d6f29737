"""The values that a gizmo, a part or a ball may set for itself, each on a line of its own."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gizmocade.gizmoball.model.limits import MAX_BOUNCE, MAX_POINTS

OwnValues = tuple[tuple[str, Any], ...]
"""Parameters by name, sorted, so that things which say the same are equal."""


@dataclass(frozen=True, eq=False)
class Parameter:
    """A number, a choice or some text, on a line such as `Bounce NAME E`."""

    keyword: str
    """Its instruction in a board file."""
    symbol: str
    """What stands for its value where that instruction is explained. `TEXT` makes it text."""
    tip: str
    limits: tuple[float, float] = (0, 0)
    step: float = 0
    """What the inspector's up and down keys add. 0 for what is no number."""
    whole: bool = False
    unset: float | None = None
    """The value that leaves a gizmo with the usual one of its kind."""
    verb: str = "have a value for {name}"
    """Completes "Ball B cannot ..."."""
    misfit: str = "{gizmo} has no {name}"
    """Why a kind that lacks it refuses it."""
    cosmetic: bool = False
    """Whether it makes no difference to play, and so none to high scores."""

    @cached_property
    def label(self) -> str:
        """Its keyword in words, as in "Up speed"."""
        return in_words(self.keyword)

    @cached_property
    def name(self) -> str:
        """What Python programs and messages call it, as in `up_speed`."""
        return self.label.lower().replace(" ", "_")

    @cached_property
    def choices(self) -> tuple[str, ...]:
        """The words that it may be, if its symbol is like `yes|no`."""
        return tuple(self.symbol.split("|")) if "|" in self.symbol else ()

    @property
    def is_text(self) -> bool:
        return self.symbol == "TEXT"


def in_words(keyword: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", " ", keyword).capitalize()


def own_values(values: Mapping[str, Any]) -> OwnValues:
    """Without those that are None or empty text, and with text and booleans tidied."""
    tidy = {name: " ".join(v.split()) if isinstance(v, str) else v for name, v in values.items()}
    for name in (KEEP.name, REPEAT.name):
        if isinstance(tidy.get(name), bool):
            tidy[name] = "yes" if tidy[name] else "no"
    return tuple(sorted(pair for pair in tidy.items() if pair[1] is not None and pair[1] != ""))


BOUNCE = Parameter(
    "Bounce",
    "E",
    "0 stops a ball dead, 1 keeps its speed, and up to 2 kicks it",
    limits=(0, MAX_BOUNCE),
    step=0.1,
    verb="have a bounce",
    misfit="balls do not bounce off {gizmo}",
)
POINTS = Parameter(
    "Points",
    "N",
    "The score for each hit",
    limits=(-MAX_POINTS, MAX_POINTS),
    step=10,
    whole=True,
    unset=0,
    verb="give points",
)
KICK = Parameter("Kick", "SPEED", "The speed that it adds to a ball, in L/s", (0, 500), 5)
THRESHOLD = Parameter("Threshold", "SPEED", "The gentlest hit that it kicks at", (0.1, 500), 1)
KICKING = {KICK: 0.0, THRESHOLD: 2.0}

THICKNESS = Parameter("Thickness", "T", "From one face to the other", (0.01, 10), 0.05)
LAYER = Parameter("Layer", "table|ramp", "Whether it is on the table or up with the ramps")
MASS = Parameter("Mass", "M", "A heavier ball pushes a lighter one aside", (0.01, 100), 0.5)
BALL_PARAMETERS: Mapping[Parameter, Any] = {MASS: 1.0, LAYER: "table"}

UP_SPEED = Parameter("UpSpeed", "DEGREES", "How fast it rises, in degrees a second", (10, 5000), 50)
DOWN_SPEED = Parameter("DownSpeed", "DEGREES", "How fast it falls back", (10, 5000), 50)
BASE_RADIUS = Parameter("BaseRadius", "R", "Half its thickness at the pivot", (0.05, 1), 0.05)
TIP_RADIUS = Parameter("TipRadius", "R", "Half its thickness at the tip", (0.05, 1), 0.05)
GRIP = Parameter("Grip", "SHARE", "How well it holds a ball that it swings at", (0, 1), 0.05)
SPEED = Parameter("Speed", "SPEED", "How fast it sends a ball off, in L/s", (1, 500), 5)
WIDTH = Parameter("Width", "W", "From side to side", (0.01, 20), 0.1)
LEAST_SPEED = Parameter("LeastSpeed", "SPEED", "How fast a mere tap shoots, in L/s", (0, 500), 5)
PULL_TIME = Parameter("PullTime", "SECONDS", "How long a full pull takes", (0.1, 10), 0.1)
HOLD = Parameter("Hold", "SECONDS", "How long it keeps a ball. 0 is until told", (0, 600), 0.5)
EXIT = Parameter("Exit", "slope|drop", "A drop at the far end lets no ball in there")

START = Parameter("Start", "off|on|blink", "How it is at the start and after a reset")
KEEP = Parameter("Keep", "yes|no", "Whether it stays as it is from one turn to the next")
REPEAT = Parameter("Repeat", "yes|no", "Whether it starts again by itself once it has fired")
GOAL = Parameter("Goal", "N", "The count at which it fires", (1, 1_000_000), 1, whole=True)
DELAY = Parameter("Delay", "SECONDS", "How long it runs before it fires", (0.01, 600), 0.5)
MULTIPLIER = Parameter(
    "Multiplier", "N", "Multiplies later points. 0 changes nothing", (0, 100), 1, whole=True
)
EXTRA_BALLS = Parameter("ExtraBalls", "N", "The lives that it adds", (0, 10), 1, whole=True)
ADD_BALLS = Parameter("AddBalls", "N", "The balls that it puts in play", (0, 10), 1, whole=True)
BALL_SAVE = Parameter("BallSave", "SECONDS", "For how long lost balls come back", (0, 600), 1)

MESSAGE = Parameter("Message", "TEXT", "What the display says", cosmetic=True)
FANFARE = Parameter("Fanfare", "none|small|big", "The light and sound it gets", cosmetic=True)
LABEL = Parameter("Label", "TEXT", "The words on it", cosmetic=True)
SHAPE = Parameter("Shape", "round|arrow|square", "How it looks", cosmetic=True)
OPACITY = Parameter("Opacity", "SHARE", "0 is clear and 1 is solid", (0, 1), 0.1, cosmetic=True)
STYLE = Parameter("Style", "flat|glow|fade", "How it is painted", cosmetic=True)
