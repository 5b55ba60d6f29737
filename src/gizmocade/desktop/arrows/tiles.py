"""The screen for the levels and for the calendar."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from gizmocade.arrows import Board, Grid
from gizmocade.arrows.interface.grids.tiles import TileGrid
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.core.controls import Control
from gizmocade.desktop.arrows.render.board_view import BoardView
from gizmocade.desktop.arrows.render.tiles_view import TilesView
from gizmocade.desktop.arrows.scaled_column import ScaledColumn, centred
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import Button

SIDE_WIDTH = 340
EMPTY_FLOOR = BoardScene(Board(Grid(), Grid().cell(2, 2)))  # for a puzzle that is yet to be made


class TileScreen(Screen):
    def __init__(self, arcade: Window, grid: TileGrid) -> None:
        super().__init__(arcade, grid.title)
        self.grid, self.help_text = grid, grid.help_text
        self.caption = centred(role="section")
        self.tiles = TilesView(grid)
        self.tiles.clicked.connect(self._click)
        self.details = centred(role="note")
        self.details.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._picture = BoardView(EMPTY_FLOOR)
        play = Button("Play", grid.play, "primary")
        play.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        side = QWidget()
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._picture)
        column.addWidget(self.details, 1)
        column.addWidget(play)
        row = QHBoxLayout()
        row.addStretch()
        row.addWidget(self.tiles)
        row.addWidget(side)
        row.addStretch()
        body = ScaledColumn(grid.title).filling(self)
        body.column.addStretch()
        body.column.addWidget(body.heading)
        body.column.addWidget(self.caption)
        body.column.addLayout(row)
        body.column.addStretch()
        body.scale_with(self.tiles.setFixedSize, 700, 470)
        body.scale_with(side.setFixedSize, SIDE_WIDTH, 440)
        body.scale_with(self._picture.setFixedHeight, 270)
        body.scale_with(row.setSpacing, 28)
        row.setAlignment(side, Qt.AlignmentFlag.AlignTop)

    def shown(self) -> None:
        self.grid.refresh()
        self._draw()

    def controls(self) -> list[Control]:
        return self.grid.controls()

    def obey(self, control: Control | None) -> bool:
        if (used := super().obey(control)) and self.is_on_top:
            self._draw()
        return used

    def _click(self, row: int, place: int) -> None:
        """The first click on a tile chooses it, and the next plays it."""
        if (row, place) == self.grid.chosen:
            self.grid.play()
        else:
            self.grid.choose((row, place))
            self._draw()

    def _draw(self) -> None:
        self.caption.setText(self.grid.caption)
        self.details.setText("\n".join(self.grid.details))
        self.tiles.setAccessibleDescription(self.details.text())
        self._picture.show_scene(self.grid.picture or EMPTY_FLOOR)
        self.tiles.update()
        self.controls_changed.emit()
