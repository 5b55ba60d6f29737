"""Choosing a board: the bundled ones, then the files that were opened last."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from gizmocade.core.controls import Control
from gizmocade.desktop.gizmoball import KERNELS, modes
from gizmocade.desktop.gizmoball.files import opening, recent
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.gallery.board_cards import CardGrid
from gizmocade.desktop.gizmoball.gallery.recovery import offer_drafts
from gizmocade.desktop.gizmoball.screen import GizmoballScreen
from gizmocade.desktop.shell.warmup import warm_up
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import Button, Heading, label
from gizmocade.gizmoball.boards import bundled_names, read_bundled


class GalleryScreen(GizmoballScreen):
    def __init__(self, arcade: Window) -> None:
        super().__init__(arcade, "Gizmoball")
        self.grid = CardGrid(arcade.store)
        self.grid.clicked.connect(self.play)
        self.grid.currentRowChanged.connect(self._describe)
        self._remark = label(wrap=True)  # in full, where its card may have to cut it short
        self._remark.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._remark.setFixedHeight(24)
        self._heading = Heading("Gizmoball", theme.PINK)
        top = QHBoxLayout()
        top.addWidget(self._heading)
        top.addStretch()
        top.addWidget(Button("New board", self.new))
        top.addWidget(Button("Open a file…", self.open))
        top.setContentsMargins(0, 0, 10, 0)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 10, 20, 4)
        column.addLayout(top)
        column.addWidget(self.grid, 1)
        column.addWidget(self._remark)
        self.setFocusProxy(self.grid)

    def play(self) -> None:
        if opened := self._open_current():
            self.arcade.push(modes.play_screen(self.arcade, opened))

    def edit(self) -> None:
        if opened := self._open_current():
            self.arcade.push(modes.editor_screen(self.arcade, opened))

    def new(self) -> None:
        self.arcade.push(modes.editor_screen(self.arcade, Opened.blank()))

    def open(self, path: Path | None = None) -> None:
        if opened := opening.open_file(self.arcade, path):
            self.arcade.push(modes.play_screen(self.arcade, opened))

    def controls(self) -> list[Control]:
        return [
            Control("Choose", None, "Left Right Up Down"),
            Control("Play", self.play, "Enter Space"),
            Control("Edit", self.edit, "E"),
            Control("New board", self.new, "N Ctrl+N"),
            Control("Open a file", self.open, "O Ctrl+O"),
        ]

    def shown(self) -> None:
        self.grid.fill([*bundled_names(), *recent.recent_files(self.arcade.store)])
        self.grid.setFocus()
        warm_up(KERNELS)
        offer_drafts(self.arcade)  # whichever screen Gizmoball starts with, this one is under it

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._heading.setFixedHeight(self.height() // 11)
        self._heading.updateGeometry()

    def _describe(self, row: int) -> None:
        cards = self.grid.cards
        self._remark.setText(cards[row].remark if 0 <= row < len(cards) else "")

    def _open_current(self) -> Opened | None:
        source = self.grid.current
        if isinstance(source, Path):
            return opening.open_file(self.arcade, source)
        return Opened(read_bundled(source).board, source)
