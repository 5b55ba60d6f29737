"""Copies of a session, held in memory so that a seek need not play far."""

from gizmocade.gizmoball.session.keyframes import Keyframes
from gizmocade.gizmoball.session.session import Session

MOST_CHECKPOINTS = 256
MOST_BALLS = 150_000  # in all of them, which is some 60 MB


class Checkpoints:
    """Copies of a session at some of its ticks.

    The oldest make room. Those at keyframes last longer, as there is none to remake them.
    """

    def __init__(self, start: Session, keyframes: Keyframes) -> None:
        self._start, self._keyframes = start, keyframes
        self._copies: dict[int, Session] = {}  # by tick, the oldest first

    def before(self, tick: int) -> Session:
        """The latest at or before a tick, or else the start. Copy it before you change it."""
        latest = max((each for each in self._copies if each <= tick), default=0)
        return self._copies.get(latest, self._start)

    def keep(self, session: Session) -> None:
        self._copies[session.ticks] = session.copy()
        balls = max(1, len(session.simulation.ball_ids))
        most = min(MOST_CHECKPOINTS, 2 + MOST_BALLS // balls)
        if (surplus := len(self._copies) - most) > 0:
            between = [tick for tick in self._copies if not self._keyframes.at(tick)]
            least_needed_first = dict.fromkeys([*between[: -(most // 2)], *self._copies])
            for tick in list(least_needed_first)[:surplus]:
                del self._copies[tick]

    def keep_if_inexact(self, session: Session) -> None:
        """So that a step back shows what was just seen, and not another way that it could go."""
        if (frame := self._keyframes.at(session.ticks)) and not frame.exact:
            self.keep(session)

    def cut(self, tick: int) -> None:
        """Forget those from a tick on."""
        self._copies = {each: copy for each, copy in self._copies.items() if each < tick}
