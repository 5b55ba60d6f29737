"""What a game and its replay share: the board, and a panel of figures beside it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from gizmocade.arrows import Board, Ending, messages
from gizmocade.arrows.rules.turn import Turn
from gizmocade.arrows.session.state import Session
from gizmocade.desktop.arrows.render import painting, tones
from gizmocade.desktop.arrows.render.board_view import BoardView
from gizmocade.desktop.arrows.scaled_column import ScaledColumn, centred
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import label

PANEL_WIDTH = 340
GAP = 28
MOST_FIGURES = 5


class BoardPanel(ScaledColumn):
    def __init__(self, arcade: Window, board: Board, *, playable: bool) -> None:
        super().__init__(messages.TITLE, heading_height=48)
        self._arcade = arcade
        self.view = BoardView(board, playable=playable)
        self.rules = centred(role="muted")
        self.headline = centred(role="figure")
        self.message = centred()
        self._figures: list[tuple[QLabel, QLabel]] = []
        self._shown: Session | None = None
        side = QWidget()
        self.side = QVBoxLayout(side)
        self.side.setContentsMargins(0, 0, 0, 0)
        self.side.addWidget(self.heading)
        self.side.addWidget(self.rules)
        self.side.addLayout(self._figure_rows())
        self.side.addStretch()
        self.side.addWidget(self.headline)
        self.side.addWidget(self.message)
        self.side.addStretch()
        row = QHBoxLayout()
        row.addStretch()
        row.addWidget(self.view)
        row.addWidget(side)
        row.addStretch()
        self.column.addLayout(row)
        self.scale_with(side.setFixedWidth, PANEL_WIDTH)
        self.scale_with(self.side.setSpacing, 6)
        self.scale_with(row.setSpacing, GAP)

    def follow(self, session: Session, figures: dict[str, str]) -> None:
        """Show where a game stands. One move on, even by a redo, it glides and sounds."""
        before, board, self._shown = self._shown, session.board, session.copy()
        if before and (before.puzzle, before.ticks + 1) == (session.puzzle, session.ticks):
            self._arcade.speaker.play(tones.for_turn(Turn(before.board, board)))
            self.view.show_board(board, glide=not self._arcade.reduced_motion)
        else:
            self.view.show_board(board)
        self.headline.setText(messages.headline(board))
        self.headline.setVisible(board.over)
        _tint(self.headline, theme.GREEN if board.ending is Ending.SURVIVED else theme.RED)
        self._show_figures(figures)

    def say(self, message: str, color: QColor = theme.TEXT) -> None:
        self.message.setText(message)
        _tint(self.message, color)

    def fit(self, unit: float) -> None:
        super().fit(unit)
        # As wide as the board and no wider, which keeps the panel at its side.
        room = self.rect().marginsRemoved(self.column.contentsMargins())
        shape = painting.extent(self.view.board.grid)
        width = round(room.height() * shape.width() / shape.height())
        self.view.setFixedWidth(max(1, min(width, room.width() - self.px(PANEL_WIDTH + GAP))))

    def _show_figures(self, figures: dict[str, str]) -> None:
        rows = iter(figures.items())
        for name_label, value_label in self._figures:
            name, value = next(rows, ("", ""))
            for widget, text in ((name_label, name), (value_label, value)):
                widget.setText(text)
                widget.setVisible(bool(name))
        self.view.setAccessibleDescription(", ".join(f"{k} {v}" for k, v in figures.items()))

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
