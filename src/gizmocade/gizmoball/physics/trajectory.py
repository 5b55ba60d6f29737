"""A run as a table, with a row for each ball at each of many times."""

import math

import numpy as np
from numpy.typing import NDArray

from gizmocade.core.errors import GizmocadeError

SAMPLE = np.dtype(
    [
        (name, np.int64 if name == "ball" else np.float64)
        for name in ("time", "ball", "x", "y", "vx", "vy", "kinetic", "potential")
    ]
)
"""`ball` is an id. Energies are in mass × L²/s², and potential is 0 at the foot of the board."""
MOST_SAMPLES = 50_000_000  # which take 3.2 GB


def sample_offsets(seconds: float, every: float, balls: int) -> NDArray[np.float64]:
    """0, and each multiple of `every` up to `seconds`."""
    if not 0 < every < math.inf:
        raise GizmocadeError(f"samples must be more than 0 seconds apart, not {every}")
    _check_size((seconds / every + 1) * max(balls, 1))
    return np.arange(math.floor(seconds / every + 1e-6) + 1, dtype=np.float64) * np.float64(every)


def with_room(rows: NDArray[np.void], filled: int, balls: int, stops: int) -> NDArray[np.void]:
    """The rows, or a longer copy if the next stop would not fit after those that are filled."""
    if filled + balls <= len(rows):
        return rows
    _check_size(filled + balls)
    longer = np.empty(min(max(filled + balls * stops, 2 * filled), MOST_SAMPLES), SAMPLE)
    longer[:filled] = rows[:filled]
    return longer


def _check_size(samples: float) -> None:
    if samples > MOST_SAMPLES:
        remedy = "sample less often, or take the run in pieces"
        raise GizmocadeError(f"a trajectory has at most {MOST_SAMPLES:,} rows; {remedy}")
