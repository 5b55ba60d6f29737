"""What the game's screens share: text that grows with the window."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QVBoxLayout

from gizmocade.arrows import messages
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import Heading, label

USUAL_SIZE = QSize(1180, 680)  # at which sizes are as written


class Page(Screen):
    def __init__(self, arcade: Window, title: str = messages.TITLE) -> None:
        super().__init__(arcade, title)
        self.scale = 0.0
        self.heading = Heading(title, theme.YELLOW)
        self.column = QVBoxLayout(self)
        self.column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)

    def fit(self) -> None:
        """`scale` has changed."""
        self.heading.setFixedHeight(self.px(76))

    def px(self, usual: float) -> int:
        return round(usual * self.scale)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # the contents follow the window, so they must not hold it open

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = min(self.width() / USUAL_SIZE.width(), self.height() / USUAL_SIZE.height())
        scale = max(0.75, round(room * 8) / 8)
        if scale != self.scale:
            self.scale = scale
            self.setStyleSheet(self._style_sheet())
            self.column.setContentsMargins(*[self.px(22)] * 4)
            self.column.setSpacing(self.px(10))
            self.fit()

    def _style_sheet(self) -> str:
        px = self.px
        return f"""
            * {{ font-size: {px(16)}px; }}
            QPushButton, QLineEdit {{ padding: {px(9)}px {px(12)}px; }}
            QPushButton:focus {{ color: {theme.CYAN.name()}; }}
            QLabel[role=figure] {{ font-size: {px(26)}px; font-weight: bold; }}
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
