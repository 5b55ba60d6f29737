"""Tables for the tests of rules: random ones with every kind of part, and ways to drive any."""

import contextlib
import random

from gizmocade import gizmoball
from gizmocade.gizmoball import OUTER_WALLS, Ball, Connection, EditError, KeyConnection, Part
from gizmocade.gizmoball.model.pinball.catalog import PART_KIND_OF
from tests.gizmoball.physics.boards import SPACE, random_board, start
from tests.gizmoball.starter import STARTER

KEYS = 32, 37, 39, 65, 66
_CHOICES = {
    "points": (0, 10, -3),
    "kick": (0, 15),
    "hold": (0, 0.05, 0.4),
    "start": ("off", "on", "blink"),
    "keep": ("yes", "no"),
    "repeat": ("yes", "no"),
    "goal": (1, 2, 5),
    "delay": (0.01, 0.2, 1),
    "multiplier": (0, 0, 3),
    "extra_balls": (0, 0, 0, 1),
    "add_balls": (0, 0, 0, 0, 1),
    "ball_save": (0, 0, 0.5),
    "message": (None, "{count} {left} {points}"),
    "exit": ("slope", "drop"),
}
_SIZES = {"Sensor": 2, "Saucer": 3, "Spinner": 4, "Gate": 3, "DropTarget": 3, "Drain": 3}


def still(*lines):
    """A run with no gravity and no friction."""
    return start(SPACE, *lines)


def told(run, name, action=None):
    """The events that an action leads to at once, as in "Lamp lit"."""
    before = run.pinball.fired_count
    run.trigger(name, action)
    return fired(run, before)


def fired(run, since=0):
    return [f"{each.part or 'game'} {each.event}" for each in run.pinball.fired(since)]


def ticks_until(run, event, most=600):
    """How many ticks are played up to and with the one that next fires an event."""
    for tick in range(1, most):
        before = run.pinball.fired_count
        run.step()
        if event in fired(run, before):
            return tick
    return None


def random_table(seed):
    """The starter table, or a board with a few of every kind of part, wired at random."""
    if seed % 5 == 0:
        return gizmoball.parse(STARTER)
    chance = random.Random(seed)
    table = gizmoball.Board()
    mu = chance.choice([0.025] * 4 + [0, 20])
    lives, tilt = chance.choice([None, 2, 9, 9]), chance.choice([None, 1, 2])
    radius = chance.choice([0.25, 0.25, 0.5])
    table.configure(mu=mu, mu2=mu and 0.01, lives=lives, tilt=tilt, ball_radius=radius)
    things = [*random_board(seed).gizmos.values()][: chance.choice([0, 8, 25])]
    for kind in PART_KIND_OF.values():
        things += (_random_part(chance, kind, number) for number in range(chance.randint(1, 3)))
    for number in range(chance.choice([2, 3, 12])):
        motion = [chance.uniform(1, 19) for _ in "xy"] + [chance.uniform(-30, 30) for _ in "xy"]
        ball = Ball(f"B{number}", *motion, color=chance.choice([None, "#00ff00"]))
        things.append(ball.with_parameters(mass=chance.choice([None, 3.0])))
    x, y = next(thing for thing in things if "Ramp" in thing.name).points[0]
    things.append(Ball("Up", x, y - 1, 0, -20).with_parameters(layer="ramp"))
    _add_what_fits(table, things)
    _add_what_fits(table, _random_wires(chance, [*table.gizmos.values(), *table.parts.values()]))
    return table


def _random_part(chance, kind, number):
    size = _SIZES.get(kind.keyword, 1)
    geometry = [*(n * size for n in kind.sample[:4]), *kind.sample[4:]]
    if kind.keyword == "Saucer":
        geometry[3] = kind.sample[3]
    part = Part(kind, f"{kind.keyword}{number}", tuple(geometry))
    if kind.keyword != "Ramp":
        part = part.turned(chance.choice([0, chance.uniform(0, 360)]), 0, 0)
    names = {parameter.name for parameter in kind.parameters}
    values = {name: chance.choice(values) for name, values in _CHOICES.items() if name in names}
    return part.moved(chance.randint(3, 17), chance.randint(4, 18)).with_parameters(**values)


def _random_wires(chance, things):
    producers = [(each.name, event) for each in things for event in each.kind.events]
    for thing in things:
        for action in thing.kind.actions:
            if action == "join":
                members = [each for each in things if each.kind.keyword in ("Lamp", "DropTarget")]
                yield from (Connection(each.name, thing.name) for each in chance.sample(members, 2))
            elif chance.random() < 0.3:
                yield KeyConnection(chance.choice(KEYS), chance.random() < 0.5, thing.name, action)
            elif chance.random() < 0.8:
                producer, event = chance.choice([*producers, (OUTER_WALLS, "hit")])
                yield Connection(producer, thing.name, event, action)
        if thing.kind.keyword == "Saucer" and chance.random() < 0.5:
            yield Connection(thing.name, thing.name, "hit", "lock")


def _add_what_fits(table, things):
    for thing in things:
        with contextlib.suppress(EditError):
            table.add(thing)
