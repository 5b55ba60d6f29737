"""Starting build mode and run mode. Each is imported when it is needed, to start sooner."""

from typing import TYPE_CHECKING

from gizmocade.desktop.gizmoball.files.drafts import Claim
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.shell.window import Window
from gizmocade.gizmoball.session.kept import Kept

if TYPE_CHECKING:
    from gizmocade.desktop.gizmoball.editor.screen import EditorScreen
    from gizmocade.desktop.gizmoball.play.screen import PlayScreen


def editor_screen(arcade: Window, opened: Opened, claim: Claim | None = None) -> "EditorScreen":
    from gizmocade.desktop.gizmoball.editor.screen import EditorScreen

    return EditorScreen(arcade, opened, claim)


def play_screen(arcade: Window, opened: Opened, kept: Kept | None = None) -> "PlayScreen":
    from gizmocade.desktop.gizmoball.play.screen import PlayScreen

    return PlayScreen(arcade, opened, editor_screen, kept=kept)
