"""The games that the launcher offers."""

import importlib
from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gizmocade.core import pitches
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme


@dataclass(frozen=True)
class ArcadeGame:
    """A game's folder has `poster.paint` and `entry.first_screen`, imported when first used."""

    name: str
    folder: str
    color: QColor
    pitch: str
    shortcuts: Mapping[str, str]
    """Each button under its card, and the method of its first screen that the button calls."""

    def paint_poster(self, painter: QPainter, square: QRectF) -> None:
        importlib.import_module(f"{__package__}.{self.folder}.poster").paint(painter, square)

    def first_screen(self, arcade: Window) -> Screen:
        entry = importlib.import_module(f"{__package__}.{self.folder}.entry")
        screen: Screen = entry.first_screen(arcade)
        return screen

    def owns(self, screen: Screen) -> bool:
        return type(screen).__module__.startswith(f"{__package__}.{self.folder}.")


GAMES = (
    ArcadeGame(
        "Gizmoball",
        "gizmoball",
        theme.PINK,
        pitches.GIZMOBALL,
        {
            "Build a table": "new",
            "Challenges": "list_challenges",
            "Lessons": "go_to_lessons",
            "Replays": "list_replays",
        },
    ),
    ArcadeGame(
        "Light Bike",
        "lightbike",
        theme.CYAN,
        pitches.LIGHT_BIKE,
        {
            "Play alone": "open_ladder",
            "Network": "open_network",
            "Riders and maps": "open_setup",
            "Bots and replays": "open_bots",
        },
    ),
    ArcadeGame(
        "Dancing Arrows",
        "arrows",
        theme.YELLOW,
        pitches.ARROWS,
        {
            "Levels": "open_levels",
            "Daily": "open_daily",
            "Endless": "open_new_game",
            "How to play": "toggle_help",
        },
    ),
)
