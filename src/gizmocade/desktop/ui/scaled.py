"""Contents that grow with the window."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent

from gizmocade.desktop.overrides import SafeOverrides

SMALLEST = QSize(900, 480)
USUAL = QSize(1300, 720)


def enlargement(size: QSize) -> float:
    """For words that have their usual size up to the usual window, and then grow with it."""
    return max(1, min(size.width() / USUAL.width(), size.height() / USUAL.height()))


class Scaled(SafeOverrides):
    """A base, to be named before QWidget, for whatever sizes its contents in `fit`."""

    def fit(self, unit: float) -> None:
        """Size everything, at `unit` times its size in the smallest window."""
        raise NotImplementedError

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # the contents follow the window, so they must not hold it open

    def resizeEvent(self, event: QResizeEvent) -> None:
        size = event.size()
        unit = min(size.width() / SMALLEST.width(), size.height() / SMALLEST.height())
        self.fit(1 + (unit - 1) * 0.8)  # a large window also gets more air
