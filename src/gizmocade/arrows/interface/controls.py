"""The keys and pad buttons of a game."""

from collections.abc import Callable
from functools import partial

from gizmocade.arrows.rules.grid import Move
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.core.controls import Control, PadButton

MOVE_KEYS = {
    Move.LEFT: ("Left @A @H", PadButton.LEFT),
    Move.UP: ("Up @W @K", PadButton.UP),
    Move.DOWN: ("Down @S @J", PadButton.DOWN),
    Move.RIGHT: ("Right @D @L", PadButton.RIGHT),
}


def game_controls(
    attempt: Attempt,
    move: Callable[[Move], object],
    begin: Callable[[Attempt], None],
    watch: Callable[[], None],
) -> list[Control]:
    """`begin` puts another attempt in this one's place.

    Plain letters go by their place, so that none lands on W A S D. Ctrl+Z goes by its letter.
    """
    pad = PadButton
    undo = Control("Undo", attempt.undo, "@U Backspace Ctrl+Z", pad.LEFT_SHOULDER, repeats=True)
    redo = Control("Redo", attempt.redo, "@R Ctrl+Y Ctrl+Shift+Z", pad.RIGHT_SHOULDER, repeats=True)
    if attempt.board.over:
        return [
            undo,
            redo._replace(listed=False),  # or Ctrl+Shift+Z would count as Ctrl+Z
            Control("New game", lambda: begin(attempt.another()), "@N", pad.START),
            Control("Try again", lambda: begin(attempt.again()), "@T", pad.X),
            Control("Watch", watch, "@V", pad.Y),
        ]
    return [
        *(Control("Move", partial(move, way), *keys) for way, keys in MOVE_KEYS.items()),
        Control("Stay", partial(move, Move.STAY), "Space", pad.A),
        undo,
        redo,
        Control("Hint", attempt.ask_hint, "? @/", pad.Y),
        Control("Assist", attempt.toggle_assist, "@X", pad.X),
    ]
