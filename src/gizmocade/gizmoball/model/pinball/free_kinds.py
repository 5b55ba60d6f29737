"""The kinds of part that a ball meets, and decoration. docs/pinball-parts.md says how each acts."""

from dataclasses import replace

from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.kinds import FLASH, HIT, Shelf
from gizmocade.gizmoball.model.limits import MAX_COORDINATE
from gizmocade.gizmoball.model.pinball.part_kind import (
    CENTRE,
    CIRCLE,
    ENDS,
    Outline,
    PartKind,
    angle,
    length,
    point,
)

_SCORING = {p.POINTS: 0, p.LAYER: "table"}
_PAINT = {p.OPACITY: 1.0, p.STYLE: "flat", p.LAYER: "table"}

WALL = PartKind(
    keyword="Wall",
    description="A straight wall, at any angle",
    prefix="Wall",
    shelf=Shelf.WALLS,
    outline=Outline.LINE,
    dimensions=ENDS,
    sample=(-1.5, 0, 1.5, 0),
    solid=True,
    parameters={p.THICKNESS: 0.1, p.BOUNCE: 1.0, **p.KICKING, **_SCORING},
    events=HIT,
    actions=FLASH,
    spontaneous=("hit",),
)
ARC = replace(
    WALL,
    keyword="Arc",
    description="A curved wall, a bowl or a ring",
    prefix="Arc",
    outline=Outline.ARC,
    dimensions=(
        *CENTRE,
        length("R", "Its radius", 0.1, MAX_COORDINATE),
        angle("FROM", "Where it starts"),
        angle("TO", "Where it ends"),
    ),
    sample=(0, 0, 2, 180, 360),
)
POST = replace(
    WALL,
    keyword="Post",
    description="A round bumper of any size. With a kick, a pop bumper",
    prefix="Post",
    outline=Outline.DISC,
    dimensions=CIRCLE,
    sample=(0, 0, 0.5),
    parameters={p.BOUNCE: 1.0, **p.KICKING, **_SCORING},
)
GATE = replace(
    WALL,
    keyword="Gate",
    description="Lets balls through one way",
    prefix="Gate",
    sample=(-0.75, 0, 0.75, 0),
    solid=False,
    handed=True,
    parameters={p.BOUNCE: 0.3, **_SCORING},
    events={"hit": "A ball goes through"},
    actions={**FLASH, "open": "Lets balls through both ways", "close": "One way again"},
)
DRAIN = replace(
    WALL,
    keyword="Drain",
    description="A line that removes the ball that touches it",
    prefix="Drain",
    parameters={p.POINTS: 0},
)
RAMP = PartKind(
    keyword="Ramp",
    description="Carries a ball over whatever is below",
    prefix="Ramp",
    shelf=Shelf.WALLS,
    outline=Outline.PATH,
    dimensions=(
        length("WIDTH", "Between its rails", 0.3, 20),
        length("HEIGHT", "The climb costs as much as going this far up the table", 0, 100),
    ),
    path=2,
    sample=(1.5, 3, -2, 3, -2, -3, 2, -3, 2, 3),
    parameters={p.BOUNCE: 0.2, p.EXIT: "slope", p.POINTS: 0},
    events={
        "hit": "A ball has gone all the way",
        "enter": "A ball comes in",
        "back": "A ball rolls back out",
    },
    actions=FLASH,
    spontaneous=("hit", "enter", "back"),
)
FLIPPER = PartKind(
    keyword="Flipper",
    description="A pinball flipper, up while its key is held",
    prefix="Flipper",
    shelf=Shelf.MECHANISMS,
    outline=Outline.FLIPPER,
    dimensions=(
        *point(what="its pivot"),
        length("LENGTH", "From the pivot to the centre of the tip", 1, 20),
        angle("REST", "Where it points at rest"),
        angle("RAISED", "Where it points when raised"),
    ),
    sample=(0, 0, 2.8, 30, -20),
    solid=True,
    parameters={
        p.UP_SPEED: 1500.0,
        p.DOWN_SPEED: 500.0,
        p.BASE_RADIUS: 0.4,
        p.TIP_RADIUS: 0.2,
        p.GRIP: 0.5,
        p.BOUNCE: 0.1,
        p.POINTS: 0,
    },
    events=HIT,
    actions={"flip": "Goes up and comes back", "raise": "Stays up", "lower": "Ends a raise"},
    spontaneous=("hit",),
)
PLUNGER = PartKind(
    keyword="Plunger",
    description="Shoots harder the longer its key is held",
    prefix="Plunger",
    shelf=Shelf.MECHANISMS,
    outline=Outline.PLUNGER,
    dimensions=(*point(what="the middle of its face"), angle("ANGLE", "Where it shoots")),
    sample=(0, 0, 270),
    solid=True,
    parameters={
        p.SPEED: 70.0,
        p.LEAST_SPEED: 0.0,
        p.PULL_TIME: 1.0,
        p.WIDTH: 1.2,
        p.BOUNCE: 0.1,
        p.POINTS: 0,
    },
    events={**HIT, "launch": "It shoots a ball"},
    actions={"fire": "Shoots at full strength"},
    spontaneous=("hit",),
    causes={"fire": ("launch",)},
)
SAUCER = PartKind(
    keyword="Saucer",
    description="Catches a ball, then ejects it or locks it for multiball",
    prefix="Saucer",
    shelf=Shelf.MECHANISMS,
    outline=Outline.DISC,
    dimensions=(*CIRCLE, angle("ANGLE", "Where it ejects")),
    sample=(0, 0, 0.6, 90),
    parameters={p.SPEED: 15.0, p.HOLD: 1.0, p.POINTS: 0},
    events={"hit": "It catches a ball", "ejected": "A ball leaves", "locked": "It locks a ball"},
    actions={
        "eject": "Sends off the ball that it holds",
        "lock": "Takes that ball out of play",
        "release": "Brings its locked balls back",
    },
    spontaneous=("hit", "ejected"),
    causes={"lock": ("locked",)},
)
DROP_TARGET = replace(
    WALL,
    keyword="DropTarget",
    description="Drops out of the way when hit, until it is reset",
    prefix="Target",
    shelf=Shelf.TARGETS,
    sample=(-0.5, 0, 0.5, 0),
    parameters={p.THICKNESS: 0.3, p.BOUNCE: 0.4, **p.KICKING, p.KEEP: "no", p.POINTS: 0},
    actions={"reset": "Stands it up", "drop": "Drops it without a hit"},
)
SENSOR = replace(
    POST,
    keyword="Sensor",
    description="Notices a ball that rolls over it",
    prefix="Sensor",
    shelf=Shelf.TARGETS,
    solid=False,
    parameters=_SCORING,
)
SPINNER = replace(
    WALL,
    keyword="Spinner",
    description="Scores more the faster a ball passes",
    prefix="Spinner",
    shelf=Shelf.TARGETS,
    sample=GATE.sample,
    solid=False,
    parameters={**_SCORING, p.POINTS: 10},
    events={"hit": "A ball goes through", "turn": "It turns once"},
    spontaneous=("hit", "turn"),
)
TEXT = PartKind(
    keyword="Text",
    description="Words painted on the table",
    prefix="Text",
    shelf=Shelf.ARTWORK,
    outline=Outline.TEXT,
    dimensions=(*CENTRE, length("SIZE", "The height of a line"), angle("ANGLE", "How it reads")),
    sample=(0, 0, 1, 0),
    parameters={p.LABEL: "Text", **_PAINT},
)
DISC = PartKind(
    keyword="Disc",
    description="A circle painted on the table",
    prefix="Disc",
    shelf=Shelf.ARTWORK,
    outline=Outline.DISC,
    dimensions=CIRCLE,
    sample=(0, 0, 1),
    parameters=_PAINT,
)
POLYGON = replace(
    DISC,
    keyword="Polygon",
    description="A filled shape painted on the table",
    prefix="Polygon",
    outline=Outline.POLYGON,
    dimensions=(),
    path=3,
    sample=(0, -1, 1, 1, -1, 1),
)
STRIPE = replace(
    DISC,
    keyword="Stripe",
    description="A line with round corners, painted on the table",
    prefix="Stripe",
    outline=Outline.PATH,
    dimensions=(length("WIDTH", "From side to side"),),
    path=2,
    sample=(0.2, -1, 1, -1, -1, 1, -1),
)

FREE_KINDS = (
    *(WALL, ARC, POST, GATE, DRAIN, RAMP, FLIPPER, PLUNGER, SAUCER),
    *(DROP_TARGET, SENSOR, SPINNER, TEXT, DISC, POLYGON, STRIPE),
)
