"""The ways into Gizmoball's screens."""

from typing import TYPE_CHECKING

from gizmocade.desktop.gizmoball.gallery.screen import GalleryScreen
from gizmocade.desktop.shell.screen import Screen

if TYPE_CHECKING:
    from gizmocade.desktop.shell.window import Window


def first_screen(arcade: "Window") -> Screen:
    return GalleryScreen(arcade)
