"""The calendar of daily puzzles."""

from calendar import Calendar
from datetime import date, timedelta
from functools import partial

from gizmocade.arrows.interface import daily_text, help_texts
from gizmocade.arrows.interface.front_end import FrontEnd
from gizmocade.arrows.interface.grids.tiles import Spot, Tile, TileBadge, TileGrid
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.arrows.rules.moves import first_board
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.dailies import (
    DailyHistory,
    DailyResult,
    Medal,
    par_costs_a_medal,
    points_for,
    watch_par,
)
from gizmocade.arrows.session.record import SAVES
from gizmocade.arrows.solver.daily import daily, today, wait_for
from gizmocade.core.controls import Control, PadButton
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import sentence

EARLIEST = date(2000, 1, 1)
# Not the system's names, which need not be English like the rest, or ASCII.
MONTHS = "January February March April May June July August September October November December"


class DailyCalendar(TileGrid):
    help_text = help_texts.CALENDAR
    title = "Calendar"
    badges = (TileBadge.GOLD, TileBadge.SILVER, TileBadge.BRONZE, TileBadge.PLAYED)
    column_names = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")

    def __init__(self, front_end: FrontEnd) -> None:
        super().__init__(front_end)
        self._day = today()
        self.refresh()

    @property
    def caption(self) -> str:
        month = MONTHS.split()[self._day.month - 1]
        return f"{month} {self._day.year}, streak {self._history.streak()}"

    @property
    def rows(self) -> list[list[Tile]]:
        return [[self._tile(day) for day in week] for week in self._weeks]

    @property
    def chosen(self) -> Spot:
        return divmod((self._day - self._weeks[0][0]).days, 7)

    @property
    def details(self) -> list[str]:
        day, result = self._day, self._history.best(self._day)
        name = "Today" if day == today() else str(day)
        if self._asked:
            return [daily_text.PAR_QUESTION]
        if result:
            if day == today():
                more = f"The next opens in {wait_for(day + timedelta(1))}."
            else:
                more = "Played on its day." if result.on_its_day else "Played later, for no streak."
            return [f"{name}: {daily_text.verdict(result)}", more]
        par = daily(day).par
        medals = ", ".join(f"{medal} {points_for(medal, par)}" for medal in Medal)
        late = [] if day == today() else ["A past day adds nothing to a streak."]
        state = "not finished" if daily(day).puzzle.id in self._begun else "not played"
        return [f"{name}: {state}", sentence(medals), *late]

    @property
    def picture(self) -> BoardScene:
        return BoardScene(first_board(daily(self._day).puzzle))

    def refresh(self) -> None:
        self._history = DailyHistory(self.front_end.store)
        self._begun = {game.record.id for game in SAVES.all(self.front_end.store)}
        self._asked = False  # whether to watch par

    def choose(self, spot: Spot) -> None:
        row, place = spot
        self._go_to(self._weeks[row][place])

    def step(self, across: int, down: int) -> None:
        self._go_to(self._day + timedelta(across + 7 * down))

    def play(self) -> None:
        self._go_to(self._day)  # the clock may have been put back
        self.front_end.play(Attempt.open(self.front_end.store, daily(self._day).puzzle))

    def controls(self) -> list[Control]:
        pad = PadButton
        controls = [
            *super().controls(),
            Control("Earlier", partial(self._turn, -1), "PgUp", pad.LEFT_SHOULDER, repeats=True),
            Control("Later", partial(self._turn, +1), "PgDown", pad.RIGHT_SHOULDER, repeats=True),
        ]
        if result := self._history.best(self._day):
            controls += [
                Control("Par", self._watch_par, "@G", pad.Y),
                Control("Copy", partial(self._copy, result), "@C Ctrl+C", pad.X),
            ]
        return controls

    @property
    def _weeks(self) -> list[list[date]]:
        return Calendar().monthdatescalendar(self._day.year, self._day.month)

    def _tile(self, day: date) -> Tile:
        if day.month != self._day.month:
            return Tile(enabled=False)
        result = self._history.best(day)
        badge = result and (TileBadge[result.medal.name] if result.medal else TileBadge.PLAYED)
        return Tile(str(day.day), badge or None, day <= today())

    def _go_to(self, day: date) -> None:
        self._day, self._asked = min(max(EARLIEST, day), today()), False

    def _turn(self, months: int) -> None:
        year, month = divmod(12 * self._day.year + self._day.month - 1 + months, 12)
        self._go_to(date(year, month + 1, min(self._day.day, 28)))

    def _watch_par(self) -> None:
        store = self.front_end.store
        self._asked = not self._asked and par_costs_a_medal(store, self._day)
        if not self._asked:
            self.front_end.watch(watch_par(store, self._day))

    def _copy(self, result: DailyResult) -> None:
        try:
            self.front_end.copy(daily_text.share_line(result))
        except GizmocadeError as error:
            self.front_end.tell(f"That result cannot be copied: {error}.")
