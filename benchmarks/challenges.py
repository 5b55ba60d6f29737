"""How often placing a challenge's bin at random solves it. docs/challenges.md has the method."""

import argparse
import random
from collections.abc import Callable
from contextlib import suppress
from math import isnan

from gizmocade.gizmoball.challenges.attempt import Attempt
from gizmocade.gizmoball.challenges.bundled import bundled_challenge, challenge_names
from gizmocade.gizmoball.challenges.challenge import Challenge
from gizmocade.gizmoball.challenges.pieces import TURN_STEP
from gizmocade.gizmoball.challenges.trial import judge
from gizmocade.gizmoball.edits import Add, Connect, Move
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Thing
from gizmocade.gizmoball.model.shapes import Point
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import Connection
from gizmocade.gizmoball.physics.trace import trace

TRIES = 20  # at a free place for each thing
STRAYING = 0.2  # the share of places that ignore the paths
SPREAD = 0.7  # L
PATH_SECONDS = 4
LEEWAY_ATTEMPTS = 100

Chooser = Callable[[Attempt, random.Random], Point]


def anywhere(attempt: Attempt, dice: random.Random) -> Point:
    return dice.uniform(0, attempt.width), dice.uniform(0, attempt.height)


def near_a_path(attempt: Attempt, dice: random.Random) -> Point:
    """Mostly by the line that the editor draws, as a player with no plan would."""
    if not attempt.ball_count or dice.random() < STRAYING:
        return anywhere(attempt, dice)
    path = trace(attempt, dice.choice([*attempt.balls]), PATH_SECONDS).tolist()
    x, y = dice.choice([point for point in dict.fromkeys(map(tuple, path)) if not isnan(point[0])])
    return x + dice.gauss(0, SPREAD), y + dice.gauss(0, SPREAD)


def placed(thing: Thing, at: Point, dice: random.Random) -> Thing:
    x, y = at
    if isinstance(thing, Gizmo):
        turns = dice.randrange(4) * thing.kind.rotates
        return thing._replace(x=int(x), y=int(y), turns=turns)
    turned = thing.turned(dice.randrange(0, 360, TURN_STEP), 0, 0)
    return turned.moved(round(4 * x) / 4, round(4 * y) / 4)


def random_attempt(challenge: Challenge, choose: Chooser, dice: random.Random) -> Attempt:
    attempt = Attempt(challenge)
    for piece in challenge.pieces:
        for _ in range(TRIES * piece.number):
            with suppress(EditError):
                attempt.apply(Add([placed(piece.named_for(attempt), choose(attempt, dice), dice)]))
            if not attempt.left_of(piece):
                break
    ends = [thing for thing in attempt if not isinstance(thing, Ball) and thing.kind.events]
    consumers = [end for end in ends if end.kind.actions]
    for _ in range(challenge.wire_count):
        producer, consumer = dice.choice(ends), dice.choice(consumers)
        signals = dice.choice([*producer.kind.events]), dice.choice([*consumer.kind.actions])
        with suppress(EditError):
            attempt.apply(Connect([Connection(producer.name, consumer.name, *signals)]))
    return attempt


def solved_at_random(challenge: Challenge, choose: Chooser, attempts: int) -> int:
    dice = random.Random(1)
    return sum(judge(random_attempt(challenge, choose, dice)).solved for _ in range(attempts))


def leeway(challenge: Challenge, attempts: int) -> int:
    """How often the stored solution still works with one of its things moved a little."""
    dice, solved = random.Random(1), 0
    names = challenge.solution.settings.terms.bin
    for _ in range(attempts):
        board = challenge.solution.copy()
        with suppress(EditError):
            if names:
                name = dice.choice(names)
                step = 1 if name in board.gizmos else 0.25
                steps = [each * step for each in range(-4, 5) if abs(each * step) <= 1]
                board.apply(Move([name], dice.choice(steps), dice.choice(steps)))
            solved += judge(board).solved
    return solved


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=challenge_names())
    parser.add_argument("--attempts", type=int, default=1000)
    arguments = parser.parse_args()
    print(f"{f'Solved, of {arguments.attempts}':20} anywhere  near a path  leeway")
    for name in arguments.names:
        challenge, ways = bundled_challenge(name), (anywhere, near_a_path)
        blind, guided = (solved_at_random(challenge, way, arguments.attempts) for way in ways)
        print(
            f"{name:20} {blind:8} {guided:12} {leeway(challenge, LEEWAY_ATTEMPTS):6}%", flush=True
        )


if __name__ == "__main__":
    main()
