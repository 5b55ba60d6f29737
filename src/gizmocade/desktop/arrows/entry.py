"""The way in from the launcher and the command line."""

from gizmocade.arrows import Puzzle
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.desktop.arrows.game import GameScreen
from gizmocade.desktop.arrows.menu import TitleMenu
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window


def first_screen(arcade: Window, puzzle: Puzzle | None = None) -> Screen:
    """The title menu, or a game of `puzzle` with the menu under it."""
    if puzzle is None:
        return TitleMenu(arcade)
    arcade.push(TitleMenu(arcade))
    return GameScreen(arcade, Attempt.open(arcade.store, puzzle))
