"""The way in from the command line, and the ways between the screens.

Each screen is imported when it is first shown, so that the first is drawn sooner.
"""

from gizmocade.arrows import Puzzle, messages
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.record import Record
from gizmocade.core.storage import Store
from gizmocade.terminal.arrows.menu import TextTitleMenu
from gizmocade.terminal.ui.screen import ScreenStack
from gizmocade.terminal.ui.start import run_full_screen


def play_full_screen(puzzle: Puzzle | None, pawn: str) -> int:
    """Start at the title menu, or in `puzzle`. Returns the exit status."""
    front_end = TerminalFrontEnd(Store(), pawn)
    if puzzle:
        front_end.play(Attempt.open(front_end.store, puzzle))
    return run_full_screen(front_end)


class TerminalFrontEnd(ScreenStack):
    def __init__(self, store: Store, pawn: str) -> None:
        super().__init__(store, messages.TITLE)
        self._pawn = pawn
        self.push(TextTitleMenu(self, self, pawn))

    def play(self, attempt: Attempt) -> None:
        from gizmocade.terminal.arrows.game import TextGame

        self.push(TextGame(self, self, attempt, self._pawn))

    def watch(self, record: Record) -> None:
        from gizmocade.terminal.arrows.replay import TextReplay

        self.push(TextReplay(self, record, self._pawn))

    def may_delete(self, summary: str) -> bool:
        return self.confirm("Press X again to delete it.")

    def show_levels(self) -> None:
        from gizmocade.arrows.interface.grids.levels import LevelGrid
        from gizmocade.terminal.arrows.tiles import TextTiles

        self.push(TextTiles(self, LevelGrid(self), self._pawn))

    def show_calendar(self) -> None:
        from gizmocade.arrows.interface.grids.calendar import DailyCalendar
        from gizmocade.terminal.arrows.tiles import TextTiles

        self.push(TextTiles(self, DailyCalendar(self), self._pawn))

    def show_new_game(self) -> None:
        from gizmocade.terminal.arrows.new_game import TextNewGame

        self.push(TextNewGame(self, self.play))

    def show_saved_games(self) -> None:
        from gizmocade.arrows.interface.lists import SavedGameList
        from gizmocade.terminal.arrows.lists import TextList

        self.push(TextList(self, SavedGameList(self)))

    def show_high_scores(self) -> None:
        from gizmocade.arrows.interface.lists import HighScoreList
        from gizmocade.terminal.arrows.lists import TextList

        self.push(TextList(self, HighScoreList(self)))

    def show_lesson(self) -> None:
        self.show_help()
