"""A player at work on a thread of its own."""

import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from queue import Queue
from typing import NamedTuple

from gizmocade.lightbike.compass import Cell
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.players.fallback_bot import is_alone
from gizmocade.lightbike.players.player import Player
from gizmocade.lightbike.players.protocol import ForfeitError

_LOOK_ROUND_EVERY = 4  # answers


class Question(NamedTuple):
    ridden: int  # the length of the bike's trail
    position: Map
    seconds: float


class Advice(NamedTuple):
    ridden: int  # as in the question
    route: Sequence[Cell]
    origin: Cell = (0, 0)  # where the bike was, which a rollback may take out of its trail


class PlayerThread:
    """Answers the newest question, skipping any that it was too slow for."""

    def __init__(self, player: Player) -> None:
        self.advice = Advice(0, ())
        self.alone = False  # whether the bike is known to be walled off from every rival
        self.fault = ""  # why the player forfeits, if it does
        self._player = player
        self._questions: Queue[Question | None] = Queue()
        self._answered = 0
        threading.Thread(target=self._work, name="pilot", daemon=True).start()

    def ask(self, question: Question) -> None:
        self._questions.put(question)

    def wait(self) -> None:
        """Block until every question is dealt with."""
        self._questions.join()

    def finish(self) -> None:
        """Let the player end in its own time. Ask nothing afterwards."""
        self._questions.put(None)

    def abort(self) -> None:
        self.finish()
        self._player.close(wait=False)

    def _work(self) -> None:
        _give_way()
        while question := self._questions.get():
            try:
                if self._questions.empty() and not self.fault:
                    self._answer(question)
            except ForfeitError as error:
                self.fault = str(error)
            except Exception as error:  # our own fault, for which no match should wait for ever
                self.fault = "went wrong inside Gizmocade"
                sys.excepthook(type(error), error, error.__traceback__)
            finally:
                self._questions.task_done()
        self._player.close(wait=True)

    def _answer(self, question: Question) -> None:
        route = self._player.route(question.position, question.seconds)
        self.advice = Advice(question.ridden, route, question.position.starts[0])
        if not self.alone and self._answered % _LOOK_ROUND_EVERY == 0:
            self.alone = is_alone(question.position)
        self._answered += 1


def _give_way() -> None:
    """Keep this thread, when it wakes, from taking the core in the middle of a frame."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
