"""Keeping tracks and a log in step with a recording, however it is played and moved about in."""

from typing import TYPE_CHECKING

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.instruments.event_log import EventLog
from gizmocade.gizmoball.instruments.tracks import Tracks
from gizmocade.gizmoball.session.recording import Recording

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.session import Events

LOOK_BACK = 15 * TICKS_PER_SECOND  # that are played again to fill a gap
MOST_WORK = 600_000  # events for that. On a heavier board the gap stays.
BALL_WORK = 1  # events that it costs to read a ball


class Observer:
    def __init__(self, timeline: Recording) -> None:
        self.timeline = timeline
        self.tracks, self.log = Tracks(timeline.start.board), EventLog(timeline.start.board)
        self._first = self._last = -1  # the ticks that it has seen with no gap

    def played(self, events: "Events") -> None:
        """The timeline has gone on by a tick."""
        if self.timeline.position == self._last + 1 and self._last >= 0:
            self._note(self.timeline, events)
        else:
            self.moved()

    def choose(self, ball: int) -> None:
        """Follow a ball, and look up its recent past if it was not being followed."""
        self.tracks.chosen = ball
        if ball not in self.tracks:
            self._cut(-1)
            self.moved()

    def moved(self) -> bool:
        """The timeline may stand anywhere. Returns whether that is somewhere new."""
        tick = self.timeline.position
        if tick == self._last or self.timeline.goal is not None:
            return False
        if 0 <= self._first <= tick < self._last:
            self._cut(tick)
            return True
        if self._last < 0 or not tick - LOOK_BACK <= self._last < tick:
            self._cut(-1)
        if not self._play_again(max(self._last, tick - LOOK_BACK, 0), tick):
            self._cut(-1)
            self._begin(self.timeline)
        return True

    def _play_again(self, first: int, last: int) -> bool:
        if first == last:
            return False
        again = self.timeline.twin()
        again.effort, again.reach = MOST_WORK // 2, 0
        again.seek(first)
        if self._last < 0:
            self._begin(again)
        work, simulation = 0, again.session.simulation
        while again.position < last:
            before = simulation.events
            if again.goal is not None or work > MOST_WORK or (events := again.advance()) is None:
                return False
            self._note(again, events)
            work += max(0, simulation.events - before) + BALL_WORK * len(simulation.ball_ids)
        return True

    def _begin(self, timeline: Recording) -> None:
        simulation = timeline.session.simulation
        self._first = self._last = timeline.position
        self.tracks.record(simulation, simulation.hit_array[:0])

    def _note(self, timeline: Recording, events: "Events") -> None:
        simulation, self._last = timeline.session.simulation, timeline.position
        self.tracks.record(simulation, events.hits)
        self.log.record(simulation, timeline.inputs_between(self._last - 1, self._last), events)

    def _cut(self, tick: int) -> None:
        self._last = tick
        self.tracks.cut(tick / TICKS_PER_SECOND)
        self.log.cut(tick / TICKS_PER_SECOND)
