"""The computer as a bot for any referee.

Loading the engine holds the GIL for longer than a move may take, so the engine has a process of
its own. Until that answers, this one makes quick moves in plain Python.
"""

import sys
import time
from collections.abc import Callable
from contextlib import closing
from typing import BinaryIO

from gizmocade import jit
from gizmocade.lightbike.bot import KERNELS, Level
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.players.fallback_bot import sensible_move
from gizmocade.lightbike.players.process import BotProcess
from gizmocade.lightbike.players.protocol import (
    ANSWERS,
    FIRST_MOVE_SECONDS,
    MOVE_SECONDS,
    ForfeitError,
    read_positions,
)

_FIRST_SHARE = 0.55  # of the first move's time, in which this process starts and the engine loads
_LEAST_FIRST_WAIT = 0.15  # seconds, for an engine that loaded before any position came
_POLL = 0.002  # seconds


def serve(
    level: Level,
    seconds: float,
    positions: BinaryIO,
    moves: BinaryIO,
    warn: Callable[[str], None],
    first_seconds: float = MOVE_SECONDS,
) -> None:
    """Answer each position within `seconds`, until the input ends.

    The first answer comes well within `first_seconds` of the start of this process.
    """
    with closing(_EngineProcess(level, seconds, first_seconds, warn)) as engine:
        for position in read_positions(positions):
            moves.write(ANSWERS[engine.choose(position) or sensible_move(position)])
            moves.flush()
            engine.between_moves(position)


class _EngineProcess:
    """Goes from compiling to loading to ready. It is ready once it has answered one position."""

    def __init__(
        self, level: Level, seconds: float, first_seconds: float, warn: Callable[[str], None]
    ) -> None:
        self._level, self._seconds, self._warn = level, seconds, warn
        self._process: BotProcess | None = None
        self._first: Map | None = None  # the position that it was given while loading
        self._ready = False
        # The compiler outlives a short game, so that a later one finds its work done.
        self._compiler = None if jit.is_compiled(KERNELS) else jit.compile_apart(KERNELS)
        if self._compiler is None:
            self._start()
        age = self._process.started_after if self._process else 0
        self._first_due = time.perf_counter() - age + _FIRST_SHARE * max(first_seconds, seconds)

    def choose(self, position: Map) -> Heading | None:
        """None if the engine cannot answer in time."""
        # Using some of each move's time lets the engine take over earlier in the game.
        patience = self._seconds / 2 - _POLL
        if self._process is None:
            time.sleep(max(0, patience) if self._compiler else 0)
            return None
        try:
            if self._ready:
                self._process.ask(position.text().encode())
                return self._process.answer(self._seconds + FIRST_MOVE_SECONDS)
            if self._first is None:
                self._give_first(self._process, position)
                least = min(self._seconds, _LEAST_FIRST_WAIT)
                patience = max(self._first_due - time.perf_counter(), least)
            give_up = time.perf_counter() + patience
            while not self._process.has_answered:
                if time.perf_counter() > give_up:
                    return None
                time.sleep(_POLL)
            heading, self._ready = self._process.answer(0), True
        except ForfeitError as error:
            self._do_without(error)
            return None
        return heading if position is self._first else None

    def between_moves(self, position: Map) -> None:
        """Start the engine, if the compile has just ended."""
        if self._compiler and self._compiler.poll() is not None:
            self._compiler = None
            self._start()
            if self._process:
                self._give_first(self._process, position)

    def close(self) -> None:
        if self._process:
            self._process.close(wait=False)

    def _start(self) -> None:
        # Enough for the pipes, and for another program to take one turn on this core.
        spare = min(0.05, 0.005 + self._seconds / 20, self._seconds / 3)
        module = f"{__package__}.computer"
        words = [sys.executable, "-P", "-m", module, self._level, str(self._seconds - spare)]
        try:
            self._process = BotProcess(words, self._seconds)
        except ForfeitError as error:
            self._do_without(error)

    def _give_first(self, process: BotProcess, position: Map) -> None:
        self._first = position
        process.ask(position.text().encode())

    def _do_without(self, error: ForfeitError) -> None:
        self._warn(f"The search engine {error}. Playing on without it.")
        self.close()
        self._process = None
