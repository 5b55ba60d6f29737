"""The form that starts a game."""

from gizmocade.arrows.ids import is_meant_as_id
from gizmocade.arrows.interface.new_game import ADVICE, NewGameForm
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import printable
from gizmocade.terminal.arrows.game import GameScreen
from gizmocade.terminal.ui import styled_text
from gizmocade.terminal.ui.menu import Choice, Chooser
from gizmocade.terminal.ui.screen import SIDEWAYS, Stage
from gizmocade.terminal.ui.styled_text import KeyHint

FIELD_WIDTH = 15


class NewGame(Chooser):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._form = NewGameForm(stage.store)
        self._text = ""
        self._problem = ""

    @property
    def _typing(self) -> bool:
        return self.chosen == len(self._form.values)  # the last row

    def shown(self) -> None:
        cursor = "_" if self._typing else "" if self._text else "(random)"
        rows = {name: f"< {value} >" for name, value in self._form.values.items()}
        rows["ID/seed"] = (printable(self._text) + cursor)[-FIELD_WIDTH:]
        self.offer([Choice(f"{k:9}{v:{FIELD_WIDTH}}", self._start) for k, v in rows.items()])

    def heading(self, width: int) -> styled_text.Block:
        return [[(styled_text.BOLD, "NEW GAME")]]

    def footing(self, width: int) -> styled_text.Block:
        if self._problem:
            return styled_text.wrapped(
                printable(self._problem), width, f"{styled_text.DEADLY} bold"
            )
        return styled_text.wrapped(ADVICE, width, styled_text.FAINT)

    def hints(self) -> list[KeyHint]:
        return [
            KeyHint("Enter", "play"),
            KeyHint("Up/Down", "choose"),
            KeyHint("Backspace", "erase") if self._typing else KeyHint("Left/Right", "change"),
            KeyHint("Esc", "back"),
            KeyHint("Ctrl-C" if self._typing else "Q", "quit"),
        ]

    def write(self, text: str) -> bool:
        pasted = len(text) > 1
        if not (pasted or self._typing):
            return False
        self._text = text.strip() if pasted and is_meant_as_id(text) else self._text + text
        self.chosen, self._problem = len(self._form.values), ""
        self.shown()
        return True

    def press(self, key: str) -> None:
        self._problem = ""
        if key == "backspace" and self._typing:
            self._text = self._text[:-1]
        elif key in SIDEWAYS and not self._typing:
            self._form.change(list(self._form.values)[self.chosen], SIDEWAYS[key])
        else:
            super().press(key)
        self.shown()

    def _start(self) -> None:
        try:
            self.stage.replace(GameScreen(self.stage, self._form.start(self._text)))
        except GizmocadeError as error:
            self._problem = str(error)
