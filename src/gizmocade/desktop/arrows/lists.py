"""The screen for saved games and for high scores."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from gizmocade.arrows.interface.lists import GameList
from gizmocade.core.controls import Control
from gizmocade.desktop.arrows.scaled_column import ScaledColumn, centred
from gizmocade.desktop.input.keyboard import moves_in_list
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window


class Lines(SafeOverrides, QTreeWidget):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if moves_in_list(event) and event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            super().keyPressEvent(event)
        else:
            event.ignore()  # the screen's controls get it


class ListScreen(Screen):
    def __init__(self, arcade: Window, games: GameList) -> None:
        super().__init__(arcade, games.title)
        self._games, self.help_text = games, games.help_text
        self.caption = centred(role="section")
        self.lines = Lines()
        self.lines.setRootIsDecorated(False)
        self.lines.setHeaderLabels(list(games.columns))
        self.lines.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.lines.setAccessibleName(games.title)
        self.lines.itemDoubleClicked.connect(lambda: self.obey(games.controls()[0]))
        body = ScaledColumn(games.title).filling(self)
        body.column.addWidget(body.heading)
        body.column.addWidget(self.caption)
        body.column.addWidget(self.lines, 1, Qt.AlignmentFlag.AlignHCenter)
        body.scale_with(self.lines.setFixedWidth, 820)
        self.setFocusProxy(self.lines)

    def shown(self) -> None:
        self._games.refresh()
        self._draw()

    def controls(self) -> list[Control]:
        choose = [Control("Choose", None, "Up Down")] if self._games.lines else []
        return choose + self._games.controls()

    def obey(self, control: Control | None) -> bool:
        self._games.chosen = max(0, self.lines.currentIndex().row())
        if used := super().obey(control):
            self._draw()
        return used

    def _draw(self) -> None:
        items = [QTreeWidgetItem(list(line)) for line in self._games.lines]
        self.caption.setText(self._games.caption)
        self.lines.clear()
        self.lines.addTopLevelItems(items)
        if items:
            self.lines.setCurrentItem(items[self._games.chosen])
        self.controls_changed.emit()
