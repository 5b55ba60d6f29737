"""Which shots each flipper of a table can make."""

from collections import Counter

from gizmocade.gizmoball import Board, Simulation, format_board, parse
from gizmocade.gizmoball.model.pinball.free_kinds import FLIPPER

FLIPS = 150
FLIPS_A_SECOND = 200


def direct_shots(board: Board) -> dict[str, Counter[str]]:
    """For each flipper, how many of a series of ever later flips hit each part.

    The ball rolls from rest at the flipper's pivot. A shot is followed until a bumper, a slingshot,
    a flipper or a saucer takes it over.
    """
    text, found = format_board(board), {}
    for wire in board.key_connections:
        flipper = board.wired(wire.consumer)
        if flipper.kind is FLIPPER:
            (bat,) = flipper.figures
            inward = 0.75 if bat.x2 > bat.x1 else -0.75
            run = Simulation(parse(f"{text}Move Ball {bat.x1 + inward} {bat.y1 - 0.75}"))
            found[flipper.name] = hits = Counter[str]()
            for _ in range(FLIPS):
                hits.update(_flip(run.copy(), wire.code, flipper.name))
                run.run(1 / FLIPS_A_SECOND)
    return found


def _flip(run: Simulation, key: int, flipper: str) -> set[str]:
    run.press(key)
    names: set[str] = set()
    for hit in run.stream(2):
        if hit.gizmo != flipper or names:
            names.add(hit.gizmo)
            if hit.gizmo.endswith(("Flipper", "Sling")) or hit.gizmo.startswith("Pop"):
                break
            if hit.gizmo in run.held_by:
                break
    return names
