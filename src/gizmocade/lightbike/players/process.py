"""A running bot, which is trusted with nothing.

Each pipe has a thread, so whatever the bot does, it cannot block its caller. Unlike `select`,
threads also work with Windows's pipes.
"""

import codecs
import os
import signal
import subprocess
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, cast

from gizmocade.core.files import MEGABYTE, reason_of
from gizmocade.core.text import shortened
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.players.bot_log import BotLog
from gizmocade.lightbike.players.process_tree import SHOWS_WAITING, ProcessTree
from gizmocade.lightbike.players.protocol import MOVES, TIME_VARIABLE, ForfeitError

GRACE = 0.05  # seconds past its time that a bot may use, for clocks and schedulers are coarse
LONGEST_HOLD_UP = 10.0  # seconds past its time that a bot may spend waiting for a core
TIME_TO_EXIT = 0.5  # seconds, once its input has ended
MOST_OUTPUT = 1024  # bytes a move
MOST_LOG_MB = 4  # a move, on standard error

_AT_ONCE = 0.002  # seconds; a quicker answer needs no look at the bot's processor time
_POLL = 0.01  # seconds
_LONGEST_WAIT_FOR_CORE = 0.25  # seconds; assumed where the system does not show who is waiting
_NOT_READING = "does not read its input"
_WHERE_TO_PRINT = "; print the rest to standard error"


class BotProcess:
    def __init__(
        self, words: Sequence[str], move_seconds: float, folder: str | None = None
    ) -> None:
        """`move_seconds` is only passed on to the bot. `answer` is what holds it to a time."""
        environment = os.environ | {
            TIME_VARIABLE: str(max(1, round(move_seconds * 1000))),
            "PYTHONIOENCODING": "utf-8",  # as we read its log; Windows has another default
        }
        try:
            self._tree = ProcessTree(words, environment, folder)
        except OSError as error:
            raise ForfeitError(f"could not start: {reason_of(error)}") from error
        self._process = self._tree.process
        self._positions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[Heading | None] = SimpleQueue()  # None: no more will come
        self._arrived: Heading | None = None
        self._asked = self._sent = self._answered = 0  # positions
        self._asked_at = 0.0
        self._printed = 0  # bytes, since the last position
        self.log = BotLog(cast("IO[bytes]", self._process.stderr))
        self._fault: str | None = None
        self._closed = False
        self._threads = [
            threading.Thread(target=self._send_positions, args=[self._process.stdin], daemon=True),
            threading.Thread(target=self._read_answers, args=[self._process.stdout], daemon=True),
            threading.Thread(target=self.log.read, args=[self._log_is_modest], daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    @property
    def started_after(self) -> float:
        return self._tree.started_after

    @property
    def has_answered(self) -> bool:
        """Whether `answer` would return, or raise, at once."""
        return not self._answers.empty()

    def ask(self, position: bytes) -> None:
        if self._sent < self._asked - 1:
            self._fail(_NOT_READING)
        self.log.next_turn()
        self._printed = 0
        self._asked += 1
        self._asked_at = time.perf_counter()
        self._positions.put(position)

    def answer(self, seconds: float) -> Heading:
        """Wait for the move that was asked for, or raise ForfeitError."""
        if not (self._fault or self._arrives_within(seconds)):
            raise ForfeitError(self._how_it_ended() or self._why_late(seconds))
        if self._fault:
            raise ForfeitError(self._fault)
        if self._arrived is None:
            self._wait_for_exit()
            raise ForfeitError(self._how_it_ended() or "closed its output")
        return self._arrived

    def close(self, *, wait: bool = True) -> str:
        """End it and all that it started, from any thread. Returns the end of its log."""
        if not self._closed:  # afterwards its number may be another process's
            self._tree.look_for_members()  # while it is still their parent
            self._positions.put(None)
            try:
                if wait:
                    self._wait_for_exit()
            finally:
                self._tree.kill()
                self._closed = True
            self._wait_for_exit()
        return self.log.end

    def _wait_for_exit(self) -> None:
        give_up = time.perf_counter() + TIME_TO_EXIT
        # Standard error ends when the bot does, and waiting for that needs no polling.
        self._threads[-1].join(GRACE)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(give_up - time.perf_counter())

    def _arrives_within(self, seconds: float) -> bool:
        """Time spent waiting for a core is the computer's fault, and is not held against a bot."""
        if self._take(_AT_ONCE):
            return True
        cpu_at_first = self._tree.cpu_seconds()
        if self._take(self._asked_at + seconds - time.perf_counter()):
            return True
        self._tree.look_for_members()
        idle, give_up = 0.0, time.perf_counter() + LONGEST_HOLD_UP
        used = self._tree.cpu_seconds()
        while idle < GRACE and time.perf_counter() < give_up:
            before, used = used, self._tree.cpu_seconds()
            if used - cpu_at_first > seconds + GRACE:
                break
            if used > before and not SHOWS_WAITING:
                idle = -_LONGEST_WAIT_FOR_CORE
            idle += 0 if self._tree.is_busy() else _POLL
            if self._take(_POLL):
                return True
        return False

    def _take(self, seconds: float) -> bool:
        try:
            self._arrived = self._answers.get(timeout=max(0, seconds))
        except Empty:
            return False
        return True

    def _why_late(self, seconds: float) -> str:
        if self._sent < self._asked:
            return _NOT_READING
        late = f"timed out after {seconds * 1000:,.0f} ms"
        return late if self._answered else f"{late}; does it end its line and flush it?"

    def _how_it_ended(self) -> str | None:
        status = self._process.poll()
        if status is None:
            return None
        self._threads[-1].join(GRACE)
        last_line = self.log.end.strip().rpartition("\n")[2].strip()
        how = f"exited with status {status}"
        if status < 0:
            how = f"died of signal {-status} ({signal.strsignal(-status)})"
        return f"{how}: {shortened(last_line, 300)}" if last_line else how

    def _fail(self, fault: str) -> None:
        self._fault = self._fault or fault
        self._answers.put(None)

    def _send_positions(self, stream: IO[bytes]) -> None:
        with suppress(OSError), stream:
            while position := self._positions.get():
                stream.write(position)
                stream.flush()
                self._sent += 1

    def _read_answers(self, stream: IO[bytes]) -> None:
        with stream:
            unfinished = b""
            while not self._fault and (data := os.read(stream.fileno(), 2 * MOST_OUTPUT)):
                self._printed += len(data)
                if self._printed > MOST_OUTPUT:
                    self._fail(f"flooded its output with {_quoted(data)}")
                *lines, unfinished = (unfinished + data).removeprefix(codecs.BOM_UTF8).split(b"\n")
                self._take_answers([line.strip() for line in lines if line.strip()])
        self._answers.put(None)

    def _take_answers(self, lines: list[bytes]) -> None:
        self._answered += len(lines)
        if rubbish := [line for line in lines if line not in MOVES]:
            self._fail(f"answered {_quoted(rubbish[0])} instead of 1, 2, 3 or 4{_WHERE_TO_PRINT}")
        elif self._answered > max(1, self._asked):
            self._fail("flooded its output with more moves than it was asked for")
        elif lines:
            self._answers.put(MOVES[lines[0]])

    def _log_is_modest(self) -> bool:
        if self.log.written > MOST_LOG_MB * MEGABYTE:
            self._fail(f"flooded standard error with over {MOST_LOG_MB} MB in one move")
        return not self._fault


def _quoted(data: bytes) -> str:
    return f'"{shortened(data.decode(errors="replace"), 30)}"'
