"""Playing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QGridLayout

from gizmocade.arrows import Move, messages
from gizmocade.arrows.session.attempt import Answer, Session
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
    def __init__(self, arcade: Window, session: Session) -> None:
        super().__init__(arcade, session.board, playable=True)
        self.session = session
        self.buttons = [Button("", partial(self._click, n)) for n in range(BUTTONS)]
        grid = QGridLayout()
        for index, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Space and the arrows stay moves
            grid.addWidget(button, *divmod(index, 2))
        self.panel.addLayout(grid)
        self.view.chosen.connect(lambda move: self._move(Move(move)))
        self._refresh()

    def hints(self) -> list[Hint]:
        return ([] if self.session.board.over else [Hint("← ↑ ↓ →", "Move")]) + super().hints()

    def controls(self) -> list[Control]:
        session, do = self.session, self._then_refresh
        undo = Control("Undo", do(session.undo), "@U Backspace Ctrl+Z", Pad.LEFT_SHOULDER, True)
        if session.board.over:
            copy = "Copy result" if messages.share_line(session) else "Copy ID"
            return [
                undo,
                Control("New game", lambda: self._begin(session.another()), "@N", Pad.START),
                Control("Try again", lambda: self._begin(session.again()), "@T", Pad.X),
                Control("Watch", self._watch, "@V", Pad.Y),
                Control(copy, self._copy, "@C Ctrl+C"),
            ]
        moves = [
            Control(move, partial(self._move, move), keys, button, listed=False)
            for move, (keys, button) in MOVE_KEYS.items()
        ]
        assist = "Assist off" if session.assist else "Assist"
        return [
            *moves,
            Control("Copy ID", self._copy, "@C Ctrl+C", listed=False),
            Control("Stay", partial(self._move, Move.STAY), "Space", Pad.A),
            undo,
            Control("Redo", do(session.redo), "@R Ctrl+Y", Pad.RIGHT_SHOULDER, True),
            Control("Hint", do(session.ask_hint), "? @/", Pad.Y),
            Control(assist, do(session.toggle_assist), "@X", Pad.X),
        ]

    def _then_refresh(self, action: Callable[[], object]) -> Callable[[], None]:
        def act() -> None:
            action()
            self._refresh()

        return act

    def _click(self, index: int) -> None:
        self.obey(self.controls()[index - BUTTONS])

    def _move(self, move: Move) -> None:
        if self.session.move(move) is not Answer.PLAYED:
            self.arcade.speaker.play(tones.REFUSED)
        self._refresh()

    def _begin(self, session: Session) -> None:
        self.session = session
        self._refresh()

    def _watch(self) -> None:
        self.arcade.push(ReplayScreen(self.arcade, self.session.record))

    def _copy(self) -> None:
        text = messages.share_line(self.session) or self.session.puzzle.id
        QGuiApplication.clipboard().setText(text)
        self.arcade.notify(f"Copied: {text[:200]}")

    def _refresh(self) -> None:
        session, board = self.session, self.session.board
        self.follow(session.timeline)
        self.view.mark(session.marked, session.hint, session.questioned)
        self.rules.setText(messages.ranking_name(session.ranking))
        self.show_figures(messages.session_figures(session))
        if board.over:
            outcome = f"{messages.cause(board)}\n{messages.standing(session)}".strip()
            game_id = f"Game ID {messages.short_id(session.record)}"
            message = f"{outcome}\n{game_id}\n\n{messages.share_line(session)}"
            self.say(messages.headline(board), message.strip())
        else:
            warning = theme.ORANGE if session.questioned else theme.TEXT
            self.say("", session.remark, theme.GREEN if session.hint else warning)
        for button, control in zip(self.buttons, self.controls()[-BUTTONS:], strict=True):
            button.setText(control.meaning)
        self.controls_changed.emit()
