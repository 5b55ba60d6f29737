"""The way in from the launcher and the command line, and the ways between the screens.

Each screen is imported when it is first shown, so that the first is drawn sooner.
"""

from gizmocade.arrows import Puzzle
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.record import Record
from gizmocade.desktop.arrows.clipboard import copy_text
from gizmocade.desktop.arrows.menu import TitleMenu
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import ask


def first_screen(arcade: Window, puzzle: Puzzle | None = None) -> Screen:
    """The title menu, or a game of `puzzle` with the menu under it."""
    menu = TitleMenu(arcade, WindowFrontEnd(arcade))
    if puzzle is None:
        return menu
    arcade.push(menu)
    from gizmocade.desktop.arrows.game import GameScreen

    return GameScreen(arcade, Attempt.open(arcade.store, puzzle))


class WindowFrontEnd:
    def __init__(self, arcade: Window) -> None:
        self._arcade = arcade
        self.store = arcade.store

    def play(self, attempt: Attempt) -> None:
        from gizmocade.desktop.arrows.game import GameScreen

        self._arcade.push(GameScreen(self._arcade, attempt))

    def watch(self, record: Record) -> None:
        from gizmocade.desktop.arrows.replay import ArrowsReplayScreen

        self._arcade.push(ArrowsReplayScreen(self._arcade, record))

    def tell(self, message: str) -> None:
        self._arcade.notify(message)

    def copy(self, text: str) -> None:
        copy_text(self._arcade, text)

    def may_delete(self, summary: str) -> bool:
        return ask(self._arcade, f"Delete this game?\n{summary}", ("Delete", "Keep")) == "Delete"

    def show_levels(self) -> None:
        from gizmocade.arrows.interface.grids.levels import LevelGrid
        from gizmocade.desktop.arrows.tiles import TileScreen

        self._arcade.push(TileScreen(self._arcade, LevelGrid(self)))

    def show_calendar(self) -> None:
        from gizmocade.arrows.interface.grids.calendar import DailyCalendar
        from gizmocade.desktop.arrows.tiles import TileScreen

        self._arcade.push(TileScreen(self._arcade, DailyCalendar(self)))

    def show_new_game(self) -> None:
        from gizmocade.desktop.arrows.new_game import NewGame

        self._arcade.push(NewGame(self._arcade, self.play))

    def show_saved_games(self) -> None:
        from gizmocade.arrows.interface.lists import SavedGameList
        from gizmocade.desktop.arrows.lists import ListScreen

        self._arcade.push(ListScreen(self._arcade, SavedGameList(self)))

    def show_high_scores(self) -> None:
        from gizmocade.arrows.interface.lists import HighScoreList
        from gizmocade.desktop.arrows.lists import ListScreen

        self._arcade.push(ListScreen(self._arcade, HighScoreList(self)))

    def show_lesson(self) -> None:
        self._arcade.toggle_help()
