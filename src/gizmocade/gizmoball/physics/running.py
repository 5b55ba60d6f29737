"""Advancing a run in time. `Simulation` adds its start, its input and its moments."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.physics.kernels import loop, sampling
from gizmocade.gizmoball.physics.kernels.state import MAX_HITS
from gizmocade.gizmoball.physics.readings import Hit, Readings
from gizmocade.gizmoball.physics.trajectory import SAMPLE, sample_offsets, with_room

_BURST = MAX_HITS
"""Events in one call of the engine: few enough for Ctrl+C to work, and for their hits to fit."""
AT_ONCE = 2**20
"""The work that an input may take. What is left of a vast chain is done before anything else is."""


class Running(Readings):
    """A run that can be advanced by ticks or by seconds, with or without a limit on the work."""

    events: int
    """How much work the engine has done, in the units of `effort`."""
    hardest_knock: float
    """The fastest impact of a ball on another in the latest `step` or `run`, in L/s."""
    _gave_up: bool  # whether the effort ran out, so that there is a tick to finish
    _busy: bool  # whether the rules have work left at this instant

    def step(self, ticks: int = 1, *, effort: int | None = None) -> bool:
        """Advance by ticks of 1/60 s. See `run`. A tick that was given up counts as the first."""
        start = self._steps
        if self._gave_up and ticks >= 1:
            start -= start % self._steps_per_tick
        return self._run_to(start + _length(ticks) * self._steps_per_tick, effort)

    def run(self, seconds: float, *, effort: int | None = None) -> bool:
        """Advance by any length of time.

        With an `effort`, give up after about that many events (some ten million take a second) and
        return False. Time has then advanced by less, and the run can go on from there unharmed.
        """
        return self._run_to(self._steps_after(seconds, self._steps), effort)

    def run_until(self, time: float, *, effort: int | None = None) -> bool:
        """Advance to a time since the start, unless it has passed. See `run`.

        Lengths that `run` adds up are rounded, and a busy board magnifies the last bit of a key's
        time. This always stops at the very same instant.
        """
        return self._run_to(max(self._step_at(time), self._steps), effort)

    def _step_at(self, time: float) -> float:
        if self._origin and _length(time):  # as it would be typed for the unbroken run
            time = round(time + self._origin / (TICKS_PER_SECOND * self._steps_per_tick), 12)
        return self._steps_after(time, 0.0)

    def stream(self, seconds: float) -> Iterator[Hit]:
        """Advance while yielding every hit, however many there are."""
        until, done = self._steps_after(seconds, self._steps), False
        while not done:
            done = self._run_to(max(until, self._steps), _BURST)
            yield from self.hits

    def trajectory(self, seconds: float, every: float = 1 / TICKS_PER_SECOND) -> NDArray[np.void]:
        """Advance, and return the `samples` of now and of each `every` from now, in one array."""
        memory, end = self._memory, self._steps_after(seconds, self._steps)
        offsets = sample_offsets(seconds, every, len(self.ball_ids))
        stops = self._steps + offsets * TICKS_PER_SECOND * self._steps_per_tick
        stops = np.where(abs(stops - stops.round()) < 1e-7, stops.round(), stops)
        stops, times = stops.clip(self._steps, end), (self.time + offsets).round(12)
        rows, noted, filled = np.empty(0, SAMPLE), 0, 0
        while noted < len(stops):
            self._run_to(float(stops[noted]), None)  # which sees to all that stops the kernel short
            rows = with_room(rows, filled, int(memory.world["ball_count"]), len(stops) - noted)
            more, written, spent = sampling.sample(
                memory.handle, stops[noted:], times[noted:], rows[filled:], AT_ONCE
            )
            noted, filled, self.events = noted + more, filled + written, self.events + spent
            self.hit_count = int(memory.world["hit_count"])
            if memory.world["needs_room"]:
                memory.make_room()
        self._run_to(end, None)
        return rows[:filled]

    def _steps_after(self, seconds: float, start: float) -> float:
        steps = start + _length(seconds) * TICKS_PER_SECOND * self._steps_per_tick
        return float(round(steps)) if abs(steps - round(steps)) < 1e-7 else steps

    def _run_to(self, until: float, effort: int | None) -> bool:
        first_hit, self.hardest_knock = self.hit_count, 0.0
        unfinished = self._gave_up and until == self._steps
        while True:
            burst = _BURST if effort is None else int(min(effort, _BURST))
            reached, spent, self.hit_count, knock, needs_room, self._busy = loop.advance(
                self._memory.handle, until, burst, first_hit
            )
            self._steps = max(self._steps, reached) if self._busy else reached
            self.events += spent
            if knock > self.hardest_knock:
                self.hardest_knock = knock
            if needs_room:
                self._memory.make_room()
            done = self._steps == until and not self._busy
            if done or (effort is not None and (effort := effort - spent) < 1):
                self._gave_up = unfinished or not done
                return done

    def finish_instant(self, effort: int | None = None) -> bool:
        """Run out the chains that an `effort` has cut short, in no time. See `run`."""
        memory = self._memory
        while self._busy and (effort is None or effort > 0):
            burst = _BURST if effort is None else int(min(effort, _BURST))
            _, spent, _, _, needs_room, self._busy = loop.advance(
                memory.handle, 0.0, burst, int(memory.world["first_hit"])
            )
            self.events, effort = self.events + spent, effort and effort - spent
            if needs_room:
                memory.make_room()
            if not self._busy and self._steps < memory.world["step"]:  # that was the tick's end
                self._steps, self._gave_up = float(memory.world["step"]), False
        return not self._busy


def _length(time: float) -> float:
    if not 0 <= time < 1e12:
        raise GizmocadeError(f"cannot run for a time of {time}; give a number from 0 up")
    return float(time)
