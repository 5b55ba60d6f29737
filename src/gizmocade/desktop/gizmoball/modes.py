"""Starting build mode, run mode and challenges. Each is imported late, to start sooner."""

from typing import TYPE_CHECKING

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import sentence
from gizmocade.desktop.gizmoball.files.drafts import DraftClaim
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.screen import GizmoballScreen
from gizmocade.desktop.shell.window import Window
from gizmocade.gizmoball.challenges.challenge import Challenge, is_challenge
from gizmocade.gizmoball.session.kept import Kept

if TYPE_CHECKING:
    from gizmocade.desktop.gizmoball.editor.screen import EditorScreen


def editor_screen(
    arcade: Window, opened: Opened, claim: DraftClaim | None = None
) -> "EditorScreen":
    from gizmocade.desktop.gizmoball.editor.screen import EditorScreen

    return EditorScreen(arcade, opened, claim)


def challenge_screen(arcade: Window, challenge: Challenge, file_name: str = "") -> GizmoballScreen:
    from gizmocade.desktop.gizmoball.editor.challenges.screen import ChallengeScreen

    return ChallengeScreen(arcade, challenge, file_name)


def play_screen(arcade: Window, opened: Opened, kept: Kept | None = None) -> GizmoballScreen:
    if not kept and is_challenge(opened.board):
        try:
            return challenge_screen(arcade, Challenge(opened.board), opened.name)
        except GizmocadeError as error:
            arcade.notify(f"{sentence(error)}. It runs as an ordinary board.")
    from gizmocade.desktop.gizmoball.play.screen import PlayScreen

    return PlayScreen(arcade, opened, editor_screen, kept=kept)
