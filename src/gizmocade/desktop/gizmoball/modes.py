"""Starting build mode and run mode.

The screens are imported when they are needed: both import this module, and neither should have
to wait for the other to load.
"""

from typing import TYPE_CHECKING

from gizmocade.desktop.gizmoball.files.drafts import Claim
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.shell.window import Window

if TYPE_CHECKING:
    from gizmocade.desktop.gizmoball.editor.screen import EditorScreen


def build(arcade: Window, opened: Opened, claim: Claim | None = None) -> "EditorScreen":
    from gizmocade.desktop.gizmoball.editor.screen import EditorScreen

    editor = EditorScreen(arcade, opened, claim)
    arcade.push(editor)
    return editor


def run(arcade: Window, opened: Opened, editor: "EditorScreen | None" = None) -> None:
    """An `editor` waits under its run, so the window still asks it about unsaved work."""
    from gizmocade.desktop.gizmoball.play.screen import PlayScreen

    arcade.push(PlayScreen(arcade, opened, editor))


def restore(arcade: Window, draft: Opened, claim: Claim) -> None:
    """Go on building a board that outlived a crash, in place of a blank one or of its old self."""
    from gizmocade.desktop.gizmoball.editor.screen import EditorScreen

    if isinstance(editor := arcade.top, EditorScreen):
        document = editor.document
        if not document.unsaved and document.source.path in (None, draft.path):
            arcade.back()
    build(arcade, draft, claim)
