"""The title menu."""

from gizmocade.arrows import messages
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.saves import saved_games
from gizmocade.arrows.solver.daily import todays_puzzle
from gizmocade.core.text import counted
from gizmocade.terminal.arrows.game import GameScreen
from gizmocade.terminal.arrows.how_to_play import HowToPlay
from gizmocade.terminal.arrows.lists import HighScores, SavedGames
from gizmocade.terminal.arrows.new_game import NewGame
from gizmocade.terminal.ui import styled_text
from gizmocade.terminal.ui.menu import Choice, Chooser
from gizmocade.terminal.ui.styled_text import KeyHint


class TitleMenu(Chooser):
    def shown(self) -> None:
        stage = self.stage
        games = saved_games(stage.store)
        choices = [
            Choice("New game", lambda: stage.push(NewGame(stage)), "any size, or a game ID"),
            Choice("Daily", self._play_daily, messages.DAILY_PITCH),
            Choice("How to play", lambda: stage.push(HowToPlay(stage))),
            Choice("High scores", lambda: stage.push(HighScores(stage))),
            Choice("Quit", stage.quit),
        ]
        if len(games) > 1:
            note = counted(len(games), "unfinished game")
            choices.insert(2, Choice("Saved games", lambda: stage.push(SavedGames(stage)), note))
        if games:
            note = messages.summary(games[0].record)
            choices.insert(0, Choice("Continue", self._continue, note))
        self.chosen = 0
        self.offer(choices)

    def heading(self, width: int) -> styled_text.Block:
        return styled_text.wrapped(messages.PITCH, width, styled_text.FAINT)

    def hints(self) -> list[KeyHint]:
        return [KeyHint("Up/Down", "choose"), KeyHint("Enter", "select"), KeyHint("Q", "quit")]

    def write(self, text: str) -> bool:
        """A pasted ID opens the form that plays it."""
        if len(text) <= 1:
            return False
        self.stage.push(NewGame(self.stage))
        return self.stage.top.write(text)

    def _continue(self) -> None:
        if attempt := Attempt.latest(self.stage.store):
            self.stage.push(GameScreen(self.stage, attempt))
        else:
            self.shown()

    def _play_daily(self) -> None:
        self.stage.push(GameScreen(self.stage, Attempt.open(self.stage.store, todays_puzzle())))
