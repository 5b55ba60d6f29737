"""Many games at once, each in a worker process with a core to itself.

A worker holds the end of a lifeline. When this process lets go of the other end, even by being
killed, the worker kills everything that its bots started, and exits.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Iterable, Sequence
from contextlib import ExitStack, suppress
from itertools import islice
from multiprocessing.connection import Connection, wait
from typing import NamedTuple, NoReturn, cast

import psutil

from gizmocade.errors import GizmocadeError
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.contest.commands import parse_bot
from gizmocade.lightbike.contest.family import adopt_orphans, kill_descendants
from gizmocade.lightbike.contest.players import InsidePlayer, OutsidePlayer, Player
from gizmocade.lightbike.contest.process import STARTING
from gizmocade.lightbike.contest.referee import Result, play_game
from gizmocade.lightbike.contest.schedule import Fixture

STOP_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP")]


class Entrant(NamedTuple):
    name: str
    bot: Level | list[str]
    seconds: float  # a move

    @classmethod
    def of(cls, name: str, level_seconds: float, program_seconds: float) -> "Entrant":
        bot = parse_bot(name)
        return cls(name, bot, level_seconds if isinstance(bot, Level) else program_seconds)

    @property
    def uses_engine(self) -> bool:
        """Whether it is a level, or our own `lightbike bot` command."""
        return isinstance(self.bot, Level) or " lightbike bot" in " ".join(self.bot)

    def player(self, seed: int) -> Player:
        if not isinstance(self.bot, Level):
            return OutsidePlayer(self.bot, self.seconds)
        from gizmocade.lightbike.contest.computer import Computer

        computer = Computer(self.bot, seed)
        return InsidePlayer(lambda position: computer.choose(position, self.seconds).heading)


def free_cores() -> int:
    """Two threads of one core would slow each other's bots, so only whole cores count."""
    cores = psutil.cpu_count(logical=False) or os.cpu_count() or 1
    return min(cores, len(os.sched_getaffinity(0))) if hasattr(os, "sched_getaffinity") else cores


def play_all(
    entrants: Sequence[Entrant], fixtures: Iterable[Fixture], jobs: int, seed: int
) -> Generator[tuple[Fixture, Result], None, None]:
    """The games, as they end. Closing the generator stops them all."""
    context = multiprocessing.get_context("spawn")
    lifeline, hold = context.Pipe(duplex=False)
    waiting = iter(fixtures)
    playing: dict[Connection, Fixture] = {}
    with ExitStack() as workers, lifeline, hold:
        try:
            for fixture in islice(waiting, jobs):
                ours, theirs = context.Pipe()
                worker = context.Process(target=_work, args=(theirs, lifeline, entrants, seed))
                with theirs:
                    worker.start()
                workers.callback(worker.join)
                workers.enter_context(ours)
                playing[ours] = fixture
            for pipe, fixture in playing.items():
                pipe.send(fixture)
            while playing:
                for pipe in cast("list[Connection]", wait(playing)):
                    ended = playing.pop(pipe), pipe.recv()
                    if following := next(waiting, None):
                        pipe.send(following)
                        playing[pipe] = following
                    yield ended
        except (EOFError, ConnectionError):
            raise GizmocadeError("a referee's process was killed, so the match stops") from None


def _work(pipe: Connection, lifeline: Connection, entrants: Sequence[Entrant], seed: int) -> None:
    for stop in STOP_SIGNALS:
        # The lifeline decides. Bots would inherit SIG_IGN, but not a handler.
        signal.signal(stop, lambda *_: None)
    adopt_orphans()
    threading.Thread(target=_watch, args=[lifeline], daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            number, arena, seats = pipe.recv()
            pair = [entrants[each] for each in seats]
            players = [each.player(seed + 2 * number + seat) for seat, each in enumerate(pair)]
            result = play_game(arena, players, [each.name for each in pair])
            kill_descendants()
            pipe.send(result)
    _leave()


def _watch(lifeline: Connection) -> None:
    wait([lifeline])
    _leave()


def _leave() -> NoReturn:
    with STARTING:
        kill_descendants()
        os._exit(0)
