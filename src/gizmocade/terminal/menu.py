"""The title menu."""

from gizmocade.arrows import messages
from gizmocade.arrows.session.game import Session
from gizmocade.arrows.session.saves import saved_games
from gizmocade.arrows.solver.daily import todays_puzzle
from gizmocade.core.text import counted
from gizmocade.terminal import ink
from gizmocade.terminal.chooser import Choice, Chooser
from gizmocade.terminal.game import GameScreen
from gizmocade.terminal.how_to_play import HowToPlay
from gizmocade.terminal.ink import KeyHint
from gizmocade.terminal.lists import HighScores, SavedGames
from gizmocade.terminal.new_game import NewGame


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

    def heading(self, width: int) -> ink.Block:
        return ink.wrapped(messages.PITCH, width, ink.FAINT)

    def hints(self) -> list[KeyHint]:
        return [KeyHint("Up/Down", "choose"), KeyHint("Enter", "select"), KeyHint("Q", "quit")]

    def write(self, text: str) -> bool:
        """A pasted ID opens the form that plays it."""
        if len(text) <= 1:
            return False
        self.stage.push(NewGame(self.stage))
        return self.stage.top.write(text)

    def _continue(self) -> None:
        if session := Session.latest(self.stage.store):
            self.stage.push(GameScreen(self.stage, session))
        else:
            self.shown()

    def _play_daily(self) -> None:
        self.stage.push(GameScreen(self.stage, Session.open(self.stage.store, todays_puzzle())))
