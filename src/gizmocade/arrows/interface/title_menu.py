"""The rows of the title menu."""

from gizmocade.arrows import messages
from gizmocade.arrows.interface.front_end import FrontEnd, open_game
from gizmocade.arrows.session.attempt import Attempt, latest_playable
from gizmocade.arrows.session.record import SAVES
from gizmocade.arrows.solver.daily import todays_puzzle
from gizmocade.core.menu import Row
from gizmocade.core.text import counted


class TitleRows:
    def __init__(self, front_end: FrontEnd) -> None:
        self._front_end = front_end
        self._continue = Row("Continue", press=self._play_latest)
        self._saved = Row("Saved games", press=front_end.show_saved_games)
        self.rows = [
            self._continue,
            Row("New game", value=lambda: "any size, or a game ID", press=front_end.show_new_game),
            Row("Daily", value=lambda: messages.DAILY_PITCH, press=self._play_daily),
            self._saved,
            Row("How to play", press=front_end.show_lesson),
            Row("High scores", press=front_end.show_high_scores),
        ]

    def refresh(self) -> None:
        """Follow the saves. Saved games is offered when it has more than Continue opens."""
        games = SAVES.all(self._front_end.store)
        latest = latest_playable(games)
        self._continue.visible = bool(latest)
        self._continue.value = lambda: messages.summary(latest.record) if latest else ""
        self._saved.visible = any(game is not latest for game in games)
        self._saved.value = lambda: counted(len(games), "unfinished game")

    def _play_latest(self) -> None:
        open_game(self._front_end, lambda: Attempt.latest(self._front_end.store))
        self.refresh()  # a damaged save has been set aside

    def _play_daily(self) -> None:
        self._front_end.play(Attempt.open(self._front_end.store, todays_puzzle()))
