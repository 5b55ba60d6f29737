"""The list of a match's games, from which each is opened."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QTreeWidget, QTreeWidgetItem, QVBoxLayout

from gizmocade.core.controls import Control, PadButton
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.menu import stepped
from gizmocade.core.text import abridged, counted, printable, sentence
from gizmocade.desktop.lightbike import help_texts
from gizmocade.desktop.lightbike.debug.board import EndPicture
from gizmocade.desktop.lightbike.debug.screen import DebugScreen
from gizmocade.desktop.lightbike.replay import RoundReplayScreen
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import label
from gizmocade.lightbike.maps.lineup import COLORS
from gizmocade.lightbike.review import games as listing
from gizmocade.lightbike.review.games import GameSummary, ListedGame, Outcome
from gizmocade.lightbike.review.odds import is_contest
from gizmocade.lightbike.session.replay import Replay
from gizmocade.lightbike.session.replay_file import read_replay

FIRST_READ, LATER_READS = 0.3, 0.03  # seconds spent on files before the window gets a turn
PAGE = 10  # rows
OUTCOME_COLORS = {Outcome.LOST: theme.RED, Outcome.DRAWN: theme.YELLOW, Outcome.WON: theme.GREEN}
TABLE_STYLE = f"""
QTreeWidget::item {{ padding: 5px 8px; }}
QTreeWidget::item:selected {{ background: {theme.EDGE.name()}; color: {theme.TEXT.name()}; }}
QHeaderView::section {{
    background: {theme.PANEL.name()}; color: {theme.MUTED.name()}; border: 0; padding: 6px 11px;
}}
"""


def screen_for(arcade: Window, replay: Replay, path: Path) -> Screen:
    """The debugger for a match's game, and the plain replay screen for any other round."""
    if not is_contest(replay):
        return RoundReplayScreen(arcade, replay, path.name)
    game = GameSummary.of(replay, path)

    def list_games() -> None:
        try:
            arcade.push(GameListScreen(arcade, listing.replay_files(path.parent)))
        except GizmocadeError as error:
            arcade.notify(sentence(error))

    return DebugScreen(arcade, replay, ListedGame(game, game.seat_to_debug), list_games)


class GameListScreen(Screen):
    """One bot's games, losses first. A large folder is read while the list is already in use."""

    help_text = help_texts.GAME_LIST

    def __init__(self, arcade: Window, paths: Sequence[Path]) -> None:
        super().__init__(arcade, f"Games in {printable(paths[0].absolute().parent.name)}")
        self.listed: list[ListedGame] = []
        self._games: list[GameSummary] = []
        self._errors: list[GizmocadeError] = []
        self._unread, self._files = listing.read_games(paths), len(paths)
        self._bot: str | None = None  # until the user picks one, the likeliest
        self._bots: list[str] = []
        self.heading, self.summary = label(), label(role="muted")
        self.about, self.trouble = label(role="muted", wrap=True), label(role="error", wrap=True)
        self.table, self._picture = QTreeWidget(), EndPicture()
        self._lay_out()
        self._reader = QTimer(self)
        self._reader.timeout.connect(partial(self._read, LATER_READS))
        self._reader.start()
        self._read(FIRST_READ)

    @property
    def chosen(self) -> ListedGame | None:
        return self.listed[self.table.currentIndex().row()] if self.listed else None

    def controls(self) -> list[Control]:
        pad, move, every = PadButton, self._move, len(self.listed)
        return [
            Control("Debug", self._open, "Enter Space", pad.A),
            Control("Choose", partial(move, -1), "Up", pad.UP, repeats=True),
            Control("Choose", partial(move, +1), "Down", pad.DOWN, repeats=True),
            Control("Page", partial(move, -PAGE), "PgUp", repeats=True, listed=False),
            Control("Page", partial(move, +PAGE), "PgDown", repeats=True, listed=False),
            Control("First", partial(move, -every), "Home", listed=False),
            Control("Last", partial(move, +every), "End", listed=False),
            Control("Another bot", self._next_bot, "B", pad.Y, listed=len(self._bots) > 1),
        ]

    def closed(self) -> None:
        self._reader.stop()

    def _lay_out(self) -> None:
        table = self.table
        table.setHeaderLabels(listing.HEADINGS)
        table.setRootIsDecorated(False)
        table.setUniformRowHeights(True)
        table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        table.setStyleSheet(TABLE_STYLE)
        table.setAccessibleName("Games")
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.header().setResizeContentsPrecision(50)
        table.header().setSectionResizeMode(
            len(listing.HEADINGS) - 1, QHeaderView.ResizeMode.Stretch
        )
        table.currentItemChanged.connect(self._show_chosen)
        table.itemDoubleClicked.connect(self._open)
        self.heading.setFont(theme.font(22, bold=True))
        beside, columns, page = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        self.about.setAlignment(Qt.AlignmentFlag.AlignTop)
        beside.addWidget(self._picture, 2)
        beside.addWidget(self.about, 1)
        columns.setSpacing(18)
        columns.addWidget(table, 7)
        columns.addLayout(beside, 3)
        page.setContentsMargins(20, 16, 20, 8)
        page.addWidget(self.heading)
        page.addWidget(self.summary)
        page.addLayout(columns, 1)
        page.addWidget(self.trouble)
        for each in (self.heading, self.summary, self.about, self.trouble):
            each.setMinimumWidth(1)  # a long name must not widen the window

    def _read(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        for each in self._unread:
            if isinstance(each, GameSummary):
                self._games.append(each)
            else:
                self._errors.append(each)
            if time.perf_counter() > until:
                break
        else:
            self._reader.stop()
        if not (self._reader.isActive() and self.listed):
            self._fill()
        self._describe()

    def _fill(self) -> None:
        chosen = self.chosen if self.table.currentIndex().row() > 0 else None
        self.listed = []
        self.table.clear()
        self._bots = listing.bots_in(self._games)
        bot = self._bot or next(iter(self._bots), "No games")
        self.listed = listing.losses_first(self._games, bot)
        self.heading.setText(abridged(bot, 70))
        self.table.addTopLevelItems([_row_of(game) for game in self.listed])
        self.table.setColumnHidden(
            listing.HEADINGS.index("Match"), len(listing.by_match(self.listed)) < 2
        )
        self._choose(self.listed.index(chosen) if chosen and chosen in self.listed else 0)
        self.controls_changed.emit()

    def _describe(self) -> None:
        read, errors = len(self._games) + len(self._errors), self._errors
        words = f"Reading {read:,} of {counted(self._files, 'game')}…"
        if not self._reader.isActive():
            words = _summary(self.listed)
        self.summary.setText(words)
        if errors:
            more = f" (and {counted(len(errors) - 1, 'more file')})" if errors[1:] else ""
            self.trouble.setText(sentence(errors[0]) + more)
        self.trouble.setVisible(bool(errors))

    def _next_bot(self) -> None:
        if bots := self._bots:
            self._bot = stepped(bots, self._bot or bots[0], 1)
            self._fill()
            self._describe()

    def _move(self, rows: int) -> None:
        self._choose(self.table.currentIndex().row() + rows)

    def _choose(self, row: int) -> None:
        if item := self.table.topLevelItem(max(0, min(row, len(self.listed) - 1))):
            self.table.setCurrentItem(item)

    def _chosen_replay(self) -> Replay | None:
        try:
            return self.chosen and read_replay(self.chosen.game.path)
        except GizmocadeError as error:
            self.arcade.notify(sentence(error))
            return None

    def _show_chosen(self) -> None:
        if (chosen := self.chosen) and (replay := self._chosen_replay()):
            self._picture.show_round(replay.play())
            game, seat = chosen
            self.about.setText(f"{COLORS[seat]}, in seat {seat}. {printable(game.story(seat))}")

    def _open(self) -> None:
        if (chosen := self.chosen) and (replay := self._chosen_replay()):
            path = chosen.game.path
            if is_contest(replay):
                game = ListedGame(GameSummary.of(replay, path), min(chosen.seat, 1))
                self.arcade.push(DebugScreen(self.arcade, replay, game, self.arcade.back))
            else:
                self.arcade.push(RoundReplayScreen(self.arcade, replay, path.name))


def _summary(games: Sequence[ListedGame]) -> str:
    latest, *earlier = listing.by_match(games) or [[]]
    count, tally = counted(len(latest), "game"), listing.tally_words(latest)
    if not earlier:
        return f"{count}: {tally}"
    before = f"{listing.match_words(earlier[0])}: {listing.tally_words(earlier[0])}"
    return f"{count} {listing.match_words(latest)}: {tally}. Before that, {before}"


def _row_of(game: ListedGame) -> QTreeWidgetItem:
    *cells, ending = game.cells()
    row = QTreeWidgetItem([*(abridged(cell, 26) for cell in cells), printable(ending)])
    row.setForeground(listing.HEADINGS.index("Result"), OUTCOME_COLORS[game.outcome])
    right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
    row.setTextAlignment(listing.HEADINGS.index("Turns"), right)
    return row
