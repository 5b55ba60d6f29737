"""The event-driven engine, compiled by numba. `physics.simulation` is the way to use it.

To follow one collision, read `loop.advance`, `predict.predict`, `gizmos.touch` and
`bounce.off_solid`, in that order. docs/physics.md has the whole picture.
"""


def warm_up() -> None:
    """Compile every entry point, or load it from the cache."""
    import numpy as np

    from gizmocade.gizmoball.physics.kernels import loop, records, starting

    records.prepare(starting.set_up, 0)
    records.prepare(starting.start, 0)
    records.prepare(starting.resume, 0, np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0))
    records.prepare(loop.advance, 0, 0.0, 0, 0)
    records.prepare(loop.observe, 0)
    records.prepare(loop.read, 0)
