"""The title menu."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from gizmocade.arrows import messages
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.saves import saved_games
from gizmocade.arrows.solver.daily import todays_puzzle
from gizmocade.core.controls import Hint
from gizmocade.desktop.arrows import poster
from gizmocade.desktop.arrows.game import GameScreen
from gizmocade.desktop.arrows.how_to_play import HowToPlay
from gizmocade.desktop.arrows.lists import HighScores, SavedGames
from gizmocade.desktop.arrows.new_game import NewGame
from gizmocade.desktop.arrows.scaled_column import Page, centred
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import Button


class TitleMenu(Page):
    def __init__(self, arcade: Window) -> None:
        super().__init__(arcade)
        actions: dict[str, Callable[[], object]] = {
            "Continue": self._continue,
            "New game": lambda: arcade.push(NewGame(arcade)),
            "Daily": self._play_daily,
            "Saved games": lambda: arcade.push(SavedGames(arcade)),
            "How to play": lambda: arcade.push(HowToPlay(arcade)),
            "High scores": lambda: arcade.push(HighScores(arcade)),
            "Back to the arcade": arcade.back,
        }
        self.buttons = {name: Button(name, action) for name, action in actions.items()}
        self.buttons["Daily"].setText(f"Daily\n{messages.DAILY_PITCH}")
        self._poster = Poster()
        choices = QVBoxLayout()
        choices.addStretch()
        for button in self.buttons.values():
            choices.addWidget(button)
        choices.addStretch()
        row = QHBoxLayout()
        row.addStretch(5)
        row.addWidget(self._poster)
        row.addStretch(1)
        row.addLayout(choices)
        row.addStretch(5)
        self.column.addStretch(1)
        self.column.addWidget(self.heading)
        self.column.addWidget(centred(messages.PITCH, "muted"))
        self.column.addStretch(1)
        self.column.addLayout(row)
        self.column.addStretch(1)

    def shown(self) -> None:
        games = saved_games(self.arcade.store)
        self.buttons["Continue"].setVisible(bool(games))
        self.buttons["Saved games"].setVisible(len(games) > 1)
        if games:
            self.buttons["Continue"].setText(f"Continue\n{messages.summary(games[0].record)}")
        self.buttons["Continue" if games else "New game"].setFocus()

    def hints(self) -> list[Hint]:
        return [Hint("↑ ↓", "Choose"), Hint("Enter", "Select"), *super().hints()]

    def fit(self) -> None:
        self.heading.setFixedHeight(self.px(100))
        self._poster.setFixedSize(self.px(420), self.px(420))
        for button in self.buttons.values():
            button.setMinimumWidth(self.px(380))

    def _continue(self) -> None:
        if attempt := Attempt.latest(self.arcade.store):
            self.arcade.push(GameScreen(self.arcade, attempt))
        else:
            self.shown()

    def _play_daily(self) -> None:
        self.arcade.push(GameScreen(self.arcade, Attempt.open(self.arcade.store, todays_puzzle())))


class Poster(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            poster.paint(painter, QRectF(self.rect()))
