"""Whoever makes the moves in one game."""

from collections.abc import Callable, Sequence
from typing import Protocol

from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.players.process import BotProcess, ForfeitError
from gizmocade.lightbike.players.protocol import FIRST_MOVE_SECONDS, PositionWriter, position_of
from gizmocade.lightbike.rules import Round


class Player(Protocol):
    def begin(self, game: Round, seat: int) -> None:
        """Get ready for a game, which the referee will advance."""

    def move(self) -> Heading:
        """Choose the next move, or raise ForfeitError."""

    def end(self) -> str:
        """Let go of the game, however it ended. Returns the player's log."""


class InsidePlayer:
    """A function in this process, which is given each position with itself as the first start."""

    def __init__(self, choose: Callable[[Map], Heading]) -> None:
        self._choose = choose

    def begin(self, game: Round, seat: int) -> None:
        self._game, self._seat = game, seat

    def move(self) -> Heading:
        return self._choose(position_of(self._game, self._seat))

    def end(self) -> str:
        return ""


class OutsidePlayer:
    """A program, started afresh for each game."""

    def __init__(self, words: Sequence[str], seconds: float) -> None:
        self._words, self._seconds = words, seconds
        self._bot: BotProcess | None = None

    def begin(self, game: Round, seat: int) -> None:
        self._game = game
        self._positions = PositionWriter(game, seat)

    def move(self) -> Heading:
        # Starting here, not in `begin`, keeps the two bots' start-ups from sharing a core.
        bot = self._bot = self._bot or BotProcess(self._words, self._seconds)
        seconds = self._seconds if self._game.ticks else max(self._seconds, FIRST_MOVE_SECONDS)
        bot.ask(self._positions.next_turn())
        try:
            return bot.answer(seconds)
        except (ForfeitError, KeyboardInterrupt):
            bot.close(wait=False)
            raise

    def end(self) -> str:
        bot, self._bot = self._bot, None
        if bot is None:
            return ""
        bot.close()
        return bot.log
