"""Which of the programs that share a store are in a game, so that none takes another's seat."""

import secrets

import psutil

from gizmocade.core.storage import Store

_PREFIX = "lightbike/running guest/"
_CLOCK_SLACK = 2  # seconds by which two readings of a process's start may differ


class RunningGuest:
    """This program's entry, from when it is made until `remove` or the end of the program."""

    def __init__(self, store: Store) -> None:
        self.number = 1 + secrets.randbits(40)
        self._store, self._is_listed = store, True
        process = psutil.Process()
        store.save(_PREFIX + str(self.number), [self.number, process.pid, process.create_time()])

    def others(self) -> list[int]:
        """Their numbers. The entries of programs that were killed are cleared away."""
        numbers = []
        for slot, value, _ in self._store.saves(_PREFIX):
            match value:
                case [int(number), int(pid), float(began)] if _is_running(pid, began):
                    numbers.append(number)
                case _:
                    self._store.discard(slot)
        return [number for number in numbers if number != self.number]

    def remove(self) -> None:
        if self._is_listed:
            self._store.discard(_PREFIX + str(self.number))
        self._is_listed = False


def _is_running(pid: int, began: float) -> bool:
    try:
        process = psutil.Process(pid)
        is_same = abs(process.create_time() - began) < _CLOCK_SLACK
        return is_same and process.status() != psutil.STATUS_ZOMBIE
    except (psutil.Error, ValueError):
        return False
