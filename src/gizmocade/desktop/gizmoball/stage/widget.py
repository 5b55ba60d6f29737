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
from gizmocade.gizmoball.model.kinds import Shelf
from gizmocade.gizmoball.model.pinball.free_kinds import DRAIN, FLIPPER, PLUNGER
from gizmocade.gizmoball.model.pinball.rule_kinds import LAMP

EFFORT = 100_000  # events in one go, so that even a single tick cannot freeze the window
SEEK_EFFORT = 200_000  # the same in a seek, which may take a few frames' time
WING_HEIGHT = 540  # of the panel's units, when it is in two columns
DOCK_SHARE = 0.36  # of the width
FADE_SECONDS = 1.0  # from the end of a game until its last flash has gone


class Stage(SafeOverrides, QWidget):
    resized = Signal()

    def __init__(self, board: Board, title: str, story: str, store: Store) -> None:
        super().__init__()
        self.view = PlayView(board, self)
        self.instruments = self.view.instruments
        self.instruments.changed.connect(self._arrange)
        self.view.zoom_changed.connect(self._arrange)
        self.panel = Panel(title, story, self, speaks=_is_pinball(board))
        self.readout = Readout(self.panel, self.instruments.dock, board.table, store)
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
        needed = round((height - 2 * MARGIN) * board.width / board.height) + 2 * MARGIN
        width -= (docked := self._place_dock())
        self.panel.setHidden(bool(docked) and needed + panel + MARGIN > width)
        if self.panel.isHidden():  # the board matters more, and the dock says how the game stands
            self.panel.spread(False)
            self._place_view(0, width)
            return
        view = width - panel - MARGIN
        if self.view.zoom == 1:
            view = min(view, max(needed, 240 if board.part_count else 380))
        left = (width - view - panel - MARGIN) // 2
        beside = (width - view) // 2 - MARGIN
        self.panel.spread(bool(board.part_count) and beside >= panel)
        if self.panel.is_spread:
            panel, left = min(beside, round(WIDTH * height / WING_HEIGHT)), (width - view) // 2
            self.panel.wing.setGeometry(left - panel, MARGIN - 4, panel, height - 2 * MARGIN + 8)
        self.panel.setGeometry(left + view, MARGIN - 4, panel, height - 2 * MARGIN + 8)
        self._place_view(left, view)

    def _place_dock(self) -> int:
        """Returns the width that it takes."""
        dock = self.instruments.dock
        taken = round(self.width() * DOCK_SHARE) * (dock.has_graphs or dock.has_log)
        dock.setVisible(bool(taken))
        if taken:
            left, tall = self.width() - taken, self.height() - 2 * MARGIN + 8
            dock.setGeometry(left, MARGIN - 4, taken - MARGIN, tall)
            dock.update()
        return taken

    def _place_view(self, left: int, view: int) -> None:
        height = self.height()
        self.view.setGeometry(left, 0, view - (8 if self.view.zoom > 1 else 0), height)
        if self.plate:
            tall = max(70, self.plate.sizeHint().height())
            self.plate.setGeometry(left + (view - 340) // 2, (height - tall) // 2, 340, tall)


def _is_pinball(board: Board) -> bool:
    """Whether a display would have anything to say about it."""
    kinds = {part.kind for part in board.parts.values()} - {LAMP}
    plays = bool(board.settings.lives or kinds & {FLIPPER, PLUNGER, DRAIN})
    return plays or any(kind.shelf is Shelf.RULES for kind in kinds)
