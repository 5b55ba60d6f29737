"""Many games at once, each in a worker process with a core to itself."""

import os
import pickle
import sys
import threading
from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from queue import Empty, SimpleQueue
from typing import IO, cast

import psutil

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.players.process_tree import start_apart
from gizmocade.lightbike.tournament.entrants import Entrant, GameJob
from gizmocade.lightbike.tournament.referee import Result
from gizmocade.lightbike.tournament.schedule import Fixture

_Results = SimpleQueue[tuple["_Worker", Result | None]]  # None if the worker has gone


def free_cores() -> int:
    """Two threads of one core would slow each other's bots, so only whole cores count."""
    cores = psutil.cpu_count(logical=False) or os.cpu_count() or 1
    return min(cores, len(os.sched_getaffinity(0))) if hasattr(os, "sched_getaffinity") else cores


def play_all(
    entrants: Sequence[Entrant], fixtures: Iterable[Fixture], jobs: int, seed: int
) -> Generator[tuple[Fixture, Result], None, None]:
    """The games, as they end. Closing the generator stops them, and every bot's processes."""
    waiting, finished = iter(fixtures), _Results()
    workers: list[_Worker] = []
    playing: dict[_Worker, Fixture] = {}

    def assign(free: _Worker, fixture: Fixture) -> None:
        playing[free] = fixture
        pair = [entrants[each] for each in fixture.seats]
        free.send(GameJob(fixture.arena, pair, seed + 2 * fixture.number))

    try:
        for fixture in islice(waiting, jobs):
            workers.append(_Worker(finished))
            assign(workers[-1], fixture)
        while playing:
            try:
                free, result = finished.get(timeout=0.5)  # on Windows, Ctrl-C cannot end a wait
            except Empty:
                continue
            if result is None:
                raise GizmocadeError("one of the referee's processes was killed")
            ended = playing.pop(free)
            if following := next(waiting, None):
                assign(free, following)
            yield ended, result
    finally:
        for each in workers:
            each.stop()
        for each in workers:
            each.wait()


class _Worker:
    def __init__(self, finished: _Results) -> None:
        self._process = start_apart([sys.executable, "-P", "-m", f"{__package__}.worker"])
        self._jobs = cast("IO[bytes]", self._process.stdin)
        threading.Thread(
            target=self._listen, args=[self._process.stdout, finished], daemon=True
        ).start()

    def send(self, job: GameJob) -> None:
        with suppress(OSError):  # `_listen` reports a death
            pickle.dump(job, self._jobs)
            self._jobs.flush()

    def stop(self) -> None:
        with suppress(OSError):
            self._jobs.close()

    def wait(self) -> None:
        self._process.wait()

    def _listen(self, results: IO[bytes], finished: _Results) -> None:
        with results, suppress(EOFError, pickle.UnpicklingError):
            while True:
                finished.put((self, pickle.load(results)))
        finished.put((self, None))
