"""The ways into Gizmoball's screens."""

from gizmocade.desktop.gizmoball.gallery.screen import GalleryScreen
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window


def first_screen(arcade: Window) -> Screen:
    return GalleryScreen(arcade)
