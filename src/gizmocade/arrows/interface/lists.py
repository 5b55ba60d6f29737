"""Saved games and high scores: what each list holds, and what can be done in it."""

from abc import ABC, abstractmethod
from functools import partial

from gizmocade.arrows import messages
from gizmocade.arrows.ids import is_level_id
from gizmocade.arrows.interface import help_texts
from gizmocade.arrows.interface.front_end import FrontEnd, open_game
from gizmocade.arrows.session import scores
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.record import SAVES, Record
from gizmocade.core.controls import Control, PadButton
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.help import HelpText


class GameList(ABC):
    """A front end calls `refresh` whenever it shows the list, and keeps `chosen` up to date."""

    title: str
    help_text: HelpText
    columns: tuple[str, ...]

    def __init__(self, front_end: FrontEnd) -> None:
        self.front_end = front_end
        self.caption = ""
        self.lines: list[tuple[str, ...]] = []  # a text for each column
        self.chosen = 0

    @abstractmethod
    def refresh(self) -> None: ...

    @abstractmethod
    def controls(self) -> list[Control]:
        """The first acts on the chosen line, as a double click does."""


class SavedGameList(GameList):
    help_text = help_texts.SAVED_GAMES
    title = "Saved games"
    columns = ("Game ID", "Round", "Score", "Last played")

    def refresh(self) -> None:
        self._games = SAVES.all(self.front_end.store)
        self.chosen = max(0, min(self.chosen, len(self._games) - 1))
        self.caption = "" if self._games else "There are none."
        self.lines = [
            (messages.short_id(r), f"{r.round:,}", _score(r), messages.when(time))
            for _slot, r, time in self._games
        ]

    def controls(self) -> list[Control]:
        own = [
            Control("Continue", self._continue, "Enter Space", PadButton.A),
            Control("Delete", self._delete, "Del X", PadButton.X),
        ]
        return own if self.lines else []

    def _continue(self) -> None:
        game = self._games[self.chosen]
        open_game(self.front_end, lambda: Attempt.resume(self.front_end.store, game))
        self.refresh()  # a damaged save has been set aside

    def _delete(self) -> None:
        game = self._games[self.chosen]
        if self.front_end.may_delete(messages.summary(game.record)):
            self.front_end.store.discard(game.slot)
            self.refresh()


def _score(record: Record) -> str:
    return "-" if is_level_id(record.id) else f"{record.score:,}"


class HighScoreList(GameList):
    """One ranking at a time."""

    help_text = help_texts.HIGH_SCORES
    title = "High scores"
    columns = ("Place", "Score", "Round", "Played", "Game ID")

    def __init__(self, front_end: FrontEnd) -> None:
        super().__init__(front_end)
        self._rankings = scores.rankings(front_end.store)
        self._page = 0
        self.caption = "None yet. Finish a game!"

    def refresh(self) -> None:
        if not self._rankings:
            return
        ranking = self._rankings[self._page]
        name = messages.ranking_name(ranking)
        self.caption = f"{name}  ({self._page + 1} of {len(self._rankings)})"
        self._scores = scores.top_scores(self.front_end.store, ranking)
        self.lines = [
            (str(n), f"{r.score:,}", f"{r.round:,}", messages.when(time), messages.short_id(r))
            for n, (r, time) in enumerate(self._scores, 1)
        ]

    def controls(self) -> list[Control]:
        watch = [Control("Watch", self._watch, "Enter Space", PadButton.A)]
        pages = [
            Control("Other rules", partial(self._turn, -1), "Left"),
            Control("Other rules", partial(self._turn, +1), "Right"),
        ]
        return (watch if self.lines else []) + (pages if self._rankings[1:] else [])

    def _watch(self) -> None:
        try:
            self.front_end.watch(self._scores[self.chosen].record)
        except GizmocadeError as error:
            self.front_end.tell(f"That game cannot be shown: {error}.")

    def _turn(self, pages: int) -> None:
        self._page, self.chosen = (self._page + pages) % len(self._rankings), 0
        self.refresh()
