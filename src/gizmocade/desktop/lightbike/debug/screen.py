"""The debugger: a match's game, a turn at a time, from one bot's seat."""

import threading
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QHBoxLayout, QSizePolicy, QWidget

from gizmocade.core.controls import Control, PadButton
from gizmocade.desktop.lightbike import help_texts
from gizmocade.desktop.lightbike.debug.board import DebugArena, MoveArrow
from gizmocade.desktop.lightbike.debug.panel import TurnPanel
from gizmocade.desktop.lightbike.replay import SavedRoundScreen
from gizmocade.desktop.shell.warmup import warm_up
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.bot import KERNELS
from gizmocade.lightbike.review.games import ListedGame
from gizmocade.lightbike.review.odds import Review, territories_in
from gizmocade.lightbike.review.sent import positions_sent
from gizmocade.lightbike.rules import Event
from gizmocade.lightbike.session.replay import Replay
from gizmocade.lightbike.tournament.turn_notes import read_notes

REFRESH_MS = 100  # while the champion studies the game


class DebugScreen(SavedRoundScreen):
    """The arena shows the position that the bot was sent, and the panel what it made of that."""

    help_text = help_texts.DEBUGGER

    def __init__(
        self, arcade: Window, replay: Replay, listed: ListedGame, list_games: Callable[[], None]
    ) -> None:
        view = QWidget()
        super().__init__(arcade, replay, listed.game.path.name, view)
        self.listed, self._list_games = listed, list_games
        self.review = Review(replay)
        self.arena = DebugArena(self.game.round, view)
        self.panel = TurnPanel(self.review, read_notes(replay, listed.game.path))
        self._tints_territory = True
        self._territories: tuple[int, Sequence[bytes]] | None = None  # with their tick
        row = QHBoxLayout(view)
        row.setContentsMargins(10, 10, 16, 10)
        row.setSpacing(16)
        row.addWidget(self.arena, 11)
        row.addWidget(self.panel, 10)
        self.panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.panel.odds.sought.connect(self.seek)
        self.panel.times.sought.connect(self.seek)
        self.panel.show_seat(listed)

        self.playback.playing = False
        self.playback.seek(self.review.turns)
        self._is_untouched = True  # so that it may go to the losing move, once that is found
        self._mistakes = list(self.review.mistakes)  # as they were last shown
        self._is_closed = False
        self._warmup = warm_up(KERNELS)
        self._review_thread = threading.Thread(target=self._study, name="review", daemon=True)
        self._timer = QTimer(self, interval=REFRESH_MS)
        self._timer.timeout.connect(self._follow_review)
        self._timer.start()
        self._follow_review()

    def controls(self) -> list[Control]:
        play, back, on, *others = super().controls()
        copy = self._copy_positions
        found = self.review.mistakes[self.listed.seat] is not None
        return [
            play,
            back,
            on,
            Control("Losing move", self._go_to_losing_move, "L", PadButton.X, listed=found),
            Control("Other bot", self._change_seat, "B", PadButton.Y),
            Control("Copy position", partial(copy, from_start=False), "C"),
            Control("Copy all so far", partial(copy, from_start=True), "H", listed=False),
            Control("Territory", self._toggle_territory, "T"),
            Control("All games", self._list_games, "A"),
            *(each._replace(listed=each.keys in ("Up", "Down", "Esc")) for each in others),
        ]

    def obey(self, control: Control | None) -> bool:
        self._is_untouched &= control is None
        was_playing, used = self.playback.playing, super().obey(control)
        if was_playing != self.playback.playing:  # the arrows are only for a paused game
            self._show_turn()
        return used

    def seek(self, tick: int) -> None:
        self._is_untouched = False
        super().seek(tick)

    def closed(self) -> None:
        super().closed()
        self._is_closed = True
        self._timer.stop()

    def describe_place(self, tick: int, length: int) -> str:
        return f"Turn {tick + 1:,} of {length:,}" if tick < length else "The end"

    def show_game(self) -> None:
        self.arena.show_round(self.game.round)
        self._show_turn()

    def show_tick(self, events: Sequence[Event]) -> None:
        self.arena.scene.follow()
        self._show_turn()

    def draw_frame(self, fraction: float) -> None:
        self.arena.draw_frame(fraction)

    def _study(self) -> None:
        for _ in self.review.study():
            if self._is_closed:
                return

    def _follow_review(self) -> None:
        if self._warmup.ready and self._review_thread.ident is None:
            self._review_thread.start()
        if self.review.is_complete:
            self._timer.stop()
        mistakes = list(self.review.mistakes)
        self._show_review()
        if mistakes != self._mistakes:
            self._mistakes = mistakes
            # After a forfeit, the last words of the log matter more than any move.
            forfeited = self.review.moves[self.listed.seat][-1] is None
            if self._is_untouched and self.is_on_top and not forfeited:
                self._go_to_losing_move()
            self.controls_changed.emit()

    def _show_review(self) -> None:
        compiling = self._warmup.compiling and not self._warmup.ready
        self.panel.show_review(
            "Compiling the champion, only this once…" if compiling else "Thinking…"
        )
        self._show_turn()

    def _show_turn(self) -> None:
        game, seat = self.game.round, self.listed.seat
        if not self._territories or self._territories[0] != game.ticks:
            self._territories = game.ticks, territories_in(game)
        _, grids = self._territories
        self.panel.show_tick(game.ticks, [grid.count(1) - 1 for grid in grids])  # less the bike
        arrows = []
        if not (game.over or self.playback.playing):
            opinion, move = self.review.opinions[game.ticks], self.review.moves[seat][game.ticks]
            color = theme.RED if game.ticks == self.panel.odds.losing_tick else theme.TEXT
            ways = ((opinion and opinion.best[seat], theme.GREEN), (move, color))
            arrows = [MoveArrow(game.bikes[seat].cell, way, color) for way, color in ways if way]
        self.arena.mark(grids if self._tints_territory else (), arrows)

    def _go_to_losing_move(self) -> None:
        if mistake := self.review.mistakes[self.listed.seat]:
            self.playback.playing = False
            is_untouched = self._is_untouched  # a closer look may yet find another
            self.seek(mistake.turn - 1)
            self._is_untouched = is_untouched

    def _change_seat(self) -> None:
        self.listed = self.listed._replace(seat=1 - self.listed.seat)
        self.panel.show_seat(self.listed)
        self._show_review()

    def _toggle_territory(self) -> None:
        self._tints_territory = not self._tints_territory
        self._show_turn()

    def _copy_positions(self, *, from_start: bool) -> None:
        turn = min(self.game.ticks + 1, self.review.turns)
        first = 1 if from_start else turn
        sent = positions_sent(self.replay, first, turn, self.listed.seat)
        QApplication.clipboard().setText(sent.decode())
        turns = f"turns 1 to {turn:,}" if first < turn else f"turn {turn:,}"
        self.arcade.notify(f"Copied what the bot was sent for {turns}")
