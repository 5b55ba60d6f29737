"""Saved games and high scores."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from gizmocade.arrows import messages
from gizmocade.arrows.session import scores
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.saves import SavedGame, saved_games
from gizmocade.core.controls import Control, Hint, PadButton
from gizmocade.core.errors import GizmocadeError
from gizmocade.desktop.arrows.game import GameScreen
from gizmocade.desktop.arrows.replay import ReplayScreen
from gizmocade.desktop.arrows.scaled_column import Page, centred
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import ask

LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Rows(QTreeWidget):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in LIST_KEYS:
            super().keyPressEvent(event)
        else:
            event.ignore()  # the page's controls get it


class ListPage(Page):
    def __init__(self, arcade: Window, title: str, columns: Sequence[str]) -> None:
        super().__init__(arcade, title)
        self.caption = centred(role="section")
        self.rows = Rows()
        self.rows.setRootIsDecorated(False)
        self.rows.setHeaderLabels(list(columns))
        self.rows.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.rows.setAccessibleName(title)
        self.rows.itemDoubleClicked.connect(self.open_chosen)
        self.column.addWidget(self.heading)
        self.column.addWidget(self.caption)
        self.column.addWidget(self.rows, 1, Qt.AlignmentFlag.AlignHCenter)
        self.setFocusProxy(self.rows)

    @property
    def chosen(self) -> int:
        return self.rows.currentIndex().row()

    def open_chosen(self) -> None:
        raise NotImplementedError

    def offer(self, rows: Iterable[Sequence[str]]) -> None:
        chosen = max(0, self.chosen)
        items = [QTreeWidgetItem(list(row)) for row in rows]
        self.rows.clear()
        self.rows.addTopLevelItems(items)
        if items:
            self.rows.setCurrentItem(items[min(chosen, len(items) - 1)])
        self.controls_changed.emit()

    def hints(self) -> list[Hint]:
        return ([Hint("↑ ↓", "Choose")] if self.chosen >= 0 else []) + super().hints()

    def fit(self) -> None:
        super().fit()
        self.rows.setFixedWidth(self.px(820))


class SavedGames(ListPage):
    def __init__(self, arcade: Window) -> None:
        super().__init__(arcade, "Saved games", ("Game", "Last played", "Game ID"))
        self._games: list[SavedGame] = []

    def shown(self) -> None:
        self._games = saved_games(self.arcade.store)
        self.caption.setText("" if self._games else "There are none.")
        self.offer(
            (messages.summary(record), messages.when(time), messages.short_id(record))
            for _slot, record, time in self._games
        )

    def controls(self) -> list[Control]:
        own = [
            Control("Continue", self.open_chosen, "Enter", PadButton.A),
            Control("Delete", self._delete, "X Del", PadButton.X),
        ]
        return own if self._games else []

    def open_chosen(self) -> None:
        if attempt := Attempt.resume(self.arcade.store, self._games[self.chosen]):
            self.arcade.push(GameScreen(self.arcade, attempt))
        else:
            self.shown()

    def _delete(self) -> None:
        game = self._games[self.chosen]
        question = f"Delete this game?\n{messages.summary(game.record)}"
        if ask(self, question, ("Delete", "Keep")) == "Delete":
            self.arcade.store.discard(game.slot)
            self.shown()


class HighScores(ListPage):
    def __init__(self, arcade: Window) -> None:
        super().__init__(arcade, "High scores", ("Place", "Score", "Round", "Played", "Game ID"))
        self._book = scores.ScoreBook(arcade.store)

    def shown(self) -> None:
        self.caption.setText(messages.page_name(self._book))
        self.offer(
            (
                str(place),
                f"{record.score:,}",
                f"{record.round:,}",
                messages.when(time),
                messages.short_id(record),
            )
            for place, (record, time) in enumerate(self._book.entries, 1)
        )

    def controls(self) -> list[Control]:
        watch = [Control("Watch", self.open_chosen, "Enter", PadButton.A)]
        pages = [
            Control("Previous rules", partial(self._turn, -1), "Left"),
            Control("Next rules", partial(self._turn, +1), "Right"),
        ]
        return (watch if self._book.entries else []) + (pages if self._book.pages[1:] else [])

    def open_chosen(self) -> None:
        try:
            self.arcade.push(ReplayScreen(self.arcade, self._book.entries[self.chosen].record))
        except GizmocadeError as error:
            self.arcade.notify(messages.unwatchable(error))

    def _turn(self, pages: int) -> None:
        self._book.turn(pages)
        self.rows.clear()
        self.shown()
