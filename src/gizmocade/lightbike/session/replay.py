"""Recorded rounds. A replay is played by the same session as live input."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from gizmocade.core.timeline import Timeline
from gizmocade.lightbike.bike import Pace
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.maps.lineup import Start
from gizmocade.lightbike.rules import Input, Round
from gizmocade.lightbike.session.session import Session

RoundTimeline = Timeline[Session, Input]

_FOR_EVER = sys.maxsize  # ticks. Bikes never stop, so every round ends sooner.


def record(
    start: Session, inputs: Iterable[tuple[int, Input]] = (), ticks: int = 0
) -> RoundTimeline:
    """A round to play on from after `ticks`. It keeps no checkpoints, which only seeking needs."""
    timeline = Timeline(start, inputs, ticks, spacing=_FOR_EVER, coast=Session.coast)
    timeline.seek(ticks)
    return timeline


@dataclass(frozen=True)
class Replay:
    map: Map
    pace: Pace
    starts: tuple[Start, ...]
    names: tuple[str, ...]  # of who rode each bike; "" for nobody in particular
    inputs: tuple[tuple[int, Input], ...]  # each with its tick

    @classmethod
    def of(cls, timeline: RoundTimeline, names: Sequence[str] = ()) -> "Replay":
        game = timeline.start.round
        names = names or [""] * len(game.bikes)
        return cls(game.map, game.pace, game.starts, tuple(names), tuple(timeline.inputs))

    def start(self) -> Round:
        return Round(self.map, self.pace, self.starts)

    def play(self, until: int | None = None) -> Round:
        """The round at its end, or after tick `until`."""
        ticks = _FOR_EVER if until is None else until
        return record(Session(self.start()), self.inputs, ticks).session.round

    def timeline(self) -> RoundTimeline:
        """The whole round, at its end, ready to seek in."""
        timeline = Timeline(Session(self.start()), self.inputs, _FOR_EVER, coast=Session.coast)
        timeline.seek(_FOR_EVER)
        return timeline
