"""Writing a `Moment` into a run's memory. It may be a stranger's, so every value is checked."""

import math
from collections import Counter
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from gizmocade.gizmoball.model.limits import MAX_BALLS, MAX_KEY_CODE, MAX_LIVES
from gizmocade.gizmoball.model.moment import (
    MOST,
    Detail,
    Moment,
    MomentError,
    Swing,
    checked,
)
from gizmocade.gizmoball.physics.kernels import loop, starting
from gizmocade.gizmoball.physics.kernels.state import NONE, BallState
from gizmocade.gizmoball.physics.kernels.tuning import EPOCH_STEPS
from gizmocade.gizmoball.physics.memory import Memory
from gizmocade.gizmoball.physics.moments import detail
from gizmocade.gizmoball.physics.moments.ball_slots import BallSlots
from gizmocade.gizmoball.physics.moments.capture import Clock, Row
from gizmocade.gizmoball.physics.moments.checks import (
    check_balls,
    check_flag,
    check_mechanisms,
    require,
)
from gizmocade.gizmoball.physics.moments.detail import NO_EVENT
from gizmocade.gizmoball.physics.moments.rules import check_rules, restore_rules
from gizmocade.gizmoball.physics.names import Names
from gizmocade.gizmoball.physics.pinball.wiring import Wiring


class Restoration:
    """A moment, written into a new run's memory.

    Fills memory that is all zeros, or raises `MomentError`. Then it has `names` and `clock`.
    """

    def __init__(self, memory: Memory, names: Names, wiring: Wiring, moment: Moment) -> None:
        self._memory, self._world, self._moment, self.names = memory, memory.world, moment, names
        check_rules(moment, names, wiring)
        self._holders = moment.holders
        check_balls(moment, memory, names)
        check_mechanisms(moment, memory, names)
        noted = moment.detail
        if not noted or noted.fingerprint != detail.fingerprint(memory, names, moment):
            noted = Detail("")
        self._noted = noted
        self.clock = self._write_clock(int(self._world["steps_per_tick"]))
        self._now = float(self._world["now"])
        self._write_game()
        balls = BallSlots(memory, names, moment, noted)
        slots, self.names = balls.rows, balls.names
        self._write_slots(slots)
        mechanisms = self._write_mechanisms(slots)
        restore_rules(memory, names, wiring, moment, {row["name"]: row["slot"] for row in slots})
        self._resume(slots, mechanisms)

    # The first layer

    def _write_game(self) -> None:
        moment, world = self._moment, self._world
        world["score"] = checked(moment.score, -(2**63), 2**63 - 1, "the score")
        world["hit_count"] = world["first_hit"] = checked(
            moment.hit_count, 0, MOST, "the number of hits"
        )
        if moment.lives is not None:
            if not world["lives"]:
                raise MomentError("the game counts lives, but its board has no Lives line")
            world["lives"] = checked(moment.lives, 0, MAX_LIVES, "the number of lives")
            world["game_over"] = moment.lives == 0
        world["ball_lost"] = check_flag(moment.ball_lost, "a ball was just lost")
        world["nudged_left"] = check_flag(moment.nudged_left, "the last nudge went left")
        world["next_id"] = world["serve_count"] + checked(
            moment.spawned, 0, MOST, "the number of spawned balls"
        )
        for code in moment.held_keys:
            checked(code, -MAX_KEY_CODE, MAX_KEY_CODE, "the code of a key that is down")
        for name in moment.unserved:
            ball_id = self.names.ball_id(name)
            if ball_id is None or ball_id >= world["serve_count"]:
                raise MomentError(f"the board has no ball named {name!r} to serve")
            self._memory["unserved"][ball_id] = True
        world["to_serve"] = len(moment.unserved)

    # Both layers

    def _write_clock(self, steps_per_tick: int) -> Clock:
        world, noted = self._world, self._noted.run
        usual = {"steps": float(self._moment.ticks) * steps_per_tick}
        steps: float = detail.RUN.filled(noted, usual, "the clock")["steps"]
        run = detail.RUN.filled(noted, detail.usual_clock(world, steps), "the clock")
        step, length = int(steps), float(world["step_length"])
        world["step"], world["epoch"] = step, step - step % EPOCH_STEPS
        start, end = step % EPOCH_STEPS * length, (step % EPOCH_STEPS + 1) * length
        world["tick"] = step // steps_per_tick
        require(math.isclose(steps, usual["steps"], rel_tol=1e-15), "the clock")
        require(start <= run["now"] <= (end if run["in_step"] else start), "the clock")
        require(world["has_narrow_cells"] or not run["narrow"], "the clock")
        for name in ("in_step", "now", "searches", "balls_found"):
            world[name] = run[name]
        world["cell_size"] = world["narrow_cell" if run["narrow"] else "wide_cell"]
        return Clock(steps, steps_per_tick, bool(run["gave_up"]))

    def _write_slots(self, slots: list[Row]) -> None:
        memory, world = self._memory, self._world
        needed = len(slots) + len(self._moment.unserved)
        world["capacity"] = max(world["capacity"], len(slots))
        if not world["spawner_count"]:  # balls added by hand must not keep the board's own out
            world["capacity"] = max(world["capacity"], min(needed, MAX_BALLS))
        world["slots_used"], world["ball_count"] = len(slots), len(self._moment.balls)
        memory.make_room(needed)
        table = memory["balls"]
        for name in {*(table.dtype.names or ())} & {*(slots[0] if slots else ())}:
            table[name][: len(slots)] = [row[name] for row in slots]
        stale = _in_order("stale_order", slots, lambda row: row["stale_order"])
        memory["stale"][: len(stale)], world["stale_count"] = stale, len(stale)
        table["stale"][stale] = True

    def _write_mechanisms(self, slots: list[Row]) -> list[Row]:
        memory, moment, rows = self._memory, self._moment, []
        slot_of = {row["name"]: row["slot"] for row in slots if row["state"] == BallState.HELD}
        leaving = Counter(moment.shots.values())
        for index, owner in enumerate(memory["owners"].tolist()):
            name = self.names.gizmos[owner]
            swing = Swing(*moment.flippers.get(name, (0.0, False)))
            pending = moment.triggers.get(name, 0)
            profile = detail.profile_of(memory, index)
            own = detail.usual_flipper(swing, self._now, profile)
            own["waiting_order"] = int(pending > 0 and not leaving[name])
            row = detail.MECHANISM.filled(self._noted.parts.get(name, {}), own, name)
            full_spin = detail.usual_flipper(swing._replace(angle=0.5), 0.0, profile)["spin"]
            is_flipper = index < self._world["flipper_count"]
            require(row["spin"] in (0, full_spin * is_flipper) and row["since"] <= self._now, name)
            queue = [slot_of[ball] for ball in moment.queues.get(name, ())]
            if queue:
                memory["balls"]["next"][queue] = [*queue[1:], NONE]
            row |= {"raised": swing.raised, "pending": pending, "leaving": leaving[name]}
            row |= {"held": len(queue), "waiting": row["waiting_order"] > 0}
            row["first_held"], row["last_held"] = (queue[0], queue[-1]) if queue else (NONE, NONE)
            rows.append(row)
        table = memory["mechanisms"]
        for name in {*(table.dtype.names or ())} & {*(rows[0] if rows else ())}:
            table[name] = [row[name] for row in rows]
        waiting = _in_order("waiting_order", rows, lambda row: row["waiting"])
        memory["waiting"][: len(waiting)] = memory["owners"][waiting]
        self._world["waiting_count"] = len(waiting)
        return rows

    def _resume(self, slots: list[Row], mechanisms: list[Row]) -> None:
        """See that the notes lead to the places that the moment shows, and hand over."""
        memory, moment = self._memory, self._moment
        count = loop.observe(memory.handle)
        for ball, motion in zip(moment.balls, memory["seen"][:count].tolist(), strict=True):
            require(ball.name in self._holders or motion == ball[1:5], str(ball))
        for owner, angle in zip(memory["owners"], memory["seen_angles"].tolist(), strict=False):
            name = self.names.gizmos[owner]
            require(angle == moment.flippers.get(name, (0.0,))[0], name)

        leaves = [*mechanisms[: self._world["flipper_count"]], *slots]
        due = _in_order(
            "event_order",
            leaves,
            lambda row: row.get("spin") or row.get("event_time", NO_EVENT) >= 0,
        )
        times = np.array([leaves[leaf].get("event_time", 0.0) for leaf in due], float)
        in_play = _in_order("cell_order", slots, lambda row: row["state"] > BallState.HELD)
        misplaced = starting.resume(memory.handle, in_play, due, times)
        if misplaced != NONE:
            name = slots[misplaced]["name"]
            raise MomentError(
                f"Ball {name} overlaps a gizmo, a wall or another ball; move it clear"
            )


def _in_order(field: str, rows: list[Row], chosen: Callable[[Row], object]) -> NDArray[np.int64]:
    """The indices of some rows, sorted by a field and then by index."""
    indices = [index for index, row in enumerate(rows) if chosen(row)]
    return np.array(sorted(indices, key=lambda index: rows[index][field]), np.int64)
