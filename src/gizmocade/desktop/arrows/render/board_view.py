"""The widget that shows a board, plays its turns and takes clicks on it."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gizmocade.arrows import Board, Move
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.desktop.arrows.render import motion, painting
from gizmocade.desktop.arrows.render.marks import paint_marks
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.ui import theme

FORESEEN_PLAYER = 0.25  # its opacity among arrows that have moved on without it


class BoardView(SafeOverrides, QWidget):
    chosen = Signal(str)  # a move, by a click on the player's cell or on one next to it

    def __init__(self, scene: BoardScene, *, playable: bool = False) -> None:
        super().__init__()
        self.scene = scene
        self.motion: motion.TurnMotion | None = None
        self.ticker = Ticker(self._tick, self)
        self.ticker.frame.connect(self.update)
        self._hovered: Move | None = None
        self.setMouseTracking(playable)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("Board")

    @property
    def board(self) -> Board:
        return self.scene.board

    def show_scene(self, scene: BoardScene, *, glide: bool = False) -> None:
        """With `glide`, its board is one move on. It cuts short any motion, so keys never wait."""
        before, self.scene = self.board, scene
        self.update()
        if scene.board is before:
            return
        self.motion = motion.TurnMotion(before, scene.board) if glide else None
        self._hover(None)
        if glide:
            self.ticker.resume()
        else:
            self.ticker.pause()

    def paintEvent(self, event: QPaintEvent) -> None:
        presence = FORESEEN_PLAYER if self.scene.foreseen else 1
        with (
            QPainter(self) as painter,
            painting.on_floor(painter, self.board.grid, QRectF(self.rect())),
        ):
            arrived = motion.ARRIVE.at(self.motion.tick) if self.motion else 1
            paint_marks(painter, self.scene, self._hovered, arrived)
            if self.scene.foreseen:
                painting.paint_rim(painter, self.board.grid, theme.ORANGE)
            if self.motion:
                self.motion.paint(painter, presence)
            else:
                painting.paint_pawns(painter, self.board, presence)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._move_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        move = self._move_at(event.position())
        if move and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(move)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its second click would be a move that nobody meant: staying where the first led."""
        if self.scene.questioned:
            self.mousePressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._settle()

    def _place(self, cell: int) -> QPointF:
        return QPointF(*self.board.grid.place(cell))

    def _move_at(self, point: QPointF) -> Move | None:
        origin, side = painting.placement(self.board.grid, QRectF(self.rect()))
        place = QPointF(((point - origin) / side).toPoint())
        return next((m for m, cell in self.board.moves.items() if self._place(cell) == place), None)

    def _hover(self, move: Move | None) -> None:
        if move != self._hovered:
            self._hovered = move
            shapes = Qt.CursorShape
            self.setCursor(shapes.PointingHandCursor if move else shapes.ArrowCursor)
            self.update()

    def _tick(self) -> None:
        if self.motion and self.motion.tick < motion.TICKS:
            self.motion.tick += 1
        else:
            self._settle()

    def _settle(self) -> None:
        self.motion = None
        self.ticker.pause()
