"""Offering back the boards that were unsaved when the arcade crashed or was killed."""

from datetime import datetime
from weakref import WeakSet

from PySide6.QtCore import QTimer

from gizmocade.desktop.gizmoball import modes
from gizmocade.desktop.gizmoball.files import drafts
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.wording import contents_of
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import Suggested, ask

WAIT_MS = 100
RESTORE, DISCARD, LATER = Suggested("Restore"), "Discard", "Ask next time"

_offered: WeakSet[Window] = WeakSet()


def offer_drafts(arcade: Window) -> None:
    """Only the first call for a window counts."""
    if arcade not in _offered:
        _offered.add(arcade)
        _offer_soon(arcade)


def _offer_soon(arcade: Window) -> None:
    """Once the window has found its place on the screen, so that the question is centred on it."""
    window = arcade.windowHandle()
    next_step = _offer if window and window.isExposed() else _offer_soon
    QTimer.singleShot(WAIT_MS, arcade, lambda: next_step(arcade))


def _offer(arcade: Window) -> None:
    for claim, source, time in drafts.orphans(arcade.store):
        board, when = source.board, datetime.fromtimestamp(time)
        question = (
            f"Gizmocade ended without saving your changes to {source.name}.\n\n"
            f"The board has {contents_of(board)}.\n"
            f"It was last changed on {when.day} {when:%B at %H:%M}."
        )
        answer = ask(arcade, question, (RESTORE, DISCARD, LATER))
        if answer == RESTORE:
            _restore(arcade, source, claim)
            continue
        if answer == DISCARD:
            arcade.store.discard(claim.slot)
        claim.release()


def _restore(arcade: Window, draft: Opened, claim: drafts.DraftClaim) -> None:
    """Go on building the draft, in place of a blank board or of its old self."""
    from gizmocade.desktop.gizmoball.editor.screen import EditorScreen

    if isinstance(editor := arcade.top, EditorScreen):
        document = editor.document
        if not document.unsaved and document.source.path in (None, draft.path):
            arcade.back()
    arcade.push(modes.editor_screen(arcade, draft, claim))
