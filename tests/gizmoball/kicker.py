"""A kind with a parameter of its own, declared as a real one would be and nowhere else."""

from contextlib import contextmanager
from unittest.mock import patch

from gizmocade.gizmoball.fileformat.syntax import syntaxes
from gizmocade.gizmoball.model.kinds import CIRCLE, KIND_OF, Collider, Kind
from gizmocade.gizmoball.model.parameters import BOUNCE, POINTS, Parameter

PUSH = Parameter("Push", "SPEED", "The speed that it adds", limits=(0, 100), step=5)
KICKER = Kind(
    keyword="PopBumper",
    description="A bumper that kicks",
    shortcut="K",
    prefix="K",
    shape=CIRCLE.shape,
    collider=Collider.DISC,
    parameters={BOUNCE: 1.0, POINTS: 0, PUSH: 20.0},
    rotates=True,
)


@contextmanager
def declared(kind):
    """The model and the reader know a further kind for as long as this lasts."""
    syntaxes.cache_clear()
    try:
        with patch.dict(KIND_OF, {kind.keyword: kind}):
            yield
    finally:
        syntaxes.cache_clear()
