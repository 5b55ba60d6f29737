"""The list of kept games, from which one is continued."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from gizmocade.core.controls import Control
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.menu import Row
from gizmocade.core.text import sentence, shortened
from gizmocade.desktop.gizmoball import help_texts
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.wording import LONGEST_TITLE, date_words, summary_words
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import ask
from gizmocade.gizmoball.fileformat.reader import read_board
from gizmocade.gizmoball.session.kept import MOST_KEPT, Kept, KeptGame
from gizmocade.gizmoball.session.scores import ranking_of

DELETE, KEEP = "Delete", "Keep it"


class KeptMenu(Menu):
    help_text = help_texts.KEPT_GAMES

    def __init__(
        self, arcade: Window, kept: list[Kept], pick: Callable[[Opened, Kept], object]
    ) -> None:
        super().__init__(arcade, "Kept Gizmoball games", "Continue", theme.PINK)
        self._pick = pick
        self._kept = {self._row_for(each): each for each in kept}
        scoring = [row for row, each in self._kept.items() if each.record.summary.points]
        others = [row for row in self._kept if row not in scoring]
        self.has_columns = bool(scoring and others)
        for heading, rows in ("Games with points", scoring), ("Games without points", others):
            if rows:
                self.add_column([f"{heading}: the last {MOST_KEPT} stay", *rows])

    def controls(self) -> list[Control]:
        return [*super().controls(), Control("Delete", self._delete, "Del Backspace")]

    def _row_for(self, kept: Kept) -> Row:
        summary = kept.record.summary
        sort = "test run" if summary.is_test_run else "game"
        warning = " The next test run takes its place." * summary.is_test_run
        return Row(
            shortened(summary.title, LONGEST_TITLE),
            f"Continue this {sort}, which you left on {date_words(kept.time)}.{warning}",
            partial(summary_words, summary),
            press=partial(self._continue, kept),
        )

    def _continue(self, kept: Kept) -> None:
        try:
            opened = _source_of(kept.record)
        except GizmocadeError as error:
            self.say(f"This game cannot be continued. {sentence(error)}.", error=True)
            return
        self.arcade.back()
        self._pick(opened, kept)

    def _delete(self) -> None:
        row = self.chosen
        if row and ask(self.arcade, f"Delete the game on {row.name}?", (DELETE, KEEP)) == DELETE:
            self.arcade.store.discard(self._kept.pop(row).slot)
            row.visible = False
            if self._kept:
                self.shown()
            else:
                self.arcade.back()


def _source_of(game: KeptGame) -> Opened:
    """Its file, if that still holds its table, and else its own copy."""
    summary = game.summary
    with suppress(GizmocadeError, OSError):
        if (path := Path(summary.path)).is_file():
            reading = read_board(path)
            if ranking_of(reading.board) == summary.ranking:
                return Opened.read_from(reading, path)
    return Opened(game.table(), summary.name)
