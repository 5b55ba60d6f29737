"""A board without our extensions, for other Gizmoball programs."""

from collections import Counter

from gizmocade.core.text import counted
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.kinds import all_parameters
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Gizmo
from gizmocade.gizmoball.model.value_checks import EditError


def standard_only(board: Board) -> tuple[Board, list[str]]:
    """What the standard format can say of a board, and a phrase for each thing that it cannot."""
    old = board.settings
    plain = Board()
    plain.configure(gravity=old.gravity, mu=old.mu, mu2=old.mu2)
    lost: Counter[str] = Counter()
    outside, parameters = 0, all_parameters()
    for thing in board:
        if isinstance(thing, Gizmo) and not thing.kind.standard:
            lost[thing.kind.label.lower()] += 1
            continue
        bare = Gizmo(*thing[:6]) if isinstance(thing, Gizmo) else thing._replace(color=None)
        try:
            plain.add(bare)
        except EditError:
            outside += 1
            continue
        lost["colour"] += thing.color is not None
        if isinstance(thing, Gizmo):
            for name in parameters:
                lost[f"{name} setting"] += name in thing.own_parameters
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
        "the saved game": board.saved_game is not None,
        "the lives": old.lives != new.lives,
        "the bounce of the walls": old.wall_bounce != new.wall_bounce,
    }
    left_out = [phrase for phrase, differs in differences.items() if differs]
    return plain, left_out + [counted(count, noun) for noun, count in lost.items() if count]
