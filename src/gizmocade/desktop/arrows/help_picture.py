"""The pictures in the help, which show how arrows move."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from gizmocade.arrows import lesson
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.desktop.arrows.render.board_view import BoardView
from gizmocade.desktop.arrows.scaled_column import centred
from gizmocade.desktop.ui.widgets import label

SIDE = 110  # px, at which all six fit in the smallest window


def lesson_picture() -> QWidget:
    row = QHBoxLayout(picture := QWidget())
    for example in (lesson.CIRCLING, lesson.BURST):
        row.addStretch()
        row.addLayout(_strip(example))
    row.addStretch()
    return picture


def _strip(example: lesson.Example) -> QVBoxLayout:
    pictures = QHBoxLayout()
    for index, board in enumerate(example.boards):
        if index:
            pictures.addWidget(label("→", "muted"))
        pictures.addWidget(view := BoardView(BoardScene(board)))
        view.setFixedSize(SIDE, SIDE)
    caption = centred(example.caption, "muted")
    caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
    strip = QVBoxLayout()
    strip.addLayout(pictures)
    strip.addWidget(caption)
    return strip
