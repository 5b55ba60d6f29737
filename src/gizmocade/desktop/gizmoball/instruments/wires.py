"""A board's wires, which light up as they fire."""

from itertools import takewhile

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter

from gizmocade.core.text import shortened
from gizmocade.desktop.gizmoball.instruments.arrows import draw_arrow, draw_tag, text_size
from gizmocade.desktop.gizmoball.render.camera import Camera
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.instruments.event_log import EventLog
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parts import OUTER_WALLS, wire_end_of
from gizmocade.gizmoball.model.wires import Connection, Wire

LIT_SECONDS = 0.9
MOST_IDLE = 150  # more would hide the board, so then a wire is shown only as it fires
MOST_LIT = 30
MOST_NAMED = 8
KEY_WIRE = 1.5  # L: a key has no place, so its wire comes from just below


class WireView:
    def __init__(self, board: Board) -> None:
        self._board = board
        connections = board.connections
        self._idle = [*map(self._line_of, connections)] if len(connections) <= MOST_IDLE else []

    def paint(self, painter: QPainter, camera: Camera, log: EventLog, now: float) -> None:
        def on_screen(line: QLineF) -> QLineF:
            ends = (camera.to_screen(end.x(), end.y()) for end in (line.p1(), line.p2()))
            return QLineF(next(ends), next(ends))

        painter.setPen(theme.pen(theme.faded(theme.GREEN, 0.4), 1))
        painter.drawLines([*map(on_screen, self._idle)])
        ages: dict[Wire, float] = {}
        for entry in takewhile(lambda each: now - each.time < LIT_SECONDS, reversed(log.entries)):
            for wire in entry.wires[: MOST_LIT - len(ages)]:
                ages.setdefault(wire, max(0, now - entry.time) / LIT_SECONDS)
        size, names = text_size(camera), {}
        for wire, age in reversed(ages.items()):
            line, color = on_screen(self._line_of(wire)), theme.faded(theme.GREEN, 1.6 * (1 - age))
            draw_arrow(painter, line, color, size / 5)
            names[wire.consumer] = line.p2() - QPointF(0, size), color
        for name, (place, color) in list(names.items())[-MOST_NAMED:]:
            draw_tag(painter, place, shortened(name, 20), color, size * 0.9)

    def _line_of(self, wire: Wire) -> QLineF:
        end = self._place_of(wire.consumer)
        if not isinstance(wire, Connection) or wire.producer == wire.consumer:
            return QLineF(end + QPointF(0, KEY_WIRE), end)
        if wire.producer == OUTER_WALLS:
            return QLineF(
                QPointF(0 if end.x() < self._board.width / 2 else self._board.width, end.y()), end
            )
        return QLineF(self._place_of(wire.producer), end)

    def _place_of(self, name: str) -> QPointF:
        return QPointF(*wire_end_of(self._board.wired(name)))
