"""What a bot writes to standard error, divided into its turns."""

import os
import select
import sys
import threading
from collections.abc import Callable
from typing import IO

from gizmocade.core.files import MEGABYTE

LOG_KEPT = 64 * 1024  # bytes, from the end of the whole log and of each turn's part
TURNS_KEPT = 4 * MEGABYTE  # for all turns together; the earliest give way
CUT = b"[earlier output was not kept]\n"


class BotLog:
    """One thread runs `read`, while another calls `next_turn` before it sends each position."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.written = 0  # bytes, in this turn
        self._stream = stream
        self._end = b""
        self._turns = [b""]  # the first includes whatever came before its position
        self._size = self._dropped = 0  # bytes in `_turns`, and turns that have given way
        self._has_begun = False
        self._lock = threading.Lock()
        self._is_open = True

    @property
    def end(self) -> str:
        return self._end.decode(errors="replace")

    @property
    def turns(self) -> list[str]:
        return [each.decode(errors="replace") for each in self._turns]

    def read(self, may_go_on: Callable[[], bool]) -> None:
        """Until the stream ends, or `may_go_on` says no."""
        try:
            while may_go_on() and self._read_some():
                pass
        finally:
            with self._lock:
                self._is_open = False
                self._stream.close()

    def next_turn(self) -> None:
        """What is still in the pipe was written before now, so it belongs to the turn that ends."""
        with self._lock:
            if self._is_open and self._has_data(0):
                self._keep(os.read(self._stream.fileno(), MEGABYTE))
            if self._has_begun:
                self._turns.append(b"")
            self._has_begun, self.written = True, 0

    def _read_some(self) -> bool:
        """Returns False at the end. Data leaves the pipe only under the lock, except on Windows."""
        if sys.platform == "win32":
            data = os.read(self._stream.fileno(), LOG_KEPT)
            with self._lock:
                return self._keep(data)
        self._has_data(None)
        with self._lock:
            return not self._has_data(0) or self._keep(os.read(self._stream.fileno(), LOG_KEPT))

    def _has_data(self, milliseconds: int | None) -> bool:
        if sys.platform == "win32":  # which cannot look into a pipe that a thread is reading
            return False
        poller = select.poll()
        poller.register(self._stream, select.POLLIN)
        return bool(poller.poll(milliseconds))

    def _keep(self, data: bytes) -> bool:
        self.written += len(data)
        self._end = (self._end + data)[-LOG_KEPT:]
        turn = self._turns[-1] + data
        self._replace(-1, turn if len(turn) <= LOG_KEPT else CUT + turn[-LOG_KEPT:])
        while self._size > TURNS_KEPT and self._dropped < len(self._turns) - 1:
            self._replace(self._dropped, self._turns[self._dropped] and CUT)
            self._dropped += 1
        return bool(data)

    def _replace(self, turn: int, text: bytes) -> None:
        self._size += len(text) - len(self._turns[turn])
        self._turns[turn] = text
