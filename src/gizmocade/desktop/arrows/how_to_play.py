"""The screen that shows how to play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QVBoxLayout

from gizmocade.arrows import lesson
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.desktop.arrows.render.board_view import BoardView
from gizmocade.desktop.arrows.scaled_column import ScaledColumn, centred
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import label


class HowToPlay(Screen):
    def __init__(self, arcade: Window) -> None:
        super().__init__(arcade, "How to play")
        self._body = body = ScaledColumn(self.windowTitle()).filling(self)
        examples = QHBoxLayout()
        for example in (lesson.CIRCLING, lesson.BURST):
            examples.addStretch()
            examples.addLayout(self._strip(example))
        examples.addStretch()
        points = QFormLayout()
        points.setFormAlignment(Qt.AlignmentFlag.AlignHCenter)
        points.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        points.setHorizontalSpacing(18)
        for name, text in lesson.POINTS:
            points.addRow(label(name, "section"), label(text))
        body.column.addWidget(body.heading)
        for part in (examples, points):
            body.column.addStretch()
            body.column.addLayout(part)
        body.column.addStretch()

    def _strip(self, example: lesson.Example) -> QVBoxLayout:
        pictures = QHBoxLayout()
        for index, board in enumerate(example.boards):
            if index:
                pictures.addWidget(label("→", "muted"))
            pictures.addWidget(view := BoardView(BoardScene(board)))
            self._body.scale_with(view.setFixedSize, 140, 140)
        caption = centred(example.caption)
        caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        strip = QVBoxLayout()
        strip.addLayout(pictures)
        strip.addWidget(caption)
        return strip
