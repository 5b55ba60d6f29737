"""What a player can do to a game, as plain data."""

from typing import Literal, NamedTuple


class Input(NamedTuple):
    """A key goes "down" or "up", the table gets a "nudge", or the game becomes "practice"."""

    action: Literal["down", "up", "nudge", "practice"]
    key: int = 0
    """Its code. Unlike a keyboard's, a key that goes down twice triggers twice."""
    time: float | None = None
    """Seconds since the start, for a moment inside the input's tick. None is as the tick begins."""
