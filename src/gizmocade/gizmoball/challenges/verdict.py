"""How a run of a challenge ended."""

from typing import NamedTuple

from gizmocade.gizmoball.model.terms import Hazard


class Verdict(NamedTuple):
    solved: bool
    time: float
    """Seconds into the run."""
    hazard: Hazard | None = None
    """The one that failed it, if any did."""
    stopped: bool = False
    """Whether it failed early, because nothing more would have happened."""
    lost: tuple[tuple[str, str], ...] = ()
    """Each ball that had gone by then, with the kind of thing that took it."""
