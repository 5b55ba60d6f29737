"""The form that starts a game."""

from collections.abc import Callable

from gizmocade.arrows.ids import is_meant_as_id
from gizmocade.arrows.interface import help_texts
from gizmocade.arrows.interface.new_game import ADVICE, NewGameForm
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.core.controls import Control
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.menu import Row
from gizmocade.core.text import abridged, sentence
from gizmocade.terminal.ui.menu import Menu
from gizmocade.terminal.ui.screen import ScreenStack
from gizmocade.terminal.ui.styled_text import Block, wrapped
from gizmocade.terminal.ui.styles import BOLD, FAINT, WARNING

FIELD_WIDTH = 16  # at least
BESIDE_FIELD = 14  # columns
WIDEST_TEXT = 60


class TextNewGame(Menu):
    help_text = help_texts.NEW_GAME
    main_columns = 2
    enter_meaning = "Play"

    def __init__(self, stack: ScreenStack, play: Callable[[Attempt], None]) -> None:
        super().__init__(stack)
        self._play = play
        self._form = NewGameForm(stack.store)
        self._text = ""
        self._problem = ""
        field = Row("ID/seed", value=self._field, press=self._start)
        self.rows = [*self._form.rows(self._start), field]

    @property
    def _typing(self) -> bool:
        return self.chosen == len(self.rows) - 1

    def heading(self, width: int) -> Block:
        return [[(BOLD, "NEW GAME")]]

    def footing(self, width: int) -> Block:
        width = min(width, WIDEST_TEXT)
        return wrapped(sentence(self._problem), width, WARNING) or wrapped(ADVICE, width, FAINT)

    def controls(self) -> list[Control]:
        typing = [Control("Erase", self._erase, "Backspace"), Control("Quit", None, "Ctrl-C")]
        return super().controls() + (typing if self._typing else [])

    def obey(self, control: Control) -> None:
        self._problem = ""
        super().obey(control)

    def write(self, text: str) -> bool:
        pasted = len(text) > 1
        if not (pasted or self._typing):
            return False
        self._text = text.strip() if pasted and is_meant_as_id(text) else self._text + text
        self.chosen, self._problem = len(self.rows) - 1, ""
        return True

    def _field(self) -> str:
        cursor = "_" if self._typing else "" if self._text else "(random)"
        room = max(FIELD_WIDTH, self.stack.size[0] - BESIDE_FIELD)
        return abridged(self._text + cursor, room).ljust(FIELD_WIDTH)

    def _erase(self) -> None:
        self._text = self._text[:-1]

    def _start(self) -> None:
        try:
            attempt = self._form.start(self._text)
        except GizmocadeError as error:
            self._problem = str(error)
        else:
            self.stack.back()
            self._play(attempt)
