"""A board beside its panel, as a game and a replay both show it."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from gizmocade.core.storage import Store
from gizmocade.desktop.gizmoball.render.camera import MARGIN
from gizmocade.desktop.gizmoball.stage.banner import Banner
from gizmocade.desktop.gizmoball.stage.panel.sections import WIDTH
from gizmocade.desktop.gizmoball.stage.panel.widget import Panel
from gizmocade.desktop.gizmoball.stage.readout import Readout
from gizmocade.desktop.gizmoball.stage.view import PlayView
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.gizmoball.model.board import Board

EFFORT = 100_000  # events in one go, so that even a single tick cannot freeze the window
SEEK_EFFORT = 200_000  # the same in a seek, which may take a few frames' time
WING_HEIGHT = 540  # of the panel's units, when it is in two columns
FADE_SECONDS = 1.0  # from the end of a game until its last flash has gone


class Stage(SafeOverrides, QWidget):
    resized = Signal()

    def __init__(self, board: Board, title: str, story: str, store: Store) -> None:
        super().__init__()
        self.view = PlayView(board, self)
        self.view.zoom_changed.connect(self._arrange)
        self.panel = Panel(
            title, story, self, speaks=bool(board.part_count or board.settings.lives)
        )
        self.readout = Readout(self.panel, board.table, store)
        self.plate: QWidget | None = None
        """A child that stays over the middle of the board."""
        self._board = board

    def show_banner(self, banner: Banner | None) -> None:
        aside = bool(banner and banner.aside)
        self.view.banner = None if aside else banner
        self.panel.show_card(banner if aside else None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        self.resized.emit()

    def _arrange(self) -> None:
        """The board as large as fits and the panel beside it, the two centred together.

        A tall pinball table stands in the middle, between the panel's two columns.
        """
        board, width, height = self._board, self.width(), self.height()
        panel = round(WIDTH * min(max(height / 660, 0.82), width / 1100))
        view = width - panel - MARGIN
        if self.view.zoom == 1:
            needed = round((height - 2 * MARGIN) * board.width / board.height) + 2 * MARGIN
            view = min(view, max(needed, 240 if board.part_count else 380))
        left = (width - view - panel - MARGIN) // 2
        beside = (width - view) // 2 - MARGIN
        self.panel.spread(bool(board.part_count) and beside >= panel)
        if self.panel.is_spread:
            panel, left = min(beside, round(WIDTH * height / WING_HEIGHT)), (width - view) // 2
            self.panel.wing.setGeometry(left - panel, MARGIN - 4, panel, height - 2 * MARGIN + 8)
        self.view.setGeometry(left, 0, view - (8 if self.view.zoom > 1 else 0), height)
        self.panel.setGeometry(left + view, MARGIN - 4, panel, height - 2 * MARGIN + 8)
        if self.plate:
            tall = max(70, self.plate.sizeHint().height())
            self.plate.setGeometry(left + (view - 340) // 2, (height - tall) // 2, 340, tall)
