"""The title menu."""

from gizmocade.arrows import messages
from gizmocade.arrows.interface import help_texts
from gizmocade.arrows.interface.front_end import FrontEnd
from gizmocade.arrows.interface.title_menu import TitleRows
from gizmocade.core.menu import Row
from gizmocade.terminal.ui.menu import Menu
from gizmocade.terminal.ui.screen import ScreenStack
from gizmocade.terminal.ui.styled_text import Block, wrapped
from gizmocade.terminal.ui.styles import FAINT


class TextTitleMenu(Menu):
    help_text = help_texts.TITLE_MENU

    def __init__(self, stack: ScreenStack, front_end: FrontEnd, pawn: str) -> None:
        super().__init__(stack)
        self._front_end, self._pawn = front_end, pawn
        self._title_rows = TitleRows(front_end)
        self.rows = [*self._title_rows.rows, Row("Quit", press=stack.quit)]

    def shown(self) -> None:
        """The cursor stays on its row, although others come and go."""
        row = self.offered[self.chosen]
        self._title_rows.refresh()
        self.chosen = self.offered.index(row) if row in self.offered else 0

    def heading(self, width: int) -> Block:
        return wrapped(messages.PITCH, width, FAINT)

    def help_picture(self, width: int) -> Block:
        from gizmocade.terminal.arrows.help_picture import lesson_picture

        return lesson_picture(self._pawn, width)

    def write(self, text: str) -> bool:
        """A pasted ID opens the form that plays it."""
        if len(text) <= 1:
            return False
        self._front_end.show_new_game()
        return self.stack.top.write(text)
