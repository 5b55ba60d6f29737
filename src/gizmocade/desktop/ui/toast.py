"""A passing message at the top of the window."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from gizmocade.desktop.ui import theme

LEAST_MS = 2000
MS_PER_CHARACTER = 50


class Toast(QLabel):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setWordWrap(True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setStyleSheet(
            f"background: {theme.PANEL.name()}; border: 1px solid {theme.CYAN.name()};"
            "border-radius: 8px; padding: 10px 18px;"
        )
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, message: str, top: int) -> None:
        self.move(0, top)
        self.setText(message)
        self.show()
        self.place()
        self.raise_()
        self._timer.start(LEAST_MS + MS_PER_CHARACTER * len(message))

    def place(self) -> None:
        room = self.window().width()
        width = min(self.fontMetrics().size(0, self.text()).width() + 60, room * 2 // 3)
        self.setGeometry((room - width) // 2, self.y(), width, self.heightForWidth(width))
