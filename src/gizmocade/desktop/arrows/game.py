"""The window's screen on which a game is played."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QGridLayout

from gizmocade.arrows import Move, messages
from gizmocade.arrows.interface.controls import game_controls
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.core.controls import Control
from gizmocade.desktop.arrows.board_panel import BoardPanel
from gizmocade.desktop.arrows.render import tones
from gizmocade.desktop.arrows.replay import ArrowsReplayScreen
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import Button

BUTTONS = 4  # for the mouse: the last of the controls that are listed


class GameScreen(Screen):
    def __init__(self, arcade: Window, attempt: Attempt) -> None:
        super().__init__(arcade, messages.TITLE)
        self.attempt = attempt
        self.panel = BoardPanel(arcade, attempt.board, playable=True).filling(self)
        self.view = self.panel.view
        self.view.chosen.connect(self._click_board)
        self.buttons = [Button("", partial(self._click_button, n)) for n in range(BUTTONS)]
        grid = QGridLayout()
        for index, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Space and the arrows stay moves
            grid.addWidget(button, *divmod(index, 2))
        self.panel.side.addLayout(grid)
        self._refresh()

    def controls(self) -> list[Control]:
        attempt = self.attempt
        copy = "Copy result" if messages.share_line(attempt) else "Copy ID"
        return [
            *game_controls(attempt, self._move, self._begin, self._watch),
            Control(copy, self._copy, "@C Ctrl+C", listed=attempt.board.over),
        ]

    def obey(self, control: Control | None) -> bool:
        if used := super().obey(control):
            self._refresh()
        return used

    def shown(self) -> None:
        self.arcade.speaker.prepare()

    def _button_controls(self) -> list[Control]:
        return [control for control in self.controls() if control.listed][-BUTTONS:]

    def _click_button(self, index: int) -> None:
        self.obey(self._button_controls()[index])

    def _click_board(self, move: str) -> None:
        self._move(Move(move))
        self._refresh()

    def _move(self, move: Move) -> None:
        if not self.attempt.move(move):
            self.arcade.speaker.play(tones.REFUSED)

    def _begin(self, attempt: Attempt) -> None:
        self.attempt = attempt

    def _watch(self) -> None:
        self.arcade.push(ArrowsReplayScreen(self.arcade, self.attempt.record))

    def _copy(self) -> None:
        text = messages.share_line(self.attempt) or self.attempt.puzzle.id
        QGuiApplication.clipboard().setText(text)
        self.arcade.notify(f"Copied: {text[:200]}")

    def _refresh(self) -> None:
        attempt, board, panel = self.attempt, self.attempt.board, self.panel
        panel.follow(attempt.timeline.session, messages.attempt_figures(attempt))
        panel.rules.setText(messages.ranking_name(attempt.ranking))
        self.view.mark(attempt.marked, attempt.hint, attempt.questioned)
        if board.over:
            outcome = f"{messages.cause(board)}\n{messages.standing(attempt)}".strip()
            game_id = f"Game ID {messages.short_id(attempt.record)}"
            panel.say(f"{outcome}\n{game_id}\n\n{messages.share_line(attempt)}".strip())
        else:
            warning = theme.ORANGE if attempt.questioned else theme.TEXT
            panel.say(attempt.remark, theme.GREEN if attempt.hint else warning)
        for button, control in zip(self.buttons, self._button_controls(), strict=True):
            turns_off = attempt.assist and control.action == attempt.toggle_assist
            button.setText("Assist off" if turns_off else control.meaning)
        self.controls_changed.emit()
