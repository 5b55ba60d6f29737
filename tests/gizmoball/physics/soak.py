"""The long test that no ball is lost, overlaps anything or hangs the engine.

python -m tests.gizmoball.physics.soak [HOURS] [FOLDER OF BOARDS]
"""

import itertools
import sys
from pathlib import Path

from gizmocade.gizmoball.fileformat.reader import read_board
from tests.gizmoball.physics.boards import random_board
from tests.gizmoball.physics.parts.tables import random_table
from tests.gizmoball.physics.referee import play

TICKS = 3600  # for each board
MOST_EVENTS = (
    2_000_000  # for each, or the few whose balls reach the top speed would take all the time
)


def soak(title, boards, hours=float("inf")):
    """Play named boards until they or the hours run out. Returns how many failed."""
    count = seconds = hits = failures = 0
    for name, board in boards:
        try:
            run = play(
                board, TICKS, seed=count, most_balls=board.ball_count + 40, most_events=MOST_EVENTS
            )
        except AssertionError as error:
            print(f"{name}: {error}", flush=True)
            failures += 1
        else:
            seconds, hits = seconds + run.time, hits + run.hit_count
        count += 1
        if seconds >= hours * 3600:
            break
    print(f"{count:,} {title}, {seconds / 3600:.1f} hours, {hits:,} hits: {failures} failed")
    return failures


def main(hours="100", folder=None):
    boards = (
        (f"{make.__name__}({seed})", make(seed))
        for seed in itertools.count()
        for make in (random_board, random_table)
    )
    failures = soak("random boards", (each for each in boards if each[1].ball_count), float(hours))
    if folder:
        paths = sorted(Path(folder).glob("*.txt"))
        failures += soak("boards from files", ((path, read_board(path).board) for path in paths))
    return failures > 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
