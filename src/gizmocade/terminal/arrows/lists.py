"""Saved games and high scores."""

from functools import partial

from gizmocade.arrows import messages
from gizmocade.arrows.session import scores
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.record import Record
from gizmocade.arrows.session.saves import SavedGame, saved_games
from gizmocade.core.errors import GizmocadeError
from gizmocade.terminal.arrows.game import GameScreen
from gizmocade.terminal.arrows.replay import ReplayScreen
from gizmocade.terminal.ui import styled_text
from gizmocade.terminal.ui.menu import Choice, Chooser
from gizmocade.terminal.ui.screen import SIDEWAYS, Stage
from gizmocade.terminal.ui.styled_text import KeyHint


class SavedGames(Chooser):
    def shown(self) -> None:
        self._games = saved_games(self.stage.store)
        self._deleting = False
        self.offer(
            [
                Choice(
                    messages.summary(game.record),
                    partial(self._open, game),
                    messages.when(game.time),
                )
                for game in self._games
            ]
        )

    def heading(self, width: int) -> styled_text.Block:
        return [[(styled_text.BOLD, "SAVED GAMES")]]

    def footing(self, width: int) -> styled_text.Block:
        if self._deleting:
            return styled_text.wrapped(
                "Press X again to delete it.", width, f"{styled_text.DEADLY} bold"
            )
        return [[] if self._games else [(styled_text.FAINT, "There are none.")]]

    def hints(self) -> list[KeyHint]:
        own = [KeyHint("Up/Down", "choose"), KeyHint("Enter", "continue"), KeyHint("X", "delete")]
        return own + super().hints()

    def press(self, key: str) -> None:
        asked = bool(self._games) and key in ("x", "delete")
        if asked and self._deleting:
            self.stage.store.discard(self._games[self.chosen].slot)
            self.shown()
        else:
            self._deleting = asked
            super().press(key)

    def _open(self, game: SavedGame) -> None:
        if attempt := Attempt.resume(self.stage.store, game):
            self.stage.push(GameScreen(self.stage, attempt))
        else:
            self.shown()


class HighScores(Chooser):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._book = scores.ScoreBook(stage.store)

    def shown(self) -> None:
        self.offer(
            [
                Choice(
                    f"{place:2}. {record.score:7,}  round {record.round:,}",
                    partial(self._watch, record),
                    f"{messages.when(time)}  {messages.short_id(record)}",
                )
                for place, (record, time) in enumerate(self._book.entries, 1)
            ]
        )

    def heading(self, width: int) -> styled_text.Block:
        text = messages.page_name(self._book)
        return [
            [(styled_text.BOLD, "HIGH SCORES")],
            *styled_text.wrapped(text, width, styled_text.STAR),
        ]

    def hints(self) -> list[KeyHint]:
        own = [
            KeyHint("Left/Right", "rules"),
            KeyHint("Up/Down", "choose"),
            KeyHint("Enter", "watch"),
        ]
        return (own if self._book.pages else []) + super().hints()

    def press(self, key: str) -> None:
        if step := SIDEWAYS.get(key):
            self._book.turn(step)
            self.chosen = 0
            self.shown()
        else:
            super().press(key)

    def _watch(self, record: Record) -> None:
        try:
            self.stage.push(ReplayScreen(self.stage, record))
        except GizmocadeError as error:
            self.stage.notices.append(messages.unwatchable(error))
