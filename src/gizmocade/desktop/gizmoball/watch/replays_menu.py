"""The list of a table's high scores and of the last games, from which one is watched."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gizmocade.core.menu import Row, stepped
from gizmocade.core.storage import Score
from gizmocade.core.text import counted, shortened
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop.gizmoball import help_texts
from gizmocade.desktop.gizmoball.watch.starting import watch_stored
from gizmocade.desktop.gizmoball.wording import (
    LONGEST_TITLE,
    date_words,
    length_words,
    summary_words,
)
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.session.past_games import BEST_GAMES, Past, last_games
from gizmocade.gizmoball.session.scores import high_scores, name_on

NO_REPLAY = "This score still counts. It is from before games were recorded, so it has no replay."


class Table(NamedTuple):
    ranking: str
    title: str


class ReplaysMenu(Menu):
    help_text = help_texts.REPLAYS

    def __init__(
        self, arcade: Window, table: Table, others: Callable[[], list[Table]] | None = None
    ) -> None:
        """`others` gives the tables that can be chosen instead."""
        super().__init__(arcade, "Gizmoball replays", "Replays", theme.PINK)
        self._table, self._others = table, others or list
        self._best = [Row("") for _ in range(BEST_GAMES)]
        last = [self._game_row(game) for game in last_games(arcade.store)]
        choice = Row(
            "Table",
            "Whose high scores are listed.",
            lambda: shortened(self._table.title, LONGEST_TITLE),
            change=self._step_table,
        )
        self._list_scores()
        head: list[Row | str] = ["High scores", choice]
        if not others:
            head = [f"High scores on {choice.value()}"]
        self.add_column([*head, *self._best])
        self.add_column(["Last games", *(last or [Row("None yet", "Every game is recorded.")])])

    def _step_table(self, step: int) -> None:
        tables = list(dict.fromkeys([*self._others(), self._table]))
        self._table = stepped(tables, self._table, step)
        self._list_scores()

    def _list_scores(self) -> None:
        scores = enumerate(high_scores(self.arcade.store, self._table.ranking, BEST_GAMES), 1)
        none = Row("None yet", "Finish a game on a table with lives, and it may be here.")
        found = [self._score_row(place, score) for place, score in scores] or [none]
        for place, row in enumerate(self._best):
            row.visible = place < len(found)
        for row, new in zip(self._best, found, strict=False):
            row.name, row.about, row.value, row.press = new.name, new.about, new.value, new.press

    def _score_row(self, place: int, score: Score) -> Row:
        name, slot = f"{place}.  {score.points:,}", score.detail.get("replay")
        when = ", ".join(filter(None, [name_on(score), date_words(score.time)]))
        if not slot:
            return Row(name, NO_REPLAY, lambda: f"{when} (no replay)")
        about = f"Watch this game of {counted(score.points, 'point')}"
        if type(seconds := score.detail.get("seconds")) is float:
            about += f", which lasted {length_words(round(seconds * TICKS_PER_SECOND))}"
        watch = partial(watch_stored, self.arcade, slot, self._table.title)
        return Row(name, f"{about}.", lambda: when, press=watch)

    def _game_row(self, game: Past) -> Row:
        summary, slot, _ = game.record
        sort = "test run" if summary.is_test_run else "game"
        return Row(
            shortened(summary.title, LONGEST_TITLE),
            f"Watch this {sort} of {date_words(game.time)}.",
            partial(summary_words, summary),
            press=partial(watch_stored, self.arcade, slot, summary.title),
        )
