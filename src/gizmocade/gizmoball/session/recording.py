"""A Gizmoball game with its log and its keyframes, and a place in it that can be moved.

It does the job of `gizmocade.core.timeline.Timeline` for a game in which one tick may be more work
than fits in a frame, and which has to be put back on course as it is played again.
"""

import math
from collections.abc import Iterable, Sequence

from gizmocade.core.input_log import InputLog
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.session.checkpoints import Checkpoints
from gizmocade.gizmoball.session.inputs import Input, line_of, read_line
from gizmocade.gizmoball.session.keyframes import Keyframe, Keyframes
from gizmocade.gizmoball.session.session import Events, Session

CHECKPOINT_TICKS = 600
MOST_FILLED_IN = 7200  # keyframes, when a run is recorded after it was played

# Work is counted in the engine's events, of which some ten million take a second.
SLICE = 60_000  # between two checkpoints of a seek
CALL_WORK = 150  # of a tick or an input, besides its events
RESTORE_WORK = 150  # for each ball of a keyframe


class Recording:
    """A game's log and a position in it. It meets `gizmocade.core.playback.Recorded`."""

    def __init__(
        self,
        start: Session,
        lines: Iterable[str] = (),
        length: int = 0,
        keyframes: Iterable[Keyframe] = (),
    ) -> None:
        self.start = start
        """The game before anything was played. Copy it before you change it."""
        self.session = start.copy()
        """The game as it stands at `position`. A seek may replace it."""
        self.length = length
        self.lines = list(lines)
        """The log as it is stored, kept up as it grows so that saving it takes no time."""
        self.keyframes = Keyframes(keyframes)
        self.effort: int | None = None
        """If set, `seek` and `advance` stop after about that many events, and `work` goes on."""
        self.goal: int | None = None
        """The tick that an unfinished seek is bound for."""
        self.reach = math.inf
        """A seek starts from an inexact keyframe only to save more ticks than this."""
        self.checkpoints = Checkpoints(start, self.keyframes)
        self._log = InputLog(map(read_line, self.lines))
        self._end: Session | None = None  # the live game, while the position is earlier
        self._unsaved_work = 0  # since the last checkpoint

    @property
    def position(self) -> int:
        return self.session.ticks

    @property
    def inputs(self) -> list[tuple[int, Input]]:
        """The whole log, in order, each input with its tick."""
        return list(self._log)

    @property
    def end(self) -> Session:
        """The game where it was last played."""
        return self._end or self.session

    def twin(self) -> "Recording":
        """The same game at its start, to move about in while this one stays where it is."""
        return Recording(self.start, self.lines, self.length, self.keyframes.frames)

    # Recording

    def play(self, inputs: Sequence[Input] = ()) -> Events:
        """Play a tick from here, forgetting whatever had come after."""
        session = self.session
        if session.ticks < self.length:
            self.cut()
        if session.over:
            return session.step()
        events = session.run_tick(inputs)
        self.length = tick = session.ticks
        self._end = None
        if inputs:
            self._log.add(tick, inputs)
            self.lines += [line_of(tick, given) for given in inputs]
        if tick % CHECKPOINT_TICKS == 0:
            self._keep_checkpoint()
        return events

    def cut(self) -> None:
        """Forget whatever comes after the position."""
        self.length, self._end, self.goal = self.position, None, None
        del self.lines[len(self.lines) - self._log.cut(self.length) :]
        self.checkpoints.cut(self.length)
        had_keyframes = bool(self.keyframes.frames)
        self.keyframes.cut(self.length)
        if had_keyframes and self.length and not self.session.mid_tick:
            self.keyframes.take(self.session, exact=True)  # a seek may have come here inexactly

    def mark(self) -> None:
        """Take a keyframe if one is due. A live game that calls this is quick to save."""
        if self.session.ticks >= self.keyframes.due:
            self.keyframes.take(self.session)
            self.checkpoints.keep_if_inexact(self.session)

    def mark_to_end(self) -> None:
        """Take an exact keyframe at the end, and play again for any that are missing before it."""
        keyframes, end = self.keyframes, self.end
        if end.ticks < self.length or end.mid_tick or keyframes.due < self.length:
            keyframes.least_gap = max(TICKS_PER_SECOND, self.length // MOST_FILLED_IN)
            again = self.twin()
            again.reach = self.reach
            again.seek(keyframes.last_tick)
            while again.position < self.length:
                again.seek(keyframes.due)
                keyframes.take(again.session)
            end = again.session
        if self.length:
            keyframes.take(end, exact=True)

    # Moving about

    def advance(self) -> Events | None:
        """Play the next recorded tick. None if the effort went on a part of it, or on a seek."""
        if self.goal is not None:
            self.work()
            return None
        return self._step(self.effort)

    def seek(self, tick: int) -> None:
        """Go to the moment after a tick, or as near to it as the recording reaches."""
        self.goal = max(0, min(tick, self.length))
        if self.position == self.length and not self._end:
            self._end = self.session
        self.work(self._jump_towards(self.goal))

    def work(self, spent: int = 0) -> None:
        """Go on towards the `goal`."""
        goal, self.goal = self.goal or 0, None  # so that a damaged keyframe ends the seek
        session, simulation = self.session, self.session.simulation
        while (tick := session.ticks) < goal:
            if self.effort and spent >= self.effort:
                self.goal = goal
                return
            events = simulation.events
            stop = self._log.tick_after(tick, self.keyframes.tick_after(tick, goal))
            if stop - tick > 2 and not session.mid_tick:
                session.run_until((stop - 1) / TICKS_PER_SECOND, SLICE)
            else:
                self._step(SLICE)
            work = abs(simulation.events - events)  # a keyframe starts the count again
            work += CALL_WORK * (1 + len(self._log.at(tick + 1)))
            spent, self._unsaved_work = spent + work, self._unsaved_work + work
            if self._unsaved_work >= SLICE and not session.mid_tick:
                self._keep_checkpoint()

    def inputs_between(self, after: int, last: int) -> list[Input]:
        """Those of the ticks from the one after `after`, each with its time."""
        return [
            given._replace(time=(tick - 1) / TICKS_PER_SECOND) if given.time is None else given
            for tick, given in self._log.between(after, last)
        ]

    def _step(self, effort: int | None) -> Events | None:
        session = self.session
        inputs = self._log.at(session.ticks + 1)
        if not session.work_ahead(inputs, effort):
            return None
        events = session.run_tick(inputs)
        self.keyframes.correct(session)
        self.checkpoints.keep_if_inexact(self.session)
        return events

    def _jump_towards(self, goal: int) -> int:
        """Go to the latest known moment up to a tick. Returns the work that this took."""
        here, end = self.session, self._end
        if end and goal == self.length:
            self.session = end
            return 0
        best = self.checkpoints.before(goal)
        if here is not end and best.ticks <= here.ticks <= goal - here.mid_tick:
            best = here
        frame = self._keyframe_for(goal, best.ticks)
        if not frame or frame.tick <= best.ticks:
            self.session = best if best is here else best.copy()
            return 0
        frame.restore(session := self.start.copy())
        self.session = session
        self._keep_checkpoint()
        return RESTORE_WORK * len(session.simulation.ball_ids)

    def _keyframe_for(self, goal: int, known: int) -> Keyframe | None:
        """The latest exact one, unless both it and the tick `known` are out of `reach`."""
        exact, latest = self.keyframes.before(goal, exact=True), self.keyframes.before(goal)
        nearest = max(known, exact.tick if exact else 0)
        return latest if latest and latest.tick - nearest > self.reach else exact

    def _keep_checkpoint(self) -> None:
        self.checkpoints.keep(self.session)
        self._unsaved_work = 0
