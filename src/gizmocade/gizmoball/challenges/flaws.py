"""What the maker of a challenge should know before sending it."""

from collections.abc import Callable

from gizmocade.gizmoball.challenges.challenge import Challenge
from gizmocade.gizmoball.model.board import Board


def flaws_of(challenge: Challenge, solves: Callable[[Board], bool | None]) -> list[str]:
    """A sentence for each. `solves` runs a board, and gives None if it cannot tell."""
    flaws = {
        "It is solved with nothing placed.": solves(challenge.fixed),
        "Its bin is empty.": not (challenge.pieces or challenge.wire_count),
        "The board as built does not solve it, so it has no stored solution.": (
            solves(challenge.solution) is False
        ),
        "It has no brief: give the board a description.": not challenge.fixed.settings.description,
    }
    return [words for words, applies in flaws.items() if applies]
