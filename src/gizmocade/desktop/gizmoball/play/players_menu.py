"""Choosing how many will take turns, and what they are called."""

from collections.abc import Callable
from functools import partial

from gizmocade.core.menu import Row, stepped
from gizmocade.desktop.gizmoball import help_texts
from gizmocade.desktop.gizmoball.play.name_screen import NameScreen
from gizmocade.desktop.gizmoball.stage.panel.sections import PLAYER_COLORS
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.session.players import MOST_PLAYERS, last_names, remember_name, seat_name

NUMBERS = "one", "two", "three", "four"  # the lettering of headings has no digits


class PlayersMenu(Menu):
    help_text = help_texts.PLAYERS
    has_columns = False

    def __init__(self, arcade: Window, count: int, start: Callable[[int], object]) -> None:
        """`start` begins a game for that many players."""
        super().__init__(arcade, "Gizmoball players", "Who is playing", theme.PINK)
        self._count, self._start = count, start
        about = "Players take turns, a ball each. Each has their own score, lamps and locks."
        number = Row("Players", about, lambda: str(self._count), change=self._change_count)
        self._seats = [
            Row(
                seat_name(seat),
                "The name goes on the display and on the high scores.",
                partial(self._name_of, seat),
                press=partial(self._ask_name, seat),
            )
            for seat in range(MOST_PLAYERS)
        ]
        begin = Row("Start the game", "A new game, with these players.", press=self._begin)
        colors = dict(zip(self._seats, PLAYER_COLORS, strict=True)) | {begin: theme.YELLOW}
        self.add_column([], share=1)
        self.add_column([number, "Names", *self._seats, "", begin], colors, share=2)
        self.add_column([], share=1)

    def refresh(self) -> None:
        for seat, row in enumerate(self._seats):
            row.enabled = seat < self._count
        super().refresh()

    def _change_count(self, step: int) -> None:
        self._count = stepped(range(1, MOST_PLAYERS + 1), self._count, step)

    def _name_of(self, seat: int) -> str:
        return last_names(self.arcade.store)[seat] or "Add a name…"

    def _ask_name(self, seat: int) -> None:
        store, question = self.arcade.store, f"Player {NUMBERS[seat]}"
        keep = partial(remember_name, store, seat)
        self.arcade.push(NameScreen(self.arcade, question, last_names(store)[seat], keep))

    def _begin(self) -> None:
        self.arcade.back()
        self._start(self._count)
