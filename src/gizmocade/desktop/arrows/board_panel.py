"""What a game and its replay share: the board, and a panel of figures beside it."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from gizmocade.arrows import Puzzle, messages, play
from gizmocade.arrows.interface.play.notes import Mood, Note
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.arrows.rules.turn import Turn
from gizmocade.core.text import shortened, with_asides_whole
from gizmocade.desktop.arrows.render import painting, tones
from gizmocade.desktop.arrows.render.board_view import BoardView
from gizmocade.desktop.arrows.scaled_column import ScaledColumn, centred
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import label, tint

PANEL_WIDTH = 400
GAP = 28
MOST_FIGURES = 5
MOST_NOTES = 4
LONGEST_NOTE = 160  # characters, which only a long seed exceeds
LONGEST_ASIDE = 30  # characters, which fit on one line
COLORS = {
    Mood.GOOD: theme.GREEN,
    Mood.WARNING: theme.ORANGE,
    Mood.PRIZE: theme.YELLOW,
    Mood.ACCENT: theme.CYAN,
}


class BoardPanel(ScaledColumn):
    def __init__(self, arcade: Window, scene: BoardScene, *, playable: bool) -> None:
        super().__init__(messages.TITLE, heading_height=48)
        self._arcade = arcade
        self.view = BoardView(scene, playable=playable)
        self.rules = centred(role="muted")
        self.headline = centred(role="figure")
        self.goal = centred(role="goal")
        self.notes = [centred(role="note") for _ in range(MOST_NOTES)]
        self._figures: list[tuple[QLabel, QLabel]] = []
        self._puzzle: Puzzle | None = None
        side = QWidget()
        self.side = QVBoxLayout(side)
        self.side.setContentsMargins(0, 0, 0, 0)
        self.side.addWidget(self.heading)
        self.side.addWidget(self.rules)
        self.side.addWidget(self.goal)
        self.side.addLayout(self._figure_rows())
        self.side.addStretch()
        self.side.addWidget(self.headline)
        for note in self.notes:
            self.side.addWidget(note)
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

    def follow(self, puzzle: Puzzle, scene: BoardScene, figures: dict[str, str]) -> None:
        """Show where a game stands. One move on, even by a redo, it glides and sounds."""
        before, board = self.view.scene, scene.board
        onward = puzzle is self._puzzle and _leads_to(puzzle, before, scene)
        self._puzzle = puzzle
        if onward and not scene.foreseen:
            self._arcade.speaker.play(tones.for_turn(Turn(before.board, board)))
        self.view.show_scene(scene, glide=onward and not self._arcade.reduced_motion)
        if board.grid != before.board.grid:
            self._fit_board()
        self.goal.setText(messages.goal(scene.level) if scene.level else "")
        self.goal.setVisible(bool(scene.level))
        self.headline.setText(messages.headline(board))
        self.headline.setVisible(board.over)
        tint(self.headline, theme.RED if board.lost else theme.GREEN)
        self._show_figures(figures)

    def say(self, notes: Sequence[Note]) -> None:
        for line, note in zip_longest(self.notes, notes):
            line.setVisible(bool(note))
            text = shortened(note.text, LONGEST_NOTE) if note else ""
            line.setText(with_asides_whole(text, LONGEST_ASIDE))
            tint(line, COLORS.get(note.mood, theme.TEXT) if note else theme.TEXT)

    def fit(self, unit: float) -> None:
        super().fit(unit)
        self._fit_board()

    def _fit_board(self) -> None:
        """As wide as the board and no wider, which keeps the panel at its side."""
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


def _leads_to(puzzle: Puzzle, before: BoardScene, after: BoardScene) -> bool:
    """Whether one board is a move on from another."""
    old, new = before.board, after.board
    if before.foreseen or after.foreseen:
        return after.foreseen and new.round == old.round + 1
    moves = (move for move, cell in old.moves.items() if cell == new.player_cell)
    return any(play(puzzle, old, move) == new for move in moves)
