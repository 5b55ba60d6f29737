"""The choices on the form that starts a game."""

from dataclasses import replace

from gizmocade.arrows.ids import fresh_seed, is_meant_as_id, parse_id
from gizmocade.arrows.rules.grid import LARGEST, SMALLEST, Grid
from gizmocade.arrows.rules.puzzle import Puzzle, Spin, Start
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.preferences import Preferences
from gizmocade.core.storage import Store

ADVICE = "A pasted game ID brings its own rules."


class NewGameForm:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.rules = Preferences(store).rules

    @property
    def values(self) -> dict[str, str]:
        return {
            "Width": str(self.rules.grid.width),
            "Height": str(self.rules.grid.height),
            "Start": self.rules.start,
            "Turning": self.rules.spin,
        }

    def change(self, name: str, step: int) -> None:
        rules, grid = self.rules, self.rules.grid
        match name:
            case "Width":
                self.rules = replace(rules, grid=Grid(_side(grid.width + step), grid.height))
            case "Height":
                self.rules = replace(rules, grid=Grid(grid.width, _side(grid.height + step)))
            case "Start":
                self.rules = replace(rules, start=next(s for s in Start if s != rules.start))
            case "Turning":
                self.rules = replace(rules, spin=next(s for s in Spin if s != rules.spin))

    def start(self, typed: str) -> Attempt:
        """`typed` is an ID, a seed or nothing. Raises GizmocadeError for a bad ID."""
        if is_meant_as_id(typed):
            return Attempt.open(self._store, parse_id(typed))
        Preferences(self._store).rules = self.rules
        return Attempt(self._store, Puzzle(self.rules, typed.strip() or fresh_seed()))


def _side(cells: int) -> int:
    return max(SMALLEST, min(cells, LARGEST))
