"""The window's screen on which a game is played."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from gizmocade.arrows import Move, messages
from gizmocade.arrows.interface import help_texts
from gizmocade.arrows.interface.play.presenter import GamePresenter
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.record import Record
from gizmocade.core.controls import Control
from gizmocade.desktop.arrows.board_panel import BoardPanel
from gizmocade.desktop.arrows.clipboard import copy_text
from gizmocade.desktop.arrows.help_picture import lesson_picture
from gizmocade.desktop.arrows.render import tones
from gizmocade.desktop.arrows.replay import ArrowsReplayScreen
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import Button

BUTTONS, BUTTONS_IN_A_ROW = 7, 3  # for the mouse, which makes its moves on the board


class GameScreen(Screen):
    help_text = help_texts.GAME

    def __init__(self, arcade: Window, attempt: Attempt) -> None:
        super().__init__(arcade, messages.TITLE)
        refuse = partial(arcade.speaker.play, tones.REFUSED)
        self._game = GamePresenter(attempt, self._watch, partial(copy_text, arcade), refuse)
        self.panel = BoardPanel(arcade, self._game.scene, playable=True).filling(self)
        self.view = self.panel.view
        self.view.chosen.connect(self._click_board)
        self.buttons = [Button("", partial(self._click_button, n)) for n in range(BUTTONS)]
        grid = QGridLayout()
        for index, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Space and the arrows stay moves
            row, column = divmod(index, BUTTONS_IN_A_ROW)
            grid.addWidget(button, row, column, 1, BUTTONS_IN_A_ROW if index == BUTTONS - 1 else 1)
        self.panel.side.addLayout(grid)
        self._refresh()

    @property
    def attempt(self) -> Attempt:
        return self._game.attempt

    def controls(self) -> list[Control]:
        return self._game.controls()

    def obey(self, control: Control | None) -> bool:
        if used := super().obey(control):
            self._refresh()
        return used

    def help_picture(self) -> QWidget:
        return lesson_picture()

    def shown(self) -> None:
        self.arcade.speaker.prepare()

    def _button_controls(self) -> list[Control]:
        return [c for c in self.controls() if c.listed and c.meaning not in ("Move", "Stay")]

    def _click_button(self, index: int) -> None:
        if controls := self._button_controls()[index:]:
            self.obey(controls[0])

    def _click_board(self, move: str) -> None:
        self._game.move(Move(move))
        self._refresh()

    def _watch(self, record: Record) -> None:
        self.arcade.push(ArrowsReplayScreen(self.arcade, record))

    def _refresh(self) -> None:
        game, attempt = self._game, self.attempt
        self.help_text = help_texts.for_game(attempt.puzzle)
        self.panel.follow(attempt.puzzle, game.scene, game.figures)
        self.panel.rules.setText(messages.game_name(attempt))
        self.panel.say(game.notes)
        for button, control in zip_longest(self.buttons, self._button_controls()):
            button.setVisible(bool(control))
            if control:
                turns_off = attempt.assist and control.action == attempt.toggle_assist
                button.setText("Assist off" if turns_off else control.meaning)
        self.controls_changed.emit()
