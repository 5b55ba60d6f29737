"""The event-driven engine, compiled by numba. `gizmoball.simulation` is the way to use it.

To follow one collision, read `loop.advance`, `predict.predict`, `gizmos.touch` and
`bounce.off_solid`, in that order. docs/physics.md has the whole picture.
"""


def warm_up() -> None:
    """Compile every entry point, or load it from the cache."""
    from gizmocade.gizmoball.physics import loop, records, state

    worlds = records.allocate(state.World)
    for entry in (loop.set_up, loop.advance, loop.observe):
        records.prepare(entry, worlds)
