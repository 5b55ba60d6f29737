"""The event-driven engine, compiled by numba. `gizmoball.simulation` is the way to use it.

To follow one collision, read `loop.advance`, `predict.predict`, `gizmos.touch` and
`bounce.off_solid`, in that order. docs/physics.md has the whole picture.
"""


def warm_up() -> None:
    """Compile every entry point, or load it from the cache."""
    from gizmocade.gizmoball.physics.kernels import loop, records, state

    worlds = records.allocate(state.World)
    records.prepare(loop.set_up, worlds)
    records.prepare(loop.advance, worlds, 0.0, 0)
    records.prepare(loop.observe, worlds)
