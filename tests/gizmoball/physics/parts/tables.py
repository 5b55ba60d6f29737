"""Random boards of pinball parts, which overlap, meet at tangents and make wedges."""

import contextlib
import itertools
import math
import random

from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.model.parts import Ball
from gizmocade.gizmoball.model.pinball.figures import along
from gizmocade.gizmoball.model.value_checks import EditError

_KEYS = 32, 65, 66


def random_table(seed, passive=False):
    """A passive one has no friction, and nothing that adds or takes energy."""
    maker = _Maker(random.Random(seed), passive)
    chance = maker.chance
    ways = [maker.wall, maker.arc, maker.post, maker.track, maker.gate, maker.sensor, maker.ramp]
    if not passive:
        ways += [maker.flipper, maker.wedge, maker.target, maker.plunger, maker.saucer, maker.gizmo]
        ways = ways * 6 + [maker.drain]
    for _ in range(chance.choice([3, 8, 20, 40])):
        chance.choice(ways)()
    made = parse_board("\n".join(maker.lines)).board  # without the lines that were refused
    count = chance.choice([1, 3, 6, 15])
    for number in range(20 * count):
        with contextlib.suppress(EditError):
            made.add(maker.ball(f"B{number}"))
        if made.ball_count == count:
            break
    return made


class _Maker:
    def __init__(self, chance, passive):
        self.chance, self.passive, self.numbers = chance, passive, itertools.count()
        self.radius = chance.choice([0.1, 0.25, 0.5, 0.5, 0.5, 1, chance.uniform(0.1, 1)])
        self.is_round = chance.random() < 0.4  # round numbers make exact touches and ties
        self.masses = chance.choice([[1], [1], [0.5, 1, 3], [0.01, 1, 100]])
        self.mouths = []
        friction = chance.choice(
            ["0.025 0.002"] * 5 + ["0.025 0.025", "0 0", "0 0", "1 0", "75 75"]
        )
        gravity = chance.choice([35] * 12 + [0, -25, 0.5, 200, 10_000])
        self.lines = [
            f"Friction {'0 0' if passive else friction}",
            f"Gravity {abs(gravity) if passive else gravity}",
            f"BallRadius {self.radius}",
            f"Bounce OuterWalls {1 if passive else chance.choice([0, 0.3, 1, 1])}",
        ]

    def between(self, low, high, step=0.25):
        value = self.chance.uniform(low, high)
        return max(round(value / step) * step, low) if self.is_round else value

    def place(self):
        return self.between(0, 20), self.between(0, 20)

    def angle(self):
        return self.between(0, 359, 45)

    def line(self, longest=10):
        x, y = self.place()
        return x, y, x + self.between(-longest, longest, 2), y + self.between(-longest, longest, 2)

    def add(self, kind, *numbers, **choices):
        """A part, with one of the choices for each parameter, where None is the usual value."""
        name = f"P{next(self.numbers)}"
        self.lines.append(" ".join([kind, name, *map(str, numbers)]))
        if self.passive and "Bounce" in choices:
            choices |= {"Bounce": [1], "Kick": [None]}
        for keyword, values in choices.items():
            if (value := self.chance.choice(values)) is not None:
                self.lines.append(f"{keyword} {name} {value}")
        return name

    def solid(self, kind, *numbers, **choices):
        bounces, kicks = [0, 0, 0.3, 0.3, 0.9, 1, 1] * 3 + [1.3], [None] * 12 + [15, 15, 100]
        choices = {"Bounce": bounces, "Kick": kicks, "Layer": [None] * 9 + ["ramp"]} | choices
        for _ in range(self.chance.choice([1] * 9 + [2])):  # two may lie exactly on each other
            name = self.add(kind, *numbers, **choices)
        return name

    def key(self, name, action=None):
        code = self.chance.choice(_KEYS)
        wire = (
            f"WhenKey {code} down {name} {action}"
            if action
            else f"KeyConnect key {code} down {name}"
        )
        self.lines.append(wire)

    def wall(self):
        self.solid("Wall", *self.line(), Thickness=[None, None, 0.01, 0.5, 2])

    def arc(self):
        snug = self.radius + 0.05
        radius = self.chance.choice([0.1, snug, snug + 0.01, *[self.between(0.5, 9)] * 6, 2000])
        start, sweep = self.angle(), self.chance.choice([360, 180, 90, self.between(1, 359)])
        x, y = self.place()
        centre = along(x, y, start, -radius) if radius > 100 else (x, y)
        self.solid("Arc", *centre, radius, start, start + sweep, Thickness=[None, None, 0.01, 0.5])

    def post(self):
        self.solid("Post", *self.place(), self.chance.choice([0.01, 0.25, 1, self.between(0.1, 3)]))

    def track(self):
        """Walls and arcs, each tangent to the last."""
        (x, y), heading = self.place(), self.angle()
        for _ in range(self.chance.randint(1, 3)):
            end = along(x, y, heading, self.between(0.5, 5))
            self.solid("Wall", x, y, *end, Layer=[None])
            radius, turn = (
                self.between(0.5, 5),
                self.chance.choice([-1, 1]) * self.between(15, 180, 15),
            )
            inward = heading + math.copysign(90, turn)
            centre, start = along(*end, inward, radius), (inward + 180 + min(turn, 0)) % 360
            self.solid("Arc", *centre, radius, start, start + abs(turn), Layer=[None])
            (x, y), heading = along(*centre, inward + 180 + turn, radius), heading + turn

    def flipper(self, place=None):
        rest, swing = (
            self.angle(),
            self.chance.choice([50, 50, 1, 90, 179]) * self.chance.choice([-1, 1]),
        )
        speeds, radii = [None] * 4 + [10, 200, 5000], [None] * 4 + [0.05, 1]
        length = self.chance.choice([1, 2.8, 2.8, 2.8, 8])
        name = self.add(
            *("Flipper", *(place or self.place()), length, rest, rest + swing),
            UpSpeed=speeds,
            DownSpeed=speeds,
            BaseRadius=radii,
            TipRadius=radii,
            Bounce=[None, None, 0, 1],
            Grip=[None, None, 0, 1],
        )
        self.key(name)
        if self.chance.random() < 0.2:
            self.lines.append(f"Connect {name} {name}")

    def wedge(self):
        """A flipper that swings against a wall, or against the floor, where balls gather."""
        x, y = self.between(2, 18), self.chance.choice([self.between(10, 20), 19.5])
        self.flipper((x, y))
        self.solid("Wall", x, y, *along(x, y, self.angle(), 5), Layer=[None])

    def gate(self):
        name = self.add("Gate", *self.line(), Bounce=[None, 0, 1], Layer=[None] * 5 + ["ramp"])
        if not self.passive and self.chance.random() < 0.3:
            self.key(name, "open")
            self.key(name, "close")

    def sensor(self):
        self.add("Sensor", *self.place(), self.between(0.25, 3))
        self.add("Spinner", *self.line())

    def ramp(self):
        points, heading = [self.place()], self.angle()
        for _ in range(self.chance.randint(1, 4)):
            points.append(along(*points[-1], heading, self.between(3, 9)))
            heading += self.between(-90, 90, 45)
        width = 2 * self.radius + self.chance.choice([0, 0.1, 0.5, 2, 4])
        height, exits = self.chance.choice([0, 1, 3, 20]), [None] + ["drop"] * (not self.passive)
        numbers = itertools.chain(*points)
        self.add("Ramp", width, height, *numbers, Bounce=[None, 0, 1], Exit=exits)
        self.mouths.append((complex(*points[0]), complex(*points[1])))

    def target(self):
        name = self.solid("DropTarget", *self.line(4), Layer=[None])
        self.key(name, "reset")

    def plunger(self):
        self.key(
            self.add(
                "Plunger", self.between(0, 20), self.between(15, 20), self.angle(), Width=[None, 8]
            )
        )

    def saucer(self):
        self.add("Saucer", *self.place(), self.between(0.25, 2), self.angle(), Speed=[None, 60])

    def drain(self):
        self.add("Drain", *self.line())

    def gizmo(self):
        kind = self.chance.choice(
            ["Square", "Circle", "Triangle", "LeftFlipper", "Absorber", "Portal"]
        )
        x, y = self.chance.randrange(18), self.chance.randrange(10, 19)
        corner = (x + 3, y + 2) if kind == "Absorber" else ()
        name = self.add(kind, x, y, *corner, Kick=[None, 15 if kind == "Circle" else None])
        self.key(name)
        if kind == "Portal":
            self.lines.append(f"Connect {name} {name}")

    def ball(self, name):
        chance, layer = self.chance, None
        speed = chance.choice([0, 0, 0.01, 5, 20, 50, 50, 200] * 20 + [5_000])
        place = complex(*self.place())
        velocity = speed * complex(self.between(-1, 1, 1), self.between(-1, 1, 1))
        if self.mouths and chance.random() < 0.5:  # on a ramp, or bound for its mouth
            mouth, further = chance.choice(self.mouths)
            share, layer = chance.choice([(-0.1, None), (0, None), (0, "ramp"), (0.3, "ramp")])
            place = mouth + share * (further - mouth)
            velocity = speed * (further - mouth) / abs(further - mouth)
        ball = Ball(name, place.real, place.imag, velocity.real, velocity.imag)
        return ball.with_parameters(mass=chance.choice(self.masses), layer=layer)
