"""The light of a big moment: waves that run up through the lamps, and a glow round the table."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.shapes import Box

WAVES = {"small": 1, "big": 3}
WAVE_SECONDS = 0.55
COLORS = theme.YELLOW, theme.PINK, theme.CYAN
RIM = 1.3  # L


class Fanfare(NamedTuple):
    time: float = -math.inf
    waves: int = 0

    def wave_at(self, now: float) -> float | None:
        """How many waves have passed, or None once all have."""
        passed = (now - self.time) / WAVE_SECONDS
        return passed if 0 <= passed < self.waves else None


def lights(wave: float, heights: NDArray[np.float64]) -> NDArray[np.float64]:
    """How bright lamps are, which are a share of the way up the table."""
    return np.clip(1.4 - abs(wave % 1 * 1.6 - 0.3 - heights) * 4.7, 0, 1)


def rim_boxes(width: int, height: int) -> list[Box]:
    """Left, right, top and bottom."""
    sides = (0, 0, RIM, height), (width - RIM, 0, width, height)
    return [*sides, (0, 0, width, RIM), (0, height - RIM, width, height)]


def draw_rim(painter: QPainter, wave: float, width: int, height: int, cell: float) -> None:
    """The painter takes pixels from the board's top left."""
    color, peak = COLORS[int(wave) % len(COLORS)], 0.7 * math.sin(wave % 1 * math.pi)
    inward = (
        (0, 0, RIM, 0),
        (width, 0, width - RIM, 0),
        (0, 0, 0, RIM),
        (0, height, 0, height - RIM),
    )
    for (left, top, right, bottom), way in zip(rim_boxes(width, height), inward, strict=True):
        x1, y1, x2, y2 = (at * cell for at in way)
        light = QLinearGradient(x1, y1, x2, y2)
        for at, share in ((0, 1), (0.35, 0.35), (1, 0)):
            light.setColorAt(at, theme.faded(color, peak * share))
        strip = QRectF(left * cell, top * cell, (right - left) * cell, (bottom - top) * cell)
        painter.fillRect(strip, light)
