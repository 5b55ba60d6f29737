"""The page that a game and its replay share: the board, and a panel of figures beside it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from gizmocade.arrows import Board, Ending
from gizmocade.arrows.session.state import Timeline
from gizmocade.desktop.arrows.render import painting, tones
from gizmocade.desktop.arrows.render.board_view import BoardView
from gizmocade.desktop.arrows.scaled_column import Page, centred
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import label

PANEL_WIDTH = 340
GAP = 28
MOST_FIGURES = 5


class Table(Page):
    def __init__(self, arcade: Window, board: Board, *, playable: bool) -> None:
        super().__init__(arcade)
        self.view = BoardView(board, playable=playable)
        self.rules = centred(role="muted")
        self.headline = centred(role="figure")
        self.message = centred()
        self._figures: list[tuple[QLabel, QLabel]] = []
        self._position: tuple[Timeline, int] | None = None  # of the board on show
        self._panel = QWidget()
        self.panel = QVBoxLayout(self._panel)
        self.panel.setContentsMargins(0, 0, 0, 0)
        self.panel.addWidget(self.heading)
        self.panel.addWidget(self.rules)
        self.panel.addLayout(self._figure_rows())
        self.panel.addStretch()
        self.panel.addWidget(self.headline)
        self.panel.addWidget(self.message)
        self.panel.addStretch()
        self._row = QHBoxLayout()
        self._row.addStretch()
        self._row.addWidget(self.view)
        self._row.addWidget(self._panel)
        self._row.addStretch()
        self.column.addLayout(self._row)

    def shown(self) -> None:
        self.arcade.speaker.prepare()

    def follow(self, timeline: Timeline) -> None:
        """Show where a game stands. One move on from the last board, it glides and sounds."""
        before, after = self.view.board, timeline.board
        onward = self._position == (timeline, timeline.position - 1)
        self._position = timeline, timeline.position
        self.view.show_board(after, glide=onward and not self.arcade.reduced_motion)
        if onward:
            self.arcade.speaker.play(tones.for_turn(before, after))

    def show_figures(self, figures: dict[str, str]) -> None:
        rows = iter(figures.items())
        for name_label, value_label in self._figures:
            name, value = next(rows, ("", ""))
            for widget, text in ((name_label, name), (value_label, value)):
                widget.setText(text)
                widget.setVisible(bool(name))
        self.view.setAccessibleDescription(", ".join(f"{k} {v}" for k, v in figures.items()))

    def say(self, headline: str, message: str, color: QColor = theme.TEXT) -> None:
        won = self.view.board.ending is Ending.SURVIVED
        self.headline.setText(headline)
        self.headline.setVisible(bool(headline))
        self.message.setText(message)
        _tint(self.headline, theme.GREEN if won else theme.RED)
        _tint(self.message, color)

    def fit(self) -> None:
        self.heading.setFixedHeight(self.px(48))
        self._panel.setFixedWidth(self.px(PANEL_WIDTH))
        self.panel.setSpacing(self.px(6))
        self._row.setSpacing(self.px(GAP))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # As wide as the board and no wider, which keeps the panel at its side.
        room = self.rect().marginsRemoved(self.column.contentsMargins())
        shape = painting.extent(self.view.board.grid)
        width = round(room.height() * shape.width() / shape.height())
        self.view.setFixedWidth(max(1, min(width, room.width() - self.px(PANEL_WIDTH + GAP))))

    def _figure_rows(self) -> QGridLayout:
        rows = QGridLayout()
        for row in range(MOST_FIGURES):
            name, value = label(role="muted"), label(role="figure")
            rows.addWidget(name, row, 0)
            rows.addWidget(value, row, 1, Qt.AlignmentFlag.AlignRight)
            self._figures.append((name, value))
        return rows


def _tint(text: QLabel, color: QColor) -> None:
    if (style := f"color: {color.name()};") != text.styleSheet():
        text.setStyleSheet(style)
