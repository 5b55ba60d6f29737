"""The list of a table's high scores and of the last games, from which one is watched."""

from functools import partial

from gizmocade.core.menu import Row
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


class ReplaysMenu(Menu):
    help_text = help_texts.REPLAYS

    def __init__(self, arcade: Window, ranking: str, title: str) -> None:
        super().__init__(arcade, "Gizmoball replays", "Replays", theme.PINK)
        self._title = title
        scores = enumerate(high_scores(arcade.store, ranking, BEST_GAMES), 1)
        best = [self._score_row(place, score) for place, score in scores]
        last = [self._game_row(game) for game in last_games(arcade.store)]
        none = Row("None yet", "Finish a game on a table with lives, and it may be here.")
        self.add_column([f"High scores on {shortened(title, LONGEST_TITLE)}", *(best or [none])])
        self.add_column(["Last games", *(last or [Row("None yet", "Every game is recorded.")])])

    def _score_row(self, place: int, score: Score) -> Row:
        name, slot = f"{place}.  {score.points:,}", score.detail.get("replay")
        when = ", ".join(filter(None, [name_on(score), date_words(score.time)]))
        if not slot:
            return Row(name, NO_REPLAY, lambda: f"{when} (no replay)")
        about = f"Watch this game of {counted(score.points, 'point')}"
        if type(seconds := score.detail.get("seconds")) is float:
            about += f", which lasted {length_words(round(seconds * TICKS_PER_SECOND))}"
        watch = partial(watch_stored, self.arcade, slot, self._title)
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
