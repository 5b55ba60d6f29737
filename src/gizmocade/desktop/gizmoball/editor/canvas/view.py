"""The board as it is being built, through a camera that zooms and pans."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gizmocade.core.text import sentence
from gizmocade.desktop.gizmoball.editor.canvas import marks
from gizmocade.desktop.gizmoball.editor.canvas.forecast import Forecast
from gizmocade.desktop.gizmoball.editor.canvas.wiring import WireLayout
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.gizmoball.editor.geometry import arranging
from gizmocade.desktop.gizmoball.render.camera import Camera
from gizmocade.desktop.gizmoball.render.scenery import Scenery
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Thing
from gizmocade.gizmoball.model.pinball.figures import box_of_all
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.shapes import Box
from gizmocade.gizmoball.model.value_checks import EditError, OutsideError, OverlapError

MARGIN = 20  # px around a fitted board: room to start a wire from the walls
LEAST_IN_SIGHT = 60  # px of the board that panning leaves in view
FEW_PATCHES = 8  # of more changes than this, the box around them all is redrawn


class CanvasView(SafeOverrides, QWidget):
    def __init__(self, state: EditorState, forecast: Forecast) -> None:
        super().__init__()
        self.state = state
        self.board = state.board
        self.camera = Camera()
        self.wiring = WireLayout(state)
        self.cursor_shown = False
        """Whether the pointer is the keyboard's, and so has to be drawn."""
        self.unit = 1.0
        """How many times their size in a small window its handles, badges and notes are."""
        self._forecast = forecast
        self._fitted = True
        self._scenery = Scenery(self.board, building=True)
        self._stale: list[Thing] = []
        self._selection_tint, self._ghost_tint = marks.Tint(), marks.Tint()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        state.document.changed.connect(self._follow)
        state.document.stepped.connect(self._reveal_step)
        for signal in (
            state.selected,
            state.previewed,
            state.modes_changed,
            state.warnings.changed,
            forecast.changed,
        ):
            signal.connect(self.update)

    def set_unit(self, unit: float) -> None:
        self.unit = self.wiring.unit = unit
        self.update()

    # The camera

    def fit(self) -> None:
        """Show the whole board, and go on doing so until the user zooms or pans."""
        board, ratio = self.board, self.devicePixelRatioF()
        self._look(Camera.fitting(board.width, board.height, QRectF(self.rect()), ratio, MARGIN))
        self._fitted = True

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        camera = self.camera.zoomed(
            factor, QRectF(self.rect()).center() if about is None else about
        )
        whole = camera.rect_of((0, 0, self.board.width, self.board.height))
        if factor < 1 and whole.width() < self.width() and whole.height() < self.height():
            self.fit()
        else:
            self._look(camera)

    def pan(self, by: QPointF) -> None:
        self._look(self.camera.panned(by))

    def reveal(self, box: Box) -> None:
        """Pan no further than it takes to bring some of a box into view."""
        rect = self.camera.rect_of(box)
        inset = min(LEAST_IN_SIGHT, self.camera.scale)
        if not (by := self._shortfall(rect, inset)).isNull():
            self.pan(by)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._fitted:
            self.fit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.fit()
        return super().event(event)

    def _reveal_step(self, change: Change) -> None:
        """Nothing is moved, undone or redone out of sight."""
        things = (change.after or change.before).values()
        if 0 < len(things) <= marks.MOST_OUTLINED and not self._fitted:
            self.reveal(arranging.bounds(things))

    def _look(self, camera: Camera) -> None:
        whole = camera.rect_of((0, 0, self.board.width, self.board.height))
        self.camera = camera.panned(self._shortfall(whole, LEAST_IN_SIGHT))
        self._fitted = False
        self.update()

    def _shortfall(self, rect: QRectF, inset: float) -> QPointF:
        """How far a rectangle has to go to reach this far into the view."""
        return QPointF(
            max(inset - rect.right(), 0) + min(self.width() - inset - rect.left(), 0),
            max(inset - rect.bottom(), 0) + min(self.height() - inset - rect.top(), 0),
        )

    # Drawing

    def paintEvent(self, event: QPaintEvent) -> None:
        state, camera = self.state, self.camera
        self._refresh_scenery()
        with QPainter(self) as painter:
            self._scenery.paint(painter, camera, QRectF(event.rect()))
            marks.draw_terms(painter, camera, self.board)
            if len(state.things) > marks.MOST_OUTLINED:
                self._selection_tint.paint(painter, camera, self.board, state.things, theme.TEXT)
            else:
                marks.draw_outlines(painter, camera, self.board, state.things, theme.TEXT, 0.14)
            marks.draw_path(painter, camera, self._forecast.strokes)
            self.wiring.paint(painter, camera)
            marks.draw_labels(painter, camera, self.wiring.labels(), self.unit)
            if state.axis is not None:
                marks.draw_axis(painter, camera, self.board, state.axis)
            if state.tool is state.usual_tool or (
                state.gesture and isinstance(state.only, Ball | Gizmo)
            ):
                marks.draw_handles(painter, camera, state, self.unit)
            marks.draw_preview(painter, camera, self.board, state.preview, self._ghost_tint)
            if self.cursor_shown and state.pointer and not state.names:
                x, y = state.pointer.cell
                marks.draw_boxes(painter, camera, [(x, y, x + 1, y + 1)], theme.CYAN, 0.2)
            self._draw_note(painter)

    def _draw_note(self, painter: QPainter) -> None:
        preview, pointer, area = self.state.preview, self.state.pointer, QRectF(self.rect())
        near = self.camera.to_screen(pointer.x, pointer.y) if pointer else area.center()
        if refusal := preview.refusal:
            if refusal.culprits:
                left, _, _, bottom = refusal.culprits[0].box
                near = self.camera.to_screen(left, bottom) - QPointF(12, 18)
            marks.draw_note(
                painter, area, near, _objection(refusal, preview.ghosts), theme.RED, self.unit
            )
        elif preview.note:
            marks.draw_note(painter, area, near, sentence(preview.note), theme.EDGE, self.unit)

    def _follow(self, change: Change) -> None:
        self.wiring.note(change)
        self._stale += [*change.before.values(), *change.after.values()]
        if change.settings:
            old, new = change.settings
            if (old[:2], old.ball_radius) != (new[:2], new.ball_radius):
                self._scenery.refresh()
            if old[:2] != new[:2]:
                self.fit()
        self.update()

    def _refresh_scenery(self) -> None:
        # Not until painting: each step of a drag takes one edit back and makes another.
        stale, self._stale = self._stale, []
        if len(stale) > (self.board.gizmo_count + self.board.part_count) / 2 + FEW_PATCHES:
            self._scenery.refresh()
        elif stale:
            self._scenery.refresh_parts()
            boxes = {self.board.box_of(thing) for thing in stale if not isinstance(thing, Part)}
            for box in [box_of_all(boxes)] if len(boxes) > FEW_PATCHES else boxes:
                self._scenery.refresh(box)


def _objection(refusal: EditError, ghosts: Collection[Thing]) -> str:
    """The reason, without the names and places that the red marks show already."""
    if isinstance(refusal, OutsideError):
        return "Outside the board"
    if isinstance(refusal, OverlapError):
        first, second = refusal.culprits
        return sentence(f"overlaps {first if second in ghosts else second}")
    return sentence(refusal.reason)
