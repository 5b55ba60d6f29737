"""Choosing one of the bundled challenges."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout

from gizmocade.core.controls import Control
from gizmocade.core.storage import Store
from gizmocade.desktop.gizmoball import help_texts, modes
from gizmocade.desktop.gizmoball.gallery.board_cards import CardGrid
from gizmocade.desktop.gizmoball.gallery.card import Card
from gizmocade.desktop.gizmoball.gallery.top_bar import TopBar
from gizmocade.desktop.gizmoball.screen import GizmoballScreen
from gizmocade.desktop.gizmoball.wording import challenge_title
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import Button, label
from gizmocade.gizmoball.challenges.bundled import bundled_challenge, challenge_names
from gizmocade.gizmoball.challenges.progress import solved_names
from gizmocade.gizmoball.session.kept import Kept


class ChallengeCard(Card):
    """A bundled challenge's card, which shows its board with the bin taken off."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name

    @property
    def title(self) -> str:
        return challenge_title(bundled_challenge(self.name)) if self.board else ""

    @property
    def remark(self) -> str:
        return self.board.settings.description if self.board else ""

    def load(self, store: Store, kept: list[Kept]) -> None:
        self.loaded, self.board = True, bundled_challenge(self.name).fixed


class ChallengeList(GizmoballScreen):
    """The challenges' cards, to try in any order. The cursor starts on the first unsolved."""

    help_text = help_texts.CHALLENGES

    def __init__(self, arcade: Window) -> None:
        super().__init__(arcade, "Challenges")
        self._cards = [ChallengeCard(name) for name in challenge_names()]
        self.grid = CardGrid(arcade.store)
        self.grid.cards = [*self._cards]
        self.grid.clicked.connect(self.play)
        self.tally = label()
        self._solved: set[str] | None = None
        self._top = TopBar(
            "Challenges", theme.GREEN, [self.tally, Button("Open a file…", self.open)]
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 10, 20, 4)
        column.addLayout(self._top)
        column.addWidget(self.grid, 1)
        self.setFocusProxy(self.grid)

    def controls(self) -> list[Control]:
        return [
            Control("Choose", None, "Left Right Up Down"),
            Control("Play", self.play, "Enter Space"),
            Control("Open a file", self.open, "O Ctrl+O"),
        ]

    def play(self) -> None:
        challenge = bundled_challenge(self._cards[self.grid.currentRow()].name)
        self.arcade.push(modes.challenge_screen(self.arcade, challenge))

    def shown(self) -> None:
        names = challenge_names()
        before, self._solved = self._solved, solved_names(self.arcade.store, names)
        for card in self._cards:
            card.solved = card.name in self._solved
        self.grid.fill(names)
        unsolved = [row for row, card in enumerate(self._cards) if not card.solved]
        if unsolved and before != self._solved:
            row = 0 if before is None else self.grid.currentRow()
            self.grid.setCurrentRow(next((each for each in unsolved if each >= row), unsolved[0]))
        self.tally.setText(f"{len(self._solved)} of {len(names)} solved")
        self.grid.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._top.fit(self)
