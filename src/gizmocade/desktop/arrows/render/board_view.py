"""The widget that shows a board, plays its turns and takes clicks on it."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gizmocade.arrows import Board, Move
from gizmocade.arrows.rules.grid import Cells, members
from gizmocade.desktop.arrows.render import motion, painting
from gizmocade.desktop.arrows.render.sprites import Sprite, draw_sprite
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.ui import theme


class BoardView(SafeOverrides, QWidget):
    chosen = Signal(str)  # a move, by a click on the player's cell or on one next to it

    def __init__(self, board: Board, *, playable: bool = False) -> None:
        super().__init__()
        self.board = board
        self.motion: motion.TurnMotion | None = None
        self.ticker = Ticker(self._tick, self)
        self.ticker.frame.connect(self.update)
        self._deadly: Cells = 0
        self._hint: Move | None = None
        self._questioned: Move | None = None
        self._hovered: Move | None = None
        self.setMouseTracking(playable)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("Board")

    def show_board(self, board: Board, *, glide: bool = False) -> None:
        """With `glide`, `board` is one move on. It cuts short any motion, so keys never wait."""
        if board is self.board:
            return
        self.motion = motion.TurnMotion(self.board, board) if glide else None
        self.board = board
        self._hover(None)
        if glide:
            self.ticker.resume()
        else:
            self.ticker.pause()

    def mark(self, deadly: Cells, hint: Move | None, questioned: Move | None) -> None:
        self._deadly, self._hint, self._questioned = deadly, hint, questioned
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with (
            QPainter(self) as painter,
            painting.on_floor(painter, self.board.grid, QRectF(self.rect())),
        ):
            self._paint_marks(painter)
            if self.motion:
                self.motion.paint(painter)
            else:
                painting.paint_pawns(painter, self.board)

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
        if self._questioned:
            self.mousePressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._settle()

    def _paint_marks(self, painter: QPainter) -> None:
        opacity = motion.ARRIVE.at(self.motion.tick) if self.motion else 1
        for cell in members(self._deadly):
            draw_sprite(painter, Sprite.DEADLY, self._place(cell), opacity=opacity)
        moves = self.board.moves
        for move, color in (
            (self._hovered, theme.MUTED),
            (self._hint, theme.GREEN),
            (self._questioned, theme.ORANGE),
        ):
            if move and move in moves:
                painting.paint_tile(painter, self._place(moves[move]), color, 0.18, outlined=True)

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
