"""Playing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QGridLayout

from gizmocade.arrows import Move, messages
from gizmocade.arrows.session.attempt import Answer, Attempt
from gizmocade.core.controls import Control, Hint, PadButton
from gizmocade.desktop.arrows.board_panel import Table
from gizmocade.desktop.arrows.render import tones
from gizmocade.desktop.arrows.replay import ReplayScreen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import Button

Pad = PadButton
MOVE_KEYS = {
    Move.UP: ("Up @W @K", Pad.UP),
    Move.RIGHT: ("Right @D @L", Pad.RIGHT),
    Move.DOWN: ("Down @S @J", Pad.DOWN),
    Move.LEFT: ("Left @A @H", Pad.LEFT),
}
BUTTONS = 4  # for the mouse: the last controls of each list


class GameScreen(Table):
    def __init__(self, arcade: Window, attempt: Attempt) -> None:
        super().__init__(arcade, attempt.board, playable=True)
        self.attempt = attempt
        self.buttons = [Button("", partial(self._click, n)) for n in range(BUTTONS)]
        grid = QGridLayout()
        for index, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Space and the arrows stay moves
            grid.addWidget(button, *divmod(index, 2))
        self.panel.addLayout(grid)
        self.view.chosen.connect(lambda move: self._move(Move(move)))
        self._refresh()

    def hints(self) -> list[Hint]:
        return ([] if self.attempt.board.over else [Hint("← ↑ ↓ →", "Move")]) + super().hints()

    def controls(self) -> list[Control]:
        attempt, do = self.attempt, self._then_refresh
        undo = Control("Undo", do(attempt.undo), "@U Backspace Ctrl+Z", Pad.LEFT_SHOULDER, True)
        if attempt.board.over:
            copy = "Copy result" if messages.share_line(attempt) else "Copy ID"
            return [
                undo,
                Control("New game", lambda: self._begin(attempt.another()), "@N", Pad.START),
                Control("Try again", lambda: self._begin(attempt.again()), "@T", Pad.X),
                Control("Watch", self._watch, "@V", Pad.Y),
                Control(copy, self._copy, "@C Ctrl+C"),
            ]
        moves = [
            Control(move, partial(self._move, move), keys, button, listed=False)
            for move, (keys, button) in MOVE_KEYS.items()
        ]
        assist = "Assist off" if attempt.assist else "Assist"
        return [
            *moves,
            Control("Copy ID", self._copy, "@C Ctrl+C", listed=False),
            Control("Stay", partial(self._move, Move.STAY), "Space", Pad.A),
            undo,
            Control("Redo", do(attempt.redo), "@R Ctrl+Y", Pad.RIGHT_SHOULDER, True),
            Control("Hint", do(attempt.ask_hint), "? @/", Pad.Y),
            Control(assist, do(attempt.toggle_assist), "@X", Pad.X),
        ]

    def _then_refresh(self, action: Callable[[], object]) -> Callable[[], None]:
        def act() -> None:
            action()
            self._refresh()

        return act

    def _click(self, index: int) -> None:
        self.obey(self.controls()[index - BUTTONS])

    def _move(self, move: Move) -> None:
        if self.attempt.move(move) is not Answer.PLAYED:
            self.arcade.speaker.play(tones.REFUSED)
        self._refresh()

    def _begin(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self._refresh()

    def _watch(self) -> None:
        self.arcade.push(ReplayScreen(self.arcade, self.attempt.record))

    def _copy(self) -> None:
        text = messages.share_line(self.attempt) or self.attempt.puzzle.id
        QGuiApplication.clipboard().setText(text)
        self.arcade.notify(f"Copied: {text[:200]}")

    def _refresh(self) -> None:
        attempt, board = self.attempt, self.attempt.board
        self.follow(attempt.timeline)
        self.view.mark(attempt.marked, attempt.hint, attempt.questioned)
        self.rules.setText(messages.ranking_name(attempt.ranking))
        self.show_figures(messages.session_figures(attempt))
        if board.over:
            outcome = f"{messages.cause(board)}\n{messages.standing(attempt)}".strip()
            game_id = f"Game ID {messages.short_id(attempt.record)}"
            message = f"{outcome}\n{game_id}\n\n{messages.share_line(attempt)}"
            self.say(messages.headline(board), message.strip())
        else:
            warning = theme.ORANGE if attempt.questioned else theme.TEXT
            self.say("", attempt.remark, theme.GREEN if attempt.hint else warning)
        for button, control in zip(self.buttons, self.controls()[-BUTTONS:], strict=True):
            button.setText(control.meaning)
        self.controls_changed.emit()
