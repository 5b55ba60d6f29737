"""The view of the board, with the mouse and the keys that work in it."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from gizmocade.core.controls import Control
from gizmocade.desktop.gizmoball.editor import commands
from gizmocade.desktop.gizmoball.editor.canvas.forecast import Forecast
from gizmocade.desktop.gizmoball.editor.canvas.view import CanvasView
from gizmocade.desktop.gizmoball.editor.editing import picking
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.gizmoball.editor.editing.wire_choices import Link
from gizmocade.desktop.gizmoball.editor.signal_menus import ask_for_signals
from gizmocade.desktop.gizmoball.editor.tools.pasting import PasteTool

Modifier, Button = Qt.KeyboardModifier, Qt.MouseButton

ARROWS = {"Left": (-1, 0), "Up": (0, -1), "Down": (0, 1), "Right": (1, 0)}
MODIFIER_KEYS: dict[int, Qt.KeyboardModifier] = {
    Qt.Key.Key_Shift: Modifier.ShiftModifier,
    Qt.Key.Key_Control: Modifier.ControlModifier,
}
STRIDE = 5  # steps of an arrow key with Shift
ZOOM_STEP = 1.25
KEY_PAN = 80  # px
EDGE_PAN_MS = 30


class Canvas(CanvasView):
    pointed = Signal()
    menu_wanted = Signal(QPoint)
    focus_lost = Signal()

    def __init__(self, state: EditorState, forecast: Forecast) -> None:
        super().__init__(state, forecast)
        self._mouse = QPointF()
        self._modifiers = Modifier.NoModifier
        self._space_down = False
        self._panning = False
        self._edge_pan = QTimer(self, interval=EDGE_PAN_MS)
        self._edge_pan.timeout.connect(self._pan_towards_mouse)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Board")
        state.retooled.connect(self._show_tool)
        state.signals_wanted.connect(self._offer_signals)

    def _offer_signals(self, link: Link) -> None:
        ask_for_signals(self, self.pointer_on_screen(), self.state, link)

    def _show_tool(self) -> None:
        self._shape_cursor()
        if isinstance(self.state.tool, PasteTool):
            self.ensure_pointer()

    def ensure_pointer(self) -> None:
        """With the mouse elsewhere, put the keyboard's cursor in the middle of the view."""
        if self.state.pointer is None:
            self._step_cursor(0, 0)

    def pointer_on_screen(self) -> QPoint:
        """Where a menu about what was just done should open."""
        pointer = self.state.pointer
        at = self.camera.to_screen(*pointer[:2]).toPoint() if pointer else self.rect().center()
        return self.mapToGlobal(at)

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not event.button() & QApplication.mouseButtons():
            return  # it ended an entry in the inspector, whose question has had the release
        self._track(event)
        if event.button() == Button.MiddleButton or self._space_down:
            self._panning = True
            self._shape_cursor()
        elif event.button() == Button.LeftButton:
            self.state.press(self._pointer_at(self._mouse))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._panning:
            self.pan(event.position() - self._mouse)
        self._track(event)
        self._point()
        if self.state.gesture and event.buttons() and not self._edge_pan.isActive():
            self._edge_pan.start()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._track(event)
        if self._panning:
            self._panning = False
            self._shape_cursor()
        if event.button() == Button.LeftButton:
            self._edge_pan.stop()
            self.state.release(self._pointer_at(self._mouse))

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A touchpad scrolls in phases, and pans. A wheel has none, and zooms.
        touchpad = event.phase() != Qt.ScrollPhase.NoScrollPhase
        if touchpad and not event.modifiers() & Modifier.ControlModifier:
            self.pan(QPointF(event.pixelDelta()))
        elif event.angleDelta().y():
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())
        self._point()

    def leaveEvent(self, event: QEvent) -> None:
        # What a question is about stays marked while it is asked.
        if not (self.cursor_shown or QApplication.activeModalWidget()):
            self.state.point(None)
            self.pointed.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        state = self.state
        if state.cancel():
            return
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            pointer = self._pointer_at(QPointF(event.pos()))
            thing, wires = picking.under(state, pointer)
            if not (thing and thing.name in state.names):
                state.select([thing.name] if thing else [], wires)
        self.menu_wanted.emit(event.globalPos())

    def _track(self, event: QMouseEvent) -> None:
        self._mouse, self._modifiers = event.position(), event.modifiers()
        if self.cursor_shown:
            self.cursor_shown = False
            self.update()

    def _point(self) -> None:
        self.state.point(self._pointer_at(self._mouse))
        self.pointed.emit()
        if self.state.preview.note:  # it follows the pointer
            self.update()

    def _pointer_at(self, point: QPointF) -> Pointer:
        busy = self.state.gesture or self.cursor_shown
        return Pointer(
            *self.camera.to_board(point),
            self.camera.scale / self.unit,  # so that its reach grows with the handles
            bool(self._modifiers & Modifier.ShiftModifier),
            bool(self._modifiers & Modifier.ControlModifier),
            *((frozenset(), frozenset()) if busy else self.wiring.at(self.camera, point)),
        )

    def _pan_towards_mouse(self) -> None:
        """A drag that leaves the view takes the view along, as far as the walls."""
        whole = self.camera.rect_of((0, 0, self.board.width, self.board.height))
        x = min(max(self._mouse.x(), whole.left()), whole.right())
        y = min(max(self._mouse.y(), whole.top()), whole.bottom())
        by = self._shortfall(QRectF(x, y, 0, 0), 0) / 2
        if not self.state.gesture or by.manhattanLength() < 1:
            self._edge_pan.stop()
        else:
            self.pan(by)
            self._point()

    def _shape_cursor(self) -> None:
        shapes = Qt.CursorShape
        if self._panning or self._space_down:
            self.setCursor(shapes.ClosedHandCursor if self._panning else shapes.OpenHandCursor)
        else:
            usual = self.state.tool is self.state.usual_tool
            self.setCursor(shapes.ArrowCursor if usual else shapes.CrossCursor)

    # The keyboard

    def controls(self) -> list[Control]:
        """The keys that work while the board has the focus."""
        controls = [
            Control(meaning, partial(act, dx * steps, dy * steps), held + arrow, listed=not held)
            for meaning, act, steps, held in (
                ("Move", self._steer, 1, ""),
                ("Move", self._steer, STRIDE, "Shift+"),
                ("Pan", self._pan_by_key, 1, "Ctrl+"),
                ("Pan", self._pan_by_key, STRIDE, "Ctrl+Shift+"),
            )
            for arrow, (dx, dy) in ARROWS.items()
        ]
        controls += [
            Control("Click", self._click_at_cursor, "Enter", listed=False),
            Control("Add", partial(self._click_at_cursor, shift=True), "Shift+Enter", listed=False),
            Control("Drag to pan", partial(self.hold_space, True), "Space", listed=False),
        ]
        focused = self.window().focusWidget() is self
        return [control._replace(repeats=True, enabled=focused) for control in controls]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._note_modifier(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._note_modifier(event)

    def _note_modifier(self, event: QKeyEvent) -> None:
        """Shift and Ctrl change what a gesture does, which shows without a move of the mouse."""
        event.ignore()
        if self.state.gesture and (modifier := MODIFIER_KEYS.get(event.key())):
            down = event.type() == QEvent.Type.KeyPress
            self._modifiers = self._modifiers | modifier if down else self._modifiers & ~modifier
            self._point()

    def hold_space(self, down: bool) -> None:
        self._space_down = down
        self._shape_cursor()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.focus_lost.emit()
        self.state.cancel()  # or the inspector could change what the gesture is carrying

    def _pan_by_key(self, dx: int, dy: int) -> None:
        self.pan(QPointF(-dx, -dy) * KEY_PAN)

    def _steer(self, dx: int, dy: int) -> None:
        """Move the selection, or else the cursor."""
        if self.state.things and not self.state.gesture:
            commands.nudge(self.state, dx, dy)
        else:
            self._step_cursor(dx, dy)

    def _step_cursor(self, dx: int, dy: int) -> None:
        # A pixel on, since the very middle of a fitted board is the corner of four cells.
        middle = Pointer(*self.camera.to_board(QRectF(self.rect()).center() + QPointF(1, 1)))
        x, y = (self.state.pointer or middle).cell
        # One cell beyond the board, for the outer walls.
        x, y = min(max(x + dx, -1), self.board.width), min(max(y + dy, -1), self.board.height)
        self.reveal((x, y, x + 1, y + 1))
        self.cursor_shown = True
        self._modifiers = Modifier.NoModifier
        self._mouse = self.camera.to_screen(x + 0.5, y + 0.5)
        self._point()
        self.update()

    def _click_at_cursor(self, *, shift: bool = False) -> None:
        state = self.state
        self.ensure_pointer()
        if state.pointer:
            pointer = state.pointer._replace(shift=shift)
            tool = state.tool
            state.press(pointer)
            state.release(pointer)
            if state.tool is tool and tool is not state.usual_tool:
                state.select()  # so that the arrow keys go on moving the cursor
