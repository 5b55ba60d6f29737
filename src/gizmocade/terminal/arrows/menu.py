"""The title menu, and the lists of saved games and high scores."""

from collections.abc import Sequence

from gizmocade.arrows import messages
from gizmocade.arrows.interface.front_end import FrontEnd
from gizmocade.arrows.interface.lists import GameList
from gizmocade.arrows.interface.title_menu import TitleRows
from gizmocade.core.controls import Control
from gizmocade.core.menu import Row
from gizmocade.terminal.ui.menu import Chooser, Menu
from gizmocade.terminal.ui.screen import ScreenStack
from gizmocade.terminal.ui.styled_text import Block, wrapped
from gizmocade.terminal.ui.styles import BOLD, FAINT, STAR, WARNING


class TitleMenu(Menu):
    def __init__(self, stack: ScreenStack, front_end: FrontEnd) -> None:
        super().__init__(stack)
        self._front_end = front_end
        self._title_rows = TitleRows(front_end)
        self.rows = [*self._title_rows.rows, Row("Quit", press=stack.quit)]

    def shown(self) -> None:
        self._title_rows.refresh()
        self.chosen = 0

    def heading(self, width: int) -> Block:
        return wrapped(messages.PITCH, width, FAINT)

    def write(self, text: str) -> bool:
        """A pasted ID opens the form that plays it."""
        if len(text) <= 1:
            return False
        self._front_end.show_new_game()
        return self.stack.top.write(text)


class ListScreen(Chooser):
    def __init__(self, stack: ScreenStack, games: GameList) -> None:
        super().__init__(stack)
        self._games = games
        self.column_names, self.main_columns = games.columns, len(games.columns)

    @property
    def chosen(self) -> int:
        return self._games.chosen

    @chosen.setter
    def chosen(self, index: int) -> None:
        self._games.chosen = index

    def shown(self) -> None:
        self._games.refresh()

    def lines(self) -> Sequence[Sequence[str]]:
        return self._games.lines

    def controls(self) -> list[Control]:
        return super().controls() + self._games.controls()

    def heading(self, width: int) -> Block:
        return [[(BOLD, self._games.title.upper())], *wrapped(self._games.caption, width, STAR)]

    def footing(self, width: int) -> Block:
        return wrapped(self.stack.question, width, WARNING) or [[]]
