"""The column beside the arena: all that is known of one seat's turn."""

import re
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontDatabase
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPlainTextEdit, QVBoxLayout, QWidget

from gizmocade.core.text import abridged, counted, printable, sentence, shortened
from gizmocade.desktop.lightbike.debug.graphs import OddsGraph, TurnGraph
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import label, tint
from gizmocade.lightbike.bike import TOWARDS
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.players.protocol import ANSWERS
from gizmocade.lightbike.review.games import ListedGame
from gizmocade.lightbike.review.odds import BLUNDER, Mistake, Review
from gizmocade.lightbike.tournament.turn_notes import SeatNotes

_COLOR_CODE = re.compile(r"\x1b\[[0-9;]*m")


class TurnPanel(QWidget):
    def __init__(self, review: Review, notes: Sequence[SeatNotes]) -> None:
        super().__init__()
        self._review, self._notes, self._seat = review, notes, 0
        self.name, self.result = label(), label(role="muted", wrap=True)
        self.move_made, self.advice = label(), label()
        self.chance, self.blunder, self.time = label(), label(), label()
        self.cells = [label(), label()]  # by seat
        self.odds = OddsGraph("The champion's odds", review.turns)
        self.times = TurnGraph("Time for each move", review.turns)
        self.log = QPlainTextEdit(readOnly=True)
        self.trouble = label(role="error", wrap=True)
        self._log_title = label(role="section")
        self._lay_out()

    def show_seat(self, listed: ListedGame) -> None:
        game, self._seat = listed
        seat, rival = self._seat, abridged(game.names[1 - self._seat], 40)
        _say(self.name, abridged(game.names[seat], 50), PLAYER_COLORS[seat])
        ending = shortened(game.story(seat), 130)
        self.result.setText(
            f"Seat {seat}, {listed.outcome} against {rival} "
            f"in {counted(game.turns, 'turn')}. {ending}"
        )
        seconds = self._notes[seat].seconds
        slowest = max(seconds[1:] or seconds, default=0) or 1  # the first includes start-up
        self.times.plot([min(1, each / slowest) for each in seconds], PLAYER_COLORS[seat])
        self.times.setVisible(bool(seconds))
        trouble = self._notes[seat].trouble
        self.trouble.setText(trouble and shortened(printable(sentence(trouble)), 200))
        self.trouble.setVisible(bool(trouble))

    def show_review(self, waiting_for: str) -> None:
        """Bring the odds up to date. `waiting_for` says why they are not all in."""
        review, seat = self._review, self._seat
        mistake = review.mistakes[seat]
        self.odds.losing_tick = mistake.turn - 1 if mistake else None
        self.odds.rival_color = PLAYER_COLORS[1 - seat]
        chances = [each and each.chances[seat] for each in review.opinions]
        self.odds.plot(chances, PLAYER_COLORS[seat])
        if mistake:
            color = theme.RED if review.is_complete else theme.MUTED
            _say(self.blunder, _mistake_words(review, mistake), color)
        else:
            _say(self.blunder, "" if review.is_complete else waiting_for, theme.MUTED)

    def show_tick(self, tick: int, territories: Sequence[int]) -> None:
        """The turn that follows a tick, or at the end the last one."""
        review, seat = self._review, self._seat
        index = min(tick, review.turns - 1)
        move, opinion = review.moves[seat][index], review.opinions[index]
        self.move_made.setText(f"Turn {index + 1:,}: {_move_words(move)}")
        best = opinion and opinion.best[seat]
        if best is None:
            _say(self.advice, "It has no way out" if opinion else "", theme.MUTED)
        elif best is move:
            _say(self.advice, "The champion agrees", theme.MUTED)
        else:
            _say(self.advice, f"Champion: {_move_words(best)}", theme.GREEN)
        now = review.opinions[tick]
        self.chance.setText(f"{now.chances[seat]:.0%} to win" if now else "")
        for each, count, color in zip(self.cells, territories, PLAYER_COLORS, strict=False):
            _say(each, counted(count, "cell"), color)
        self.odds.show_tick(tick)
        self.times.show_tick(tick)
        self.time.setText(_time_words(self._notes[seat].seconds, index))
        self._show_log(self._notes[seat], index)

    def _show_log(self, notes: SeatNotes, index: int) -> None:
        text = notes.logs[index] if index < len(notes.logs) else notes.whole_log
        part = "WHOLE GAME" if notes.whole_log else "THIS TURN"
        self._log_title.setText(f"STANDARD ERROR, {part}")
        nothing = "Nothing in this turn" if any(notes.logs) else "Nothing"
        self.log.setPlaceholderText("Not known" if notes.trouble else nothing)
        lines = _COLOR_CODE.sub("", text).expandtabs().splitlines()
        if (text := "\n".join(map(printable, lines))) != self.log.toPlainText():
            bar = self.log.verticalScrollBar()
            place = bar.value()  # so that the same lines can be followed from turn to turn
            self.log.setPlainText(text)
            bar.setValue(place)

    def _lay_out(self) -> None:
        self.name.setFont(theme.font(20, bold=True))
        self.move_made.setFont(theme.font(16, bold=True))
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        fixed.setPixelSize(13)
        self.log.setFont(fixed)
        self.log.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)  # bots print maps
        self.log.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.log.setAccessibleName("Standard error")
        self.log.setMinimumHeight(50)
        self.odds.setMinimumHeight(44)
        self.times.setFixedHeight(34)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(5)
        column.addWidget(self.name)
        column.addWidget(self.result)
        for row, below, share in (
            ((self.move_made, None, self.advice), None, 0),
            ((label("TERRITORY", "section"), None, *self.cells), None, 0),
            ((label("ODDS", "section"), self.blunder, None, self.chance), self.odds, 1),
            ((label("TIME", "section"), None, self.time), self.times, 0),
            ((self._log_title,), self.log, 3),
        ):
            column.addSpacing(4)
            column.addLayout(_row_of(row))
            if below:
                column.addWidget(below, share)
        column.addWidget(self.trouble)


def _row_of(labels: Sequence[QLabel | None]) -> QHBoxLayout:
    """None stands for the gap."""
    row = QHBoxLayout()
    row.setSpacing(12)
    for each in labels:
        if each:
            row.addWidget(each)
        else:
            row.addStretch()
    return row


def _say(where: QLabel, words: str, color: QColor) -> None:
    where.setText(words)
    tint(where, color)


def _mistake_words(review: Review, mistake: Mistake) -> str:
    turn, before, after = mistake
    if not review.is_complete:
        return f"Probably turn {turn:,}; thinking…"
    what = "Win thrown away" if review.winner is None else "Losing move"
    if before - after < BLUNDER:
        what = "Slow decline, worst"
    return f"{what}: turn {turn:,}, {before:.0%} → {after:.0%}"


def _move_words(move: Heading | None) -> str:
    """A move's name, with the digit that a bot prints for it."""
    return f"{TOWARDS[move]} ({ANSWERS[move].decode().strip()})" if move else "no move"


def _time_words(seconds: Sequence[float], index: int) -> str:
    if index >= len(seconds):
        return "No answer" if seconds else "Not recorded"
    now = f"{seconds[index] * 1000:,.1f} ms"
    if index == 0:
        return f"{now}, with start-up"
    slowest = max(range(1, len(seconds)), key=seconds.__getitem__)
    return f"{now}  (slowest {seconds[slowest] * 1000:,.1f} ms, turn {slowest + 1:,})"
