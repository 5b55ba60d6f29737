"""The screen for saved games and for high scores."""

from collections.abc import Sequence

from gizmocade.arrows.interface.lists import GameList
from gizmocade.core.controls import Control
from gizmocade.terminal.ui.menu import Chooser
from gizmocade.terminal.ui.screen import ScreenStack
from gizmocade.terminal.ui.styled_text import Block, wrapped
from gizmocade.terminal.ui.styles import BOLD, STAR, WARNING


class TextList(Chooser):
    def __init__(self, stack: ScreenStack, games: GameList) -> None:
        super().__init__(stack)
        self._games, self.help_text = games, games.help_text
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
