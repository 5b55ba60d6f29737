"""Choosing a board: the bundled ones, then the files that were opened last."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout

from gizmocade import jit
from gizmocade.core.controls import Control, PadButton
from gizmocade.desktop.gizmoball import KERNELS, help_texts, modes
from gizmocade.desktop.gizmoball.files import opening, recent
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.gallery.board_cards import CardGrid
from gizmocade.desktop.gizmoball.gallery.challenge_list import ChallengeList
from gizmocade.desktop.gizmoball.gallery.recovery import offer_drafts
from gizmocade.desktop.gizmoball.gallery.top_bar import TopBar
from gizmocade.desktop.gizmoball.play.kept_menu import KeptMenu
from gizmocade.desktop.gizmoball.screen import GizmoballScreen
from gizmocade.desktop.gizmoball.watch import starting
from gizmocade.desktop.gizmoball.watch.replays_menu import ReplaysMenu, Table
from gizmocade.desktop.shell.control_menu import ControlMenu
from gizmocade.desktop.shell.warmup import warm_up
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.scaled import enlargement
from gizmocade.desktop.ui.widgets import Button, label
from gizmocade.gizmoball.boards import LESSONS, bundled_names, read_bundled
from gizmocade.gizmoball.session.kept import KEPT, Kept
from gizmocade.gizmoball.session.replay_file import is_replay

AT_TOP = CardGrid.ScrollHint.PositionAtTop


class GalleryScreen(GizmoballScreen):
    help_text = help_texts.GALLERY

    def __init__(self, arcade: Window) -> None:
        super().__init__(arcade, "Gizmoball")
        self.grid = CardGrid(arcade.store)
        self.grid.clicked.connect(self.play)
        self.grid.currentRowChanged.connect(self._describe)
        self.grid.current_loaded.connect(lambda: self._describe(self.grid.currentRow()))
        self._remark = label(wrap=True)  # in full, where its card may have to cut it short
        self._remark.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._continue_button = Button("Continue…", self.list_kept)
        buttons = [
            self._continue_button,
            Button("Challenges", self.list_challenges),
            Button("Lessons", self.go_to_lessons),
            Button("Replays…", self.list_replays),
            Button("New board", self.new),
            Button("Open a file…", self.open),
        ]
        self._top = TopBar("Gizmoball", theme.PINK, buttons)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 10, 20, 4)
        column.addLayout(self._top)
        column.addWidget(self.grid, 1)
        column.addWidget(self._remark)
        self.setFocusProxy(self.grid)
        self._menu = ControlMenu(self, lambda: [c for c in self.controls() if c.action])

    def play(self) -> None:
        if opened := self._open_current():
            self.arcade.push(modes.play_screen(self.arcade, opened))

    def edit(self) -> None:
        if opened := self._open_current():
            self.arcade.push(modes.editor_screen(self.arcade, opened))

    def new(self) -> None:
        if opened := opening.new_board(self.arcade):
            self.arcade.push(modes.editor_screen(self.arcade, opened))

    def open(self, path: Path | None = None) -> None:
        if not (path := path or opening.ask_for_file(self.arcade)):
            return
        if is_replay(path):
            starting.watch_file(self.arcade, path)
        elif opened := opening.open_file(self.arcade, path):
            self.arcade.push(modes.play_screen(self.arcade, opened))

    def play_on(self, opened: Opened, kept: Kept) -> None:
        self.arcade.push(modes.play_screen(self.arcade, opened, kept))

    def go_to_lessons(self) -> None:
        self.grid.setFocus()
        self.grid.setCurrentRow(bundled_names().index(LESSONS[0]))
        # Once it is laid out.
        QTimer.singleShot(0, self, lambda: self.grid.scrollTo(self.grid.currentIndex(), AT_TOP))

    def list_kept(self) -> None:
        if kept := KEPT.all(self.arcade.store):  # another running copy may have taken them
            self.arcade.push(KeptMenu(self.arcade, kept, self.play_on))

    def list_challenges(self) -> None:
        self.arcade.push(ChallengeList(self.arcade))

    def list_replays(self) -> None:
        card = self.grid.current_card
        card.load(self.arcade.store, self.grid.kept)
        self.arcade.push(ReplaysMenu(self.arcade, Table(card.ranking, card.title), self._tables))

    def controls(self) -> list[Control]:
        is_kept = bool(self.grid.cards and self.grid.current_card.kept)
        return [
            Control("Choose", None, "Left Right Up Down"),
            Control("Continue" if is_kept else "Play", self.play, "Enter Space"),
            *([Control("Kept games", self.list_kept, "C", listed=False)] if self.grid.kept else []),
            Control("Challenges", self.list_challenges, "P", PadButton.Y),
            Control("Lessons", self.go_to_lessons, "L", listed=False),
            Control("Last game", partial(starting.watch_last_game, self.arcade), "V", listed=False),
            Control("Replays", self.list_replays, "H", PadButton.X),
            Control("Edit", self.edit, "E"),
            Control("New board", self.new, "N Ctrl+N", listed=False),
            Control("Open a file", self.open, "O Ctrl+O", listed=False),
            self.arcade.volume_control,
        ]

    def shown(self) -> None:
        kept = self.grid.kept = KEPT.all(self.arcade.store)
        self.grid.fill([*bundled_names(), *recent.recent_files(self.arcade.store)])
        self._continue_button.setVisible(bool(kept))
        self._continue_button.setText(f"Continue ({len(kept)})…")
        self.grid.setFocus()
        if not jit.is_compiled(KERNELS):  # that takes long, and is done in another process
            warm_up(KERNELS)
        offer_drafts(self.arcade)  # whichever screen Gizmoball starts with, this one is under it

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """The commands are here too: on its way to their bar, the pointer would change cards."""
        self._menu.popup(event.globalPos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._top.fit(self)
        unit = enlargement(self.size())
        self._remark.setFixedHeight(round(24 * unit))
        self._remark.setFont(theme.font(theme.TEXT_SIZE * unit))

    def _tables(self) -> list[Table]:
        """Those that keep high scores."""
        for card in self.grid.cards:
            if not card.loaded:
                card.load(self.arcade.store, self.grid.kept)
        scored = (card for card in self.grid.cards if card.board and card.board.settings.lives)
        return [Table(card.ranking, card.title) for card in scored]

    def _describe(self, row: int) -> None:
        cards = self.grid.cards
        self._remark.setText(cards[row].remark if 0 <= row < len(cards) else "")
        if 0 <= row < len(cards):
            self.controls_changed.emit()

    def _open_current(self) -> Opened | None:
        source = self.grid.current
        if isinstance(source, Path):
            return opening.open_file(self.arcade, source)
        return Opened(read_bundled(source).board, source)
