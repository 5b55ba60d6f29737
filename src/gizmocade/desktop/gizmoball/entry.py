"""The ways into Gizmoball's screens."""

from typing import TYPE_CHECKING

from gizmocade.desktop.gizmoball.gallery import GalleryScreen
from gizmocade.desktop.screen import Screen

if TYPE_CHECKING:
    from gizmocade.desktop.window import Window


def first_screen(arcade: "Window") -> Screen:
    return GalleryScreen(arcade)
