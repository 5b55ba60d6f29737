"""The choices on the form that starts a game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gizmocade.arrows.ids import fresh_seed, is_meant_as_id, parse_id, parse_rules
from gizmocade.arrows.rules.grid import LARGEST, SMALLEST
from gizmocade.arrows.rules.puzzle import Puzzle, Rules, Spin, Start
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.core.menu import Row, stepped
from gizmocade.core.storage import Setting, Store

ADVICE = "A pasted game ID brings its own rules."
LAST_RULES = Setting("arrows/rules", Rules(), parse_rules, str)


class NewGameForm:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.rules = LAST_RULES.get(store)

    def rows(self, play: Callable[[], None]) -> list[Row]:
        """Enter on any of them calls `play`."""
        row, grow = partial(Row, press=play), self._grow
        return [
            row("Width", "", lambda: str(self.rules.grid.width), change=partial(grow, "width")),
            row("Height", "", lambda: str(self.rules.grid.height), change=partial(grow, "height")),
            row("Start", "", lambda: self.rules.start.capitalize(), change=self._change_start),
            row("Turning", "", lambda: self.rules.spin.capitalize(), change=self._change_spin),
        ]

    def start(self, typed: str) -> Attempt:
        """`typed` is an ID, a seed or nothing. Raises GizmocadeError for a bad ID."""
        if is_meant_as_id(typed):
            return Attempt.open(self._store, parse_id(typed))
        LAST_RULES.set(self._store, self.rules)
        return Attempt(self._store, Puzzle(self.rules, typed.strip() or fresh_seed()))

    def _grow(self, side: str, step: int) -> None:
        cells = max(SMALLEST, min(getattr(self.rules.grid, side) + step, LARGEST))
        self.rules = replace(self.rules, grid=replace(self.rules.grid, **{side: cells}))

    def _change_start(self, step: int) -> None:
        self.rules = replace(self.rules, start=stepped(list(Start), self.rules.start, step))

    def _change_spin(self, step: int) -> None:
        self.rules = replace(self.rules, spin=stepped(list(Spin), self.rules.spin, step))
