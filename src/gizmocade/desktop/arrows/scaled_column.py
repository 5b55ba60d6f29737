"""The body of a screen, whose text and spacing grow with the window."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QStackedLayout, QVBoxLayout, QWidget

from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.scaled import Scaled
from gizmocade.desktop.ui.widgets import NeonHeading, label

USUAL_UNIT = 1.3  # at which sizes are as written


class ScaledColumn(Scaled, QWidget):
    def __init__(self, title: str, heading_height: int = 76) -> None:
        super().__init__()
        self.heading = NeonHeading(title, theme.YELLOW)
        self.column = QVBoxLayout(self)
        self.column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._scale = 0.0
        self._sizes: list[tuple[Callable[..., None], tuple[int, ...]]] = []
        self.scale_with(self.heading.setFixedHeight, heading_height)
        self.scale_with(self.column.setContentsMargins, 22, 22, 22, 22)
        self.scale_with(self.column.setSpacing, 10)

    def filling(self, screen: QWidget) -> Self:
        QStackedLayout(screen).addWidget(self)
        return self

    def scale_with(self, setter: Callable[..., None], *usual: int) -> None:
        """Call `setter` with these sizes, scaled, whenever the scale changes."""
        self._sizes.append((setter, usual))

    def px(self, usual: float) -> int:
        return round(usual * self._scale)

    def fit(self, unit: float) -> None:
        scale = round(unit / USUAL_UNIT * 8) / 8  # in steps, since a new style sheet is slow
        if scale != self._scale:
            self._scale = scale
            self.setStyleSheet(self._style_sheet())
            for setter, usual in self._sizes:
                setter(*map(self.px, usual))

    def _style_sheet(self) -> str:
        px = self.px
        return f"""
            * {{ font-size: {px(16)}px; }}
            QPushButton {{ padding: {px(8)}px {px(4)}px; }}
            QLabel[role=figure] {{ font-size: {px(26)}px; font-weight: bold; }}
            QLabel[role=goal] {{ font-size: {px(20)}px; color: {theme.GREEN.name()}; }}
            QLabel[role=note] {{ font-size: {px(18)}px; }}
            QLabel[role=section] {{ font-size: {px(16)}px; }}
            QTreeView::item {{ padding: {px(7)}px {px(12)}px; }}
            QTreeView::item:selected {{ background: {theme.EDGE.name()}; color: white; }}
            QTreeView {{ outline: 0; border-radius: 6px; }}
            QHeaderView::section {{
                background: {theme.PANEL.name()}; color: {theme.MUTED.name()};
                border: 0; padding: {px(7)}px {px(15)}px;
            }}
        """


def centred(text: str = "", role: str = "") -> QLabel:
    result = label(text, role, wrap=True)
    result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result
