"""Boards for the tests: written as text, or made at random."""

import contextlib
import itertools
import random

import numpy as np

from gizmocade.gizmoball.edits import Add, Configure, Connect
from gizmocade.gizmoball.fileformat.reader import parse_board
from gizmocade.gizmoball.model import kinds
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball, Gizmo, Settings
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import Connection, KeyConnection
from gizmocade.gizmoball.physics.simulation import Simulation

IDEAL = "Friction 0 0"
SPACE = "Friction 0 0; Gravity 0"
ACTING = kinds.LEFT_FLIPPER, kinds.RIGHT_FLIPPER, kinds.ABSORBER, kinds.SPAWNER


def board(*parts):
    """A board from instructions, which semicolons may separate."""
    reading = parse_board("\n".join(parts).replace(";", "\n"))
    assert not reading.problems, reading.problems
    return reading.board


def start(*parts):
    return Simulation(board(*parts))


def energy(simulation, masses=1):
    """Kinetic, and potential from the floor."""
    _, y, vx, vy = simulation.balls.T
    settings = simulation.settings
    return np.sum(masses * ((vx**2 + vy**2) / 2 + settings.gravity * (settings.height - y)))


def random_board(seed, passive=False):
    """A crowded board. A passive one has no friction, and nothing that adds or takes energy."""
    chance = random.Random(seed)
    made = Board()
    mu, mu2 = chance.choice([(0.025, 0.025)] * 6 + [(0, 0)] * 3 + [(1, 0), (0, 0.5), (75, 75)])
    gravity = chance.choice([25] * 8 + [0, -25, 0.5, 200, 10_000])
    made.apply(Configure(Settings(gravity=gravity, mu=mu, mu2=mu2, lives=chance.choice([None, 9]))))
    palette = [kinds.SQUARE, kinds.CIRCLE, kinds.TRIANGLE]
    if passive:
        made.apply(Configure(Settings(gravity=abs(gravity), mu=0, mu2=0)))
    else:
        palette += [kinds.LEFT_FLIPPER, kinds.RIGHT_FLIPPER]
        palette = palette * 8 + chance.sample([kinds.ABSORBER, kinds.SINK, kinds.SPAWNER], 2)
        palette += [kinds.PORTAL] * chance.randrange(4)
    for number in range(chance.choice([10, 60, 150, 400])):
        _try_to_add(made, _random_gizmo(chance, f"G{number}", chance.choice(palette), passive))
    for number in range(chance.choice([1, 4, 12, 40])):
        _try_to_add(made, _random_ball(chance, f"B{number}"))
    if not passive:
        made.apply(Connect(list(_random_wires(chance, list(made.gizmos.values())))))
    return made


def random_jam(seed):
    """A closed box with no friction, full or nearly full of balls that touch."""
    chance = random.Random(seed)
    width, height = chance.randint(1, 3), chance.randint(1, 3)
    speed, full = chance.choice([0.3, 3, 3, 30]), chance.choice([1, 1, 0.9, 0.7])
    lines = [IDEAL, f"Gravity {chance.choice([25, 25, 25, 0, -25, 200])}"]
    for x, y in itertools.product(range(width + 2), range(height + 2)):
        if not (0 < x <= width and 0 < y <= height):
            lines.append(f"Square S{x}_{y} {4 + x} {4 + y}")
    for x, y in itertools.product(range(2 * width), range(2 * height)):
        vx, vy = chance.uniform(-speed, speed), chance.uniform(-speed, speed)
        if x == y == 0 or chance.random() < full:
            lines.append(f"Ball B{x}_{y} {5.25 + x / 2} {5.25 + y / 2} {vx} {vy}")
    return board(*lines)


def _random_gizmo(chance, name, kind, passive):
    gizmo = Gizmo(kind, name, chance.randrange(20), chance.randrange(20))
    if kind.rotates:
        gizmo = gizmo._replace(turns=chance.randrange(4))
    if kind.resizable:
        gizmo = gizmo._replace(stretch=(chance.randint(1, 4), chance.randint(1, 2)))
    if kind.bounce and not passive and chance.random() < 0.1:
        gizmo = gizmo._replace(bounce=chance.choice([0, 0, 0.5, 0.5, 1.3]))
    return gizmo


def _random_ball(chance, name):
    speed = chance.choice([0, 0, 0.01, 5, 5, 20, 50, 200] * 20 + [2_000])
    if chance.random() < 0.5:  # round numbers, which make exact touches and ties
        place = chance.randrange(1, 80) / 4, chance.randrange(1, 80) / 4
        return Ball(name, *place, *(speed * chance.randint(-1, 1) for _ in range(2)))
    place = chance.uniform(0, 20), chance.uniform(0, 20)
    return Ball(name, *place, *(speed * chance.uniform(-1, 1) for _ in range(2)))


def _random_wires(chance, gizmos):
    portals = [gizmo.name for gizmo in gizmos if gizmo.kind is kinds.PORTAL]
    for name in portals:
        yield Connection(name, chance.choice(portals))
    for gizmo in gizmos:
        if gizmo.kind in ACTING:
            code = chance.choice([32, 65, 66])
            yield KeyConnection(code, True, gizmo.name)
            if chance.random() < 0.7:
                yield KeyConnection(code, False, gizmo.name)
            if gizmo.kind is not kinds.SPAWNER and chance.random() < 0.5:
                producer = chance.choice([gizmo.name, OUTER_WALLS, chance.choice(gizmos).name])
                yield Connection(producer, gizmo.name)


def _try_to_add(made, thing):
    with contextlib.suppress(EditError):
        made.apply(Add([thing]))
