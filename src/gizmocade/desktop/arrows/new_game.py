"""The form that starts a game."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from gizmocade.arrows import Puzzle, first_board
from gizmocade.arrows.interface import help_texts
from gizmocade.arrows.interface.new_game import ADVICE, NewGameForm
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.core.controls import Control
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.menu import Row
from gizmocade.core.text import sentence
from gizmocade.desktop.arrows.render.board_view import BoardView
from gizmocade.desktop.shell.menu import PictureMenu
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme


class NewGame(PictureMenu):
    help_text = help_texts.NEW_GAME

    def __init__(self, arcade: Window, play: Callable[[Attempt], None]) -> None:
        form = NewGameForm(arcade.store)
        preview = BoardView(_sample(form))
        super().__init__(arcade, "New game", theme.YELLOW, ADVICE, preview)
        self._form, self._preview, self._play = form, preview, play
        self.field = QLineEdit(placeholderText="ID or seed. Leave it empty for a random game.")
        self.field.setAccessibleName("Game ID or seed")
        play_row = Row("Play", press=self._start)
        self.add_column([*form.rows(self._start), self.field, play_row], {play_row: theme.CYAN})

    def controls(self) -> list[Control]:
        moving = [control for control in super().controls() if control.meaning != "Select"]
        play = Control("Play", self._start, "Enter Space")  # also from the field, which is no row
        return [play, *moving, Control("Paste an ID", self._paste, "Ctrl+V")]

    def refresh(self) -> None:
        super().refresh()
        self._preview.show_scene(_sample(self._form))

    def _paste(self) -> None:
        self.field.setFocus()
        self.field.selectAll()
        self.field.paste()

    def _start(self) -> None:
        try:
            attempt = self._form.start(self.field.text())
        except GizmocadeError as error:
            self.say(sentence(error), error=True)
        else:
            self.arcade.back()
            self._play(attempt)


def _sample(form: NewGameForm) -> BoardScene:
    return BoardScene(first_board(Puzzle(form.rules, "sample")))
