"""Running a board with no keys, until its challenge is solved or failed."""

import math

import numpy as np

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.challenges.verdict import Verdict
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.kinds import SINK
from gizmocade.gizmoball.model.parts import Ball
from gizmocade.gizmoball.model.pinball.free_kinds import DRAIN
from gizmocade.gizmoball.model.pinball.rule_kinds import GAME
from gizmocade.gizmoball.model.terms import Hazard
from gizmocade.gizmoball.physics.simulation import Simulation

STILL_TICKS = 30  # between looks at whether anything will ever move again
EFFORT = 50_000  # events in one go, which is few enough for all their hits to be kept
FEW_TICKS = 6  # in one go of `judge`, so that all the events of the rules are kept too


class Trial:
    """A run of a challenge. Its `simulation` is only for reading, until there is a `verdict`."""

    def __init__(self, board: Board) -> None:
        self.terms = board.settings.terms
        self.simulation = Simulation(board)
        self.counts = [0] * len(self.terms.goals)
        """How often each goal's event has fired, up to the times that it is needed."""
        self.verdict: Verdict | None = None
        self._watched = self.terms.judged
        self._hits_seen = self._fired_seen = self._looked_at = 0
        self._balls = self.simulation.balls
        self._takers = {
            thing.name: thing.kind.label.lower()
            for thing in board
            if not isinstance(thing, Ball) and thing.kind in (DRAIN, SINK)
        }
        self._taken = dict.fromkeys(board.balls, "")
        self._take_events()

    def step(self, ticks: int = 1) -> Verdict | None:
        """Play so many ticks, or less of a very busy board."""
        simulation, limit = self.simulation, self.terms.seconds
        if self.verdict is None:
            until = min((simulation.ticks + ticks) / TICKS_PER_SECOND, limit)
            reached = simulation.run_until(until, effort=EFFORT)
            self._take_events()
            if self.verdict is None and reached and until == limit:
                self.verdict = Verdict(False, limit, lost=self._lost())
            elif self.verdict is None and self._has_stopped():
                self.verdict = Verdict(False, simulation.time, stopped=True, lost=self._lost())
        return self.verdict

    def _lost(self) -> tuple[tuple[str, str], ...]:
        """Of the board's own balls. One that has been served again is not lost."""
        left = set() if self.simulation.game_over else set(self.simulation.ball_names)
        return tuple((ball, by) for ball, by in self._taken.items() if by and ball not in left)

    def _take_events(self) -> None:
        """In order of time. A hazard at the very instant of the last goal still fails it."""
        simulation, events = self.simulation, []
        if simulation.hit_count > self._hits_seen:
            events += [(h.time, h.gizmo, "hit", h.ball) for h in simulation.hits]
        self._hits_seen = simulation.hit_count
        self._taken |= {
            ball: self._takers[name]
            for _, name, _, ball in events
            if name in self._takers and ball in self._taken
        }
        if simulation.has_rules and simulation.pinball.fired_count > self._fired_seen:
            games = [part.name for part in simulation.parts if part.kind is GAME]
            for time, part, event in simulation.pinball.fired(self._fired_seen):
                if event != "hit":
                    events += [(time, name, event, "") for name in ([part] if part else games)]
            self._fired_seen = simulation.pinball.fired_count
        solved_at, goals = math.inf, self.terms.goals
        for time, name, event, ball in sorted(each for each in events if each[1] in self._watched):
            if time > solved_at:
                break
            if (name, event) in self.terms.hazards:
                self.verdict = Verdict(False, time, Hazard(name, event))
                return
            for place, goal in enumerate(goals):
                if (name, event) == goal[:2] and goal.ball in (None, ball):
                    self.counts[place] = min(self.counts[place] + 1, goal.times)
            if self.counts == [goal.times for goal in goals]:
                solved_at, self.verdict = time, Verdict(True, time)

    def _has_stopped(self) -> bool:
        """The balls are where they were, and a copy that runs to the end finds nothing new."""
        simulation = self.simulation
        if simulation.ticks < self._looked_at + STILL_TICKS:
            return False
        before, self._balls, self._looked_at = self._balls, simulation.balls, simulation.ticks
        if not np.array_equal(before, self._balls):
            return False
        twin = simulation.copy()
        return (
            twin.run_until(self.terms.seconds, effort=EFFORT)
            and twin.hit_count == self._hits_seen
            and (not twin.has_rules or twin.pinball.fired_count == self._fired_seen)
        )


def judge(board: Board) -> Verdict:
    """Run a board as it stands to its verdict."""
    verdict = judge_within(board, math.inf)
    assert verdict
    return verdict


def judge_within(board: Board, effort: float) -> Verdict | None:
    """None if the verdict takes more than about so many of the engine's events."""
    trial = Trial(board)
    while trial.verdict is None and trial.simulation.events < effort:
        trial.step(FEW_TICKS)
    return trial.verdict
