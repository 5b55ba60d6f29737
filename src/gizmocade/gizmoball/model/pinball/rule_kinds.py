"""The kinds of part that make a table's rules. docs/pinball-parts.md says how each acts."""

from typing import Any

from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.kinds import Shelf
from gizmocade.gizmoball.model.pinball.part_kind import CENTRE, CIRCLE, Outline, PartKind, angle


def _hidden(keyword: str, description: str, **rest: Any) -> PartKind:
    return PartKind(
        keyword=keyword,
        description=description,
        prefix=keyword,
        shelf=Shelf.RULES,
        outline=Outline.MARKER,
        dimensions=CENTRE,
        sample=(0, 0),
        **rest,
    )


LAMP = PartKind(
    keyword="Lamp",
    description="A light on the table, which passes triggers on while it is lit",
    prefix="Lamp",
    shelf=Shelf.RULES,
    outline=Outline.DISC,
    dimensions=(*CIRCLE, angle("ANGLE", "Where it points")),
    sample=(0, 0, 0.4, 270),
    parameters={p.START: "off", p.KEEP: "no", p.SHAPE: "round", p.LABEL: ""},
    events={
        "pass": "It is tested while on or blinking",
        "fail": "It is tested while off",
        "lit": "It comes on, to a steady light",
        "unlit": "It goes out",
    },
    actions={
        "on": "Lights it",
        "off": "Puts it out",
        "blink": "Makes it blink",
        "toggle": "Off if it is on, and else on",
        "test": "Fires pass or fail",
        "flash": "Flashes, and stays as it was",
    },
    causes={
        "on": ("lit",),
        "off": ("unlit",),
        "toggle": ("lit", "unlit"),
        "test": ("pass", "fail"),
    },
)
GROUP = _hidden(
    "Group",
    "Fires when all its lamps are lit and all its targets are down",
    parameters={p.REPEAT: "yes", p.MESSAGE: ""},
    events={"complete": "Its last lamp lights, or its last target drops"},
    actions={
        "join": "Makes a lamp or a drop target one of its members",
        "reset": "Puts its members back as they started",
        "advance": "Lights the next lamp",
        "left": "Shifts its lights to the left",
        "right": "Shifts its lights to the right",
    },
)
COUNTER = _hidden(
    "Counter",
    "Counts triggers, and fires at its goal",
    parameters={p.GOAL: 3, p.REPEAT: "yes", p.KEEP: "no", p.POINTS: 0, p.MESSAGE: ""},
    events={"full": "It reaches its goal", "step": "It counts one, short of its goal"},
    actions={
        "add": "Counts one more",
        "subtract": "Counts one less",
        "reset": "Goes back to 0",
        "pay": "Scores its points for each that it has counted",
    },
    causes={"add": ("full", "step")},
)
TIMER = _hidden(
    "Timer",
    "Fires after a delay, once or again and again",
    parameters={p.DELAY: 5.0, p.REPEAT: "no", p.MESSAGE: ""},
    events={"done": "Its time is up"},
    actions={"start": "Starts from the beginning", "cancel": "Stops it without firing"},
    causes_later={"start": ("done",)},
)
AWARD = _hidden(
    "Award",
    "Gives points, a multiplier, balls or a ball save, and says so",
    parameters={
        p.POINTS: 0,
        p.MULTIPLIER: 0,
        p.EXTRA_BALLS: 0,
        p.ADD_BALLS: 0,
        p.BALL_SAVE: 0.0,
        p.MESSAGE: "",
        p.FANFARE: "none",
    },
    events={"given": "It has been given"},
    actions={"give": "Gives all that it has"},
    causes={"give": ("given",)},
)
_GAME_EVENTS = {
    "serve": "A turn begins",
    "start": "The game begins",
    "feed": "Another ball is put in during a turn",
    "saved": "The ball save catches a ball",
    "drain": "The last ball of a turn is lost",
    "multiball": "A second ball comes into play",
    "multiball-end": "Fewer than two balls are left in play",
    "warning": "One more nudge would tilt",
    "tilt": "The table tilts",
}
GAME = _hidden(
    "Game",
    "Fires as a ball is served or drains, at multiball and at a tilt",
    events=_GAME_EVENTS,
    spontaneous=tuple(_GAME_EVENTS),
)

RULE_KINDS = (LAMP, GROUP, COUNTER, TIMER, AWARD, GAME)
