"""A board without our extensions, for other Gizmoball programs."""

from collections import Counter

from gizmocade.core.text import counted
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parameters import BALL_PARAMETERS
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball, Gizmo
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.value_checks import EditError, OutsideError


def standard_only(board: Board) -> tuple[Board, list[str]]:
    """What the standard format can say of a board, and a phrase for each thing that it cannot."""
    old = board.settings
    plain = Board()
    plain.configure(gravity=old.gravity, mu=old.mu, mu2=old.mu2)
    lost: Counter[str] = Counter()
    outside = 0
    for thing in board:
        if not isinstance(thing, Ball) and not thing.kind.standard:
            lost[thing.kind.label.lower()] += 1
            continue
        assert not isinstance(thing, Part)
        bare = Gizmo(*thing[:6]) if isinstance(thing, Gizmo) else Ball(*thing[:5])
        try:
            plain.add(bare)
        except OutsideError:
            outside += 1
            continue
        except EditError:
            lost["overlapping ball"] += 1
            continue
        lost["colour"] += thing.color is not None
        own = thing.own_parameters
        for parameter in thing.kind.parameters if isinstance(thing, Gizmo) else BALL_PARAMETERS:
            lost[f"{parameter.label.lower()} setting"] += parameter.name in own
    wires = board.wires
    kept = [w for w in wires if all(end == OUTER_WALLS or end in plain for end in w.ends)]
    plain.add(*kept)
    lost["connection"] = len(wires) - len(kept)

    new = plain.settings
    size = f"the size of {old.width}x{old.height}"
    if outside:
        size += f", with {counted(outside, 'thing')} beyond {new.width}x{new.height}"
    differences = {
        size: (old.width, old.height) != (new.width, new.height),
        "the title": old.title != new.title,
        "the description": old.description != new.description,
        "the radius of the balls": old.ball_radius != new.ball_radius,
        "the tilt": old.tilt != new.tilt,
        "the challenge": old.terms != new.terms,
        "the saved game": board.saved_game is not None,
        "the lives": old.lives != new.lives,
        "the bounce of the walls": old.wall_bounce != new.wall_bounce,
    }
    left_out = [phrase for phrase, differs in differences.items() if differs]
    return plain, left_out + [counted(count, noun) for noun, count in lost.items() if count]
