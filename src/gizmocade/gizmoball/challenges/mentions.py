"""The things that a challenge's words name, which a player must be able to find."""

import re
from collections import Counter

from gizmocade.core.text import printable
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parameters import LABEL
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Thing
from gizmocade.gizmoball.model.pinball.free_kinds import TEXT
from gizmocade.gizmoball.model.pinball.part import Part


def name_words(name: str) -> str:
    """A name as a player reads it."""
    return "the outer walls" if name == OUTER_WALLS else printable(name).replace("_", " ")


def things_to_label(board: Board) -> list[Thing]:
    """Those in its goals, hazards and brief, unless its artwork already has their names.

    Hazards whose names differ only in a number go by their red marks.
    """
    terms = board.settings.terms
    if not terms.goals:
        return []
    names = [name for goal in terms.goals for name in (goal.name, goal.ball) if name]
    sorts = Counter(name.rstrip("0123456789") for name, _ in terms.hazards)
    names += [name for name, _ in terms.hazards if sorts[name.rstrip("0123456789")] == 1]
    names += [word.capitalize() for word in re.findall(r"\w{3,}", board.settings.description)]
    written = {part.value_of(LABEL).lower() for part in board.parts.values() if part.kind is TEXT}
    things = (board[name] for name in dict.fromkeys(names) if name in board)
    return [
        thing
        for thing in things
        if name_words(thing.name).lower() not in written
        and not (isinstance(thing, Part) and thing.kind.is_decoration)
    ]
