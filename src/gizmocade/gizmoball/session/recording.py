"""A Gizmoball timeline, which has keyframes and can seek a little at a time."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.core.timeline import Timeline
from gizmocade.gizmoball.session.inputs import Input, line_of, read_line
from gizmocade.gizmoball.session.keyframes import Keyframe, Keyframes
from gizmocade.gizmoball.session.session import Events, Session

CHECKPOINT_TICKS = 600
MOST_CHECKPOINTS = 256
MOST_CHECKPOINT_BALLS = 150_000  # in all of them, which is some 60 MB

# Work is counted in the engine's events, of which some ten million take a second.
SLICE = 60_000  # between two checkpoints of a seek
CALL_WORK = 150  # of a tick or an input, besides its events
RESTORE_WORK = 150  # for each ball of a keyframe


class Recording(Timeline[Session, Input]):
    def __init__(
        self,
        start: Session,
        lines: Iterable[str] = (),
        length: int = 0,
        keyframes: Iterable[Keyframe] = (),
    ) -> None:
        self.lines = list(lines)
        """The log as it is stored, kept up as it grows so that saving it takes no time."""
        super().__init__(start, map(read_line, self.lines), length)
        self.keyframes = Keyframes(keyframes)
        self.effort: int | None = None
        """If set, `seek` and `advance` stop after about that many events, and `work` goes on."""
        self.goal: int | None = None
        """The tick that an unfinished seek is bound for."""
        self.reach = math.inf
        """A seek starts from an inexact keyframe only to save more ticks than this."""
        self._copies: dict[int, Session] = {}  # by tick, the oldest first
        self._end: Session | None = None  # the live game, while the position is earlier
        self._unsaved_work = 0  # since the last of the copies

    @property
    def end(self) -> Session:
        """The game where it was last played."""
        return self._end or self.session

    # Recording

    def play(self, inputs: Sequence[Input] = ()) -> Events:
        session = self.session
        if session.ticks < self.length:
            self.cut()
        if session.over:
            return session.step()
        events = session.run_tick(inputs)
        self.length = tick = session.ticks
        self._end = None
        if inputs:
            self._log[tick] = list(inputs)
            self._logged_ticks.append(tick)
            self.lines += [line_of(tick, given) for given in inputs]
        if tick % CHECKPOINT_TICKS == 0:
            self._keep_copy()
        return events

    def cut(self) -> None:
        """Forget whatever comes after the position."""
        self.length, self._end, self.goal = self.position, None, None
        while self._logged_ticks and self._logged_ticks[-1] > self.length:
            del self.lines[-len(self._log.pop(self._logged_ticks.pop())) :]
        self._copies = {tick: each for tick, each in self._copies.items() if tick < self.length}
        had_keyframes = bool(self.keyframes.frames)
        self.keyframes.cut(self.length)
        if had_keyframes and self.length and not self.session.mid_tick:
            self.keyframes.take(self.session, exact=True)  # a seek may have come here inexactly

    def mark(self) -> None:
        """Take a keyframe if one is due. A live game that calls this is quick to save."""
        if self.session.ticks >= self.keyframes.due:
            self.keyframes.take(self.session)
            self._copy_if_inexact()

    def mark_to_end(self) -> None:
        """Take an exact keyframe at the end, and play again for any that are missing before it."""
        keyframes, end = self.keyframes, self.end
        if end.ticks < self.length or end.mid_tick or keyframes.due < self.length:
            keyframes.least_gap = max(TICKS_PER_SECOND, self.length // 7200)
            again = Recording(self.start, self.lines, self.length, keyframes.frames)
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
            events, stop = simulation.events, self._next_stop(goal)
            if stop - tick > 2 and not session.mid_tick:
                session.run_until((stop - 1) / TICKS_PER_SECOND, SLICE)
            else:
                self._step(SLICE)
            work = abs(simulation.events - events)  # a keyframe starts the count again
            work += CALL_WORK * (1 + len(self._log.get(tick + 1, ())))
            spent, self._unsaved_work = spent + work, self._unsaved_work + work
            if self._unsaved_work >= SLICE and not session.mid_tick:
                self._keep_copy()

    def inputs_between(self, after: int, last: int) -> list[Input]:
        """Those of the ticks from the one after `after`, each with its time."""
        ticks = self._logged_ticks
        return [
            given._replace(time=(tick - 1) / TICKS_PER_SECOND) if given.time is None else given
            for tick in ticks[bisect_right(ticks, after) : bisect_right(ticks, last)]
            for given in self._log[tick]
        ]

    def _next_stop(self, goal: int) -> int:
        """The next tick that has input or a keyframe, or is the goal."""
        later = bisect_right(self._logged_ticks, self.position)
        return min(
            [self.keyframes.tick_after(self.position, goal), *self._logged_ticks[later : later + 1]]
        )

    def _step(self, effort: int | None) -> Events | None:
        session = self.session
        inputs = self._log.get(session.ticks + 1, ())
        if not session.work_ahead(inputs, effort):
            return None
        events = session.run_tick(inputs)
        self.keyframes.correct(session)
        self._copy_if_inexact()
        return events

    def _jump_towards(self, goal: int) -> int:
        """Go to the latest known moment up to a tick. Returns the work that this took."""
        here, end = self.session, self._end
        if end and goal == self.length:
            self.session = end
            return 0
        earlier = max((tick for tick in self._copies if tick <= goal), default=0)
        best = self._copies.get(earlier, self.start)
        if here is not end and best.ticks <= here.ticks <= goal - here.mid_tick:
            best = here
        exact, latest = (self.keyframes.before(goal, exact=each) for each in (True, False))
        is_far = latest and latest.tick - max(best.ticks, exact.tick if exact else 0) > self.reach
        frame = latest if is_far else exact
        if not frame or frame.tick <= best.ticks:
            self.session = best if best is here else best.copy()
            return 0
        frame.restore(session := self.start.copy())
        self.session = session
        self._keep_copy()
        return RESTORE_WORK * len(session.simulation.ball_ids)

    def _copy_if_inexact(self) -> None:
        """So that a step back shows what was just seen, and not another way that it could go."""
        if (frame := self.keyframes.at(self.position)) and not frame.exact:
            self._keep_copy()

    def _keep_copy(self) -> None:
        """The oldest make room. Those at keyframes last longer, as there is none to remake them."""
        self._copies[self.position], self._unsaved_work = self.session.copy(), 0
        balls = max(1, len(self.session.simulation.ball_ids))
        most = min(MOST_CHECKPOINTS, 2 + MOST_CHECKPOINT_BALLS // balls)
        if (surplus := len(self._copies) - most) > 0:
            between = [tick for tick in self._copies if not self.keyframes.at(tick)]
            for tick in [*dict.fromkeys([*between[: -(most // 2)], *self._copies])][:surplus]:
                del self._copies[tick]
