"""What the gallery knows and says of one board."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import (
    QPainter,
    QPixmap,
)

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Store
from gizmocade.core.text import counted, printable
from gizmocade.desktop.gizmoball.gallery import thumbnails
from gizmocade.desktop.gizmoball.render.still import draw_close_up
from gizmocade.desktop.gizmoball.wording import (
    bundled_name_of,
    date_words,
    story_of,
    summary_words,
    title_of,
)
from gizmocade.gizmoball import boards
from gizmocade.gizmoball.challenges.challenge import Challenge, is_challenge
from gizmocade.gizmoball.challenges.progress import Progress
from gizmocade.gizmoball.fileformat.reader import read_board
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.session.kept import Kept, on_table
from gizmocade.gizmoball.session.scores import high_scores, ranking_of

Source = str | Path
"""The name of a bundled board, or a file."""

LARGEST_PREVIEW = 300_000  # bytes; reading more would make the gallery stall


class Card:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.board: Board | None = None
        self.best: int | None = None
        self.solved = False
        self.ranking = ""
        self.kept: Kept | None = None
        """The game that playing it would continue."""
        self.loaded = False
        self._story = ""
        self._picture = QPixmap()
        self._stand_in = QPixmap()  # until its board is read

    @property
    def title(self) -> str:
        source = self.source
        if isinstance(source, Path) and self.board and self.board.saved_game:
            return printable(source.name)  # its table has a card of its own
        return title_of(self.board, printable(source.name) if isinstance(source, Path) else source)

    @property
    def remark(self) -> str:
        if self.board and (saved := self.board.saved_game):
            table = title_of(self.board, bundled_name_of(saved.table) or "your table")
            return f"A game of {table}, saved with {counted(saved.moment.score, 'point')}"
        if isinstance(self.source, Path):  # many files may have one title
            name, folder = printable(self.source.name), printable(self.source.parent.name or "/")
            return (
                f"{'Your file' if name == self.title else name}, in {folder}. {self._story}".strip()
            )
        return boards.description(self.source)

    @property
    def badge(self) -> str:
        """What the player has achieved on it."""
        if self.solved:
            return "✓ Solved"
        return "" if self.best is None else f"★ {self.best:,}"

    @property
    def ribbon(self) -> tuple[str, str] | None:
        """What it offers besides a new game: a headline and a line."""
        if self.board and is_challenge(self.board) and isinstance(self.source, Path):
            return "Challenge", "Solve it with what is in its bin"
        if saved := self.board and self.board.saved_game:
            return "Saved game", date_words(saved.date.timestamp())
        return ("Continue", summary_words(self.kept.record.summary)) if self.kept else None

    def load(self, store: Store, kept: list[Kept]) -> None:
        self.loaded = True
        with suppress(GizmocadeError, OSError):  # playing it will say what is wrong
            if isinstance(self.source, str):
                self.board = self.board or boards.read_bundled(self.source).board
            elif self.source.stat().st_size <= LARGEST_PREVIEW:
                board = read_board(self.source).board
                challenge = Challenge(board) if is_challenge(board) else None
                self.board = challenge.fixed if challenge else board
                self.solved = bool(challenge and Progress(store, challenge).solved)
                self._picture = QPixmap()
        if not self.board:
            return
        board = self.board
        if isinstance(self.source, Path) or not self.ranking:
            self.ranking = ranking_of(board)
        self._story = story_of(board, "")
        starts_afresh = board.saved_game or self.source in boards.LESSONS
        self.kept = None if starts_afresh else next(iter(on_table(kept, self.ranking)), None)
        if board.settings.lives and not is_challenge(board):
            scores = high_scores(store, self.ranking, 1)
            self.best = scores[0].points if scores else None

    def picture(self, size: QSize, ratio: float) -> QPixmap:
        name = self.source if isinstance(self.source, str) else None
        if name and not self.board:
            if self._stand_in.size() != size * ratio:
                self._stand_in = thumbnails.last_picture(name, size * ratio)
                self._stand_in.setDevicePixelRatio(ratio)
            return self._stand_in
        if self.board and self._picture.size() != size * ratio:
            is_first = self._picture.isNull()  # not at each step of a resize
            self._picture = QPixmap(size * ratio)
            self._picture.setDevicePixelRatio(ratio)
            with QPainter(self._picture) as painter:
                draw_close_up(painter, self.board, QRectF(self._picture.rect().topLeft(), size), 7)
            if name and is_first:
                thumbnails.keep_picture(name, self._picture)
        return self._picture
