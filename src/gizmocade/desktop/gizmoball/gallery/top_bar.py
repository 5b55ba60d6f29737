"""The row above a grid of cards."""

from collections.abc import Sequence

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout, QWidget

from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.scaled import enlargement
from gizmocade.desktop.ui.widgets import NeonHeading


class TopBar(QHBoxLayout):
    """A heading, with buttons and labels on its right."""

    def __init__(self, title: str, color: QColor, widgets: Sequence[QWidget]) -> None:
        super().__init__()
        self._heading, self._widgets = NeonHeading(title, color), widgets
        self.addWidget(self._heading)
        self.addStretch()
        for widget in widgets:
            self.addWidget(widget)
        self.setContentsMargins(0, 0, 10, 0)

    def fit(self, screen: QWidget) -> None:
        self._heading.setFixedHeight(screen.height() // 11)
        self._heading.updateGeometry()
        unit = enlargement(screen.size())
        size, down, across = (round(each * unit) for each in (theme.TEXT_SIZE, 7, 16))
        style = f"font-size: {size}px; padding: {down}px {across}px"
        for widget in self._widgets:
            if widget.styleSheet() != style:  # setting one is slow
                widget.setStyleSheet(style)
