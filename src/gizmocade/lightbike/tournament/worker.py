"""The program that plays a tournament's games: pickled jobs in, pickled results out.

When its input ends, even because the tournament was killed, it kills everything that its bots
started, and exits.
"""

import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue

from gizmocade.lightbike.players.process_tree import adopt_orphans, kill_descendants, no_more_starts
from gizmocade.lightbike.tournament.entrants import GameJob


def main() -> None:
    jobs: SimpleQueue[GameJob] = SimpleQueue()
    adopt_orphans()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    # On Windows, a read that is waiting on standard input itself stops NumPy from loading.
    pipe = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
    threading.Thread(target=_play, args=[jobs], daemon=True).start()
    try:
        with suppress(EOFError, pickle.UnpicklingError):
            while True:
                jobs.put(pickle.load(pipe))
    finally:
        _leave()


def _play(jobs: SimpleQueue[GameJob]) -> None:
    try:
        while True:
            result = jobs.get().play()
            kill_descendants()
            pickle.dump(result, sys.stdout.buffer)
            sys.stdout.buffer.flush()
    except BrokenPipeError:
        pass
    except Exception:
        traceback.print_exc()
    finally:
        _leave()


def _leave() -> None:
    no_more_starts()
    kill_descendants()
    os._exit(0)  # the other thread may be in the middle of a long search


if __name__ == "__main__":
    main()
