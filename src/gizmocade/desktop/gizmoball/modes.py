"""Going between building and running.

A run screen lies on top of the editor that started it and has a copy of the board. So build mode
comes back as it was left, and the window asks the editor about unsaved work on any way out.

The screens are imported when they are needed: both import this module, and neither should have
to wait for the other.
"""

from typing import TYPE_CHECKING

from gizmocade.desktop.gizmoball.files.drafts import Claim
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.gizmoball.board import Board

if TYPE_CHECKING:
    from gizmocade.desktop.window import Window


def build(arcade: "Window", opened: Opened | None = None, paused: Board | None = None) -> None:
    """Go to build mode: the one that a running board came from, or else a new one on `opened`."""
    from gizmocade.desktop.gizmoball.editor.screen import EditorScreen

    was_running = _stop_running(arcade)
    editor = arcade.top
    if not (was_running and isinstance(editor, EditorScreen)):
        editor = EditorScreen(arcade, opened)
        arcade.push(editor)
    if paused is not None:
        editor.take_game(paused)


def run(arcade: "Window", opened: Opened) -> None:
    from gizmocade.desktop.gizmoball.run.screen import RunScreen

    arcade.push(RunScreen(arcade, opened))


def play(arcade: "Window", opened: Opened) -> None:
    """Run another board in place of the one that is running, and of its editor."""
    from gizmocade.desktop.gizmoball.editor.screen import EditorScreen

    _stop_running(arcade)
    if isinstance(editor := arcade.top, EditorScreen):
        arcade.back()
        if arcade.top is editor:
            return
    run(arcade, opened)


def resume(arcade: "Window", draft: Opened, claim: Claim) -> None:
    """Go on building a board that was rescued from a crash."""
    from gizmocade.desktop.gizmoball.editor.screen import EditorScreen

    if isinstance(editor := arcade.top, EditorScreen):
        document = editor.document
        if not document.unsaved and document.source.path in (None, draft.path):
            arcade.back()
    arcade.push(EditorScreen(arcade, draft, claim))


def _stop_running(arcade: "Window") -> bool:
    running: bool = getattr(arcade.top, "is_run_screen", False)
    if running:
        arcade.back()
    return running
