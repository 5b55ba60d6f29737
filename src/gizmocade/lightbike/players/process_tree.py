"""A process and all that it has started: how busy they are, and how to end them."""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from subprocess import PIPE
from typing import Any

import psutil

if sys.platform == "win32":
    from gizmocade.lightbike.players.windows_job import WindowsJob

SHOWS_WAITING = sys.platform == "linux"  # elsewhere psutil calls even a sleeping process running

_PR_SET_CHILD_SUBREAPER = 36
_CREATE_SUSPENDED = 4
_BUSY = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
_STARTING = threading.Lock()


def start_apart(words: Sequence[str], flags: int = 0, **options: Any) -> "subprocess.Popen[bytes]":
    """Start a program on pipes, as the head of a process group that Ctrl-C does not reach."""
    flags |= getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
    with _STARTING:
        return subprocess.Popen(
            words, stdin=PIPE, stdout=PIPE, start_new_session=True, creationflags=flags, **options
        )


def no_more_starts() -> None:
    """For a process that is about to exit: from now on, `start_apart` waits for ever."""
    _STARTING.acquire()


class ProcessTree:
    """Starts a program, and follows it and its descendants."""

    def __init__(
        self, words: Sequence[str], environment: Mapping[str, str], folder: str | None
    ) -> None:
        flags = _CREATE_SUSPENDED if sys.platform == "win32" else 0
        self.process = start_apart(words, flags, stderr=PIPE, env=environment, cwd=folder)
        self._head = psutil.Process(self.process.pid)
        if sys.platform == "win32":
            self._job = WindowsJob(self.process.pid)
            self._head.resume()  # only now, so that all that it starts is in the job
        self._cpu_seconds = {self._head: 0.0}  # by each known member, when last read
        self._cpu_total = 0.0

    @property
    def started_after(self) -> float:
        """The seconds from this process's start to the program's.

        On Linux each time is wrong by up to a second, but both by the same amount.
        """
        return self._head.create_time() - psutil.Process().create_time()

    def look_for_members(self) -> None:
        """This reads the whole process table, so it is too slow to do on every move."""
        for member in _descendants(self._head):
            with suppress(psutil.Error):
                self._cpu_seconds.setdefault(member, _cpu_seconds(member))

    def cpu_seconds(self) -> float:
        """The processor time that the members have used since they became known."""
        for member, before in list(self._cpu_seconds.items()):
            with suppress(psutil.Error):
                self._cpu_seconds[member] = now = _cpu_seconds(member)
                self._cpu_total += now - before
        return self._cpu_total

    def is_busy(self) -> bool:
        """Whether any thread is known to be running, or waiting for a core or the disk."""
        for member in list(self._cpu_seconds) if SHOWS_WAITING else ():
            with suppress(psutil.Error):
                if any(psutil.Process(each.id).status() in _BUSY for each in member.threads()):
                    return True
        return False

    def kill(self) -> None:
        """End the process group, and every known member that has left it."""
        if sys.platform == "win32":
            self._job.close()
        else:
            with suppress(OSError):
                os.killpg(self._head.pid, signal.SIGKILL)
        _kill(list(self._cpu_seconds))


def adopt_orphans() -> None:
    """On Linux, keep even a daemon that a bot starts among this process's descendants."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def kill_descendants() -> None:
    """End everything that this process has started or adopted."""
    while living := _descendants(psutil.Process()):
        _kill(living)
        gone, _ = psutil.wait_procs(living, timeout=1)
        if not gone:
            return  # they are not ours to end, such as a bot run by sudo


def _descendants(process: psutil.Process) -> list[psutil.Process]:
    try:
        return process.children(recursive=True)
    except psutil.Error:
        return []


def _kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def _cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system
