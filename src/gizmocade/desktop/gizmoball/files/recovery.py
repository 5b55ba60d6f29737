"""Offering back the boards that were unsaved when the arcade crashed or was killed."""

from datetime import datetime
from typing import TYPE_CHECKING
from weakref import WeakSet

from PySide6.QtCore import QTimer

from gizmocade.desktop.gizmoball import modes
from gizmocade.desktop.gizmoball.files import drafts
from gizmocade.desktop.widgets import ask
from gizmocade.text import counted

if TYPE_CHECKING:
    from gizmocade.desktop.window import Window

DELAY_MS = 200  # for the window to find its place, so that the question is centred on it
RESTORE, DISCARD, LATER = "Restore", "Discard", "Ask next time"

_offered: "WeakSet[Window]" = WeakSet()


def offer_drafts(arcade: "Window") -> None:
    """Only the first call for a window counts."""
    if arcade not in _offered:
        _offered.add(arcade)
        QTimer.singleShot(DELAY_MS, arcade, lambda: _offer(arcade))


def _offer(arcade: "Window") -> None:
    for claim, source, time in drafts.orphans(arcade.store):
        board, when = source.board, datetime.fromtimestamp(time)
        question = (
            f"Gizmocade ended without saving your changes to {source.name}.\n\n"
            f"The board has {counted(board.gizmo_count, 'gizmo')} and "
            f"{counted(board.ball_count, 'ball')}.\n"
            f"It was last changed on {when.day} {when:%B at %H:%M}."
        )
        answer = ask(arcade, question, (RESTORE, DISCARD, LATER))
        if answer == RESTORE:
            modes.restore(arcade, source, claim)
            continue
        if answer == DISCARD:
            arcade.store.discard(claim.slot)
        claim.release()
