"""The rows of the title menu."""

from gizmocade.arrows import messages
from gizmocade.arrows.interface.daily_text import verdict
from gizmocade.arrows.interface.front_end import FrontEnd, open_game
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.dailies import DailyHistory
from gizmocade.arrows.session.progress import numbered_progress, solved_levels
from gizmocade.arrows.session.record import SAVES, latest_playable
from gizmocade.arrows.solver.daily import today, todays_puzzle
from gizmocade.core.menu import Row
from gizmocade.core.text import counted


class TitleRows:
    def __init__(self, front_end: FrontEnd) -> None:
        self._front_end = front_end
        self._continue = Row("Continue", press=self._play_latest)
        self._saved = Row("Saved games", press=front_end.show_saved_games)
        self._levels = Row("Levels", press=front_end.show_levels)
        self._daily = Row("Daily", press=self._play_daily)
        self._calendar = Row("Calendar", press=front_end.show_calendar)
        self.rows = [
            self._continue,
            self._levels,
            self._daily,
            self._calendar,
            Row("New game", value=lambda: "endless, or a game ID", press=front_end.show_new_game),
            self._saved,
            Row("How to play", press=front_end.show_lesson),
            Row("High scores", press=front_end.show_high_scores),
        ]

    def refresh(self) -> None:
        """Follow the store. Saved games is offered when it has more than Continue opens."""
        store = self._front_end.store
        solved, history = solved_levels(store), DailyHistory(store)
        progress = numbered_progress(solved).partition(",")[0]  # a narrow menu has room for no more
        result, streak = history.best(today()), history.streak()
        self._levels.value = lambda: progress if solved else "start here"
        self._daily.value = lambda: verdict(result) if result else messages.DAILY_PITCH
        self._calendar.value = lambda: (
            f"streak of {counted(streak, 'day')}" if streak else "past days"
        )
        games = SAVES.all(store)
        latest = latest_playable(games)
        self._continue.visible = bool(latest)
        self._continue.value = lambda: messages.summary(latest.record) if latest else ""
        self._saved.visible = any(game is not latest for game in games)
        self._saved.value = lambda: counted(len(games), "unfinished game")

    def _play_latest(self) -> None:
        open_game(self._front_end, lambda: Attempt.latest(self._front_end.store))
        self.refresh()  # a damaged save has been set aside

    def _play_daily(self) -> None:
        """Once it is finished, the calendar has its result, its par and another try."""
        attempt = Attempt.open(self._front_end.store, todays_puzzle())
        if not attempt.letters and DailyHistory(attempt.store).best(today()):
            self._front_end.show_calendar()
        else:
            self._front_end.play(attempt)
