"""The lesson."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QVBoxLayout

from gizmocade.arrows import lesson
from gizmocade.desktop.arrows.render.board_view import BoardView
from gizmocade.desktop.arrows.scaled_column import Page, centred
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import label


class HowToPlay(Page):
    def __init__(self, arcade: Window) -> None:
        super().__init__(arcade, "How to play")
        self._views: list[BoardView] = []
        scenes = QHBoxLayout()
        for scene in (lesson.DANCE, lesson.BURST):
            scenes.addStretch()
            scenes.addLayout(self._strip(scene))
        scenes.addStretch()
        points = QFormLayout()
        points.setFormAlignment(Qt.AlignmentFlag.AlignHCenter)
        points.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        points.setHorizontalSpacing(18)
        for name, text in lesson.POINTS:
            points.addRow(label(name, "section"), label(text))
        self.column.addWidget(self.heading)
        for part in (scenes, points):
            self.column.addStretch()
            self.column.addLayout(part)
        self.column.addStretch()

    def fit(self) -> None:
        super().fit()
        for view in self._views:
            view.setFixedSize(self.px(140), self.px(140))

    def _strip(self, scene: lesson.Scene) -> QVBoxLayout:
        pictures = QHBoxLayout()
        for index, board in enumerate(scene.boards):
            if index:
                pictures.addWidget(label("→", "muted"))
            self._views.append(BoardView(board))
            pictures.addWidget(self._views[-1])
        caption = centred(scene.caption)
        caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        strip = QVBoxLayout()
        strip.addLayout(pictures)
        strip.addWidget(caption)
        return strip
