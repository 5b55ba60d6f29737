"""Writing a `Moment` into a run's memory. It may be a stranger's, so every value is checked."""

import math
from collections import Counter
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from gizmocade.gizmoball.model.limits import MAX_BALLS, MAX_KEY_CODE, MAX_LIVES
from gizmocade.gizmoball.model.moment import (
    FASTEST,
    MOST,
    MOST_TICKS,
    Detail,
    Moment,
    MomentError,
    Swing,
    checked,
)
from gizmocade.gizmoball.model.parameters import MASS
from gizmocade.gizmoball.model.parts import Ball
from gizmocade.gizmoball.physics.kernels import loop, starting
from gizmocade.gizmoball.physics.kernels.state import NONE, BallState, Behaviour, Event, ShapeCode
from gizmocade.gizmoball.physics.kernels.tuning import EPOCH_STEPS
from gizmocade.gizmoball.physics.memory import Memory
from gizmocade.gizmoball.physics.moments import detail
from gizmocade.gizmoball.physics.moments.capture import Clock, Row
from gizmocade.gizmoball.physics.moments.detail import NO_EVENT
from gizmocade.gizmoball.physics.moments.rules import check_rules, restore_rules
from gizmocade.gizmoball.physics.names import Names
from gizmocade.gizmoball.physics.pinball.wiring import Wiring


class Restoration:
    """Fills memory that is all zeros, or raises `MomentError`. Then it has `names` and `clock`."""

    def __init__(self, memory: Memory, names: Names, wiring: Wiring, moment: Moment) -> None:
        self._memory, self._world, self._moment, self.names = memory, memory.world, moment, names
        check_rules(moment, names, wiring)
        self._holders = moment.holders
        self._check_balls()
        self._check_mechanisms()
        noted = moment.detail
        if not noted or noted.fingerprint != detail.fingerprint(memory, names, moment):
            noted = Detail("")
        self._noted = noted
        self.clock = self._write_clock(int(self._world["steps_per_tick"]))
        self._now = float(self._world["now"])
        self._write_game()
        slots = self._slots()
        self._write_slots(slots)
        mechanisms = self._write_mechanisms(slots)
        restore_rules(memory, names, wiring, moment, {row["name"]: row["slot"] for row in slots})
        self._resume(slots, mechanisms)

    # The first layer

    def _gizmo(self, name: str, *behaviours: Behaviour) -> int:
        index = self.names.gizmo_indices.get(name, NONE)
        if index == NONE or self._memory["gizmos"]["behaviour"][index] not in behaviours:
            sort = " or ".join(behaviour.name.lower() for behaviour in behaviours)
            raise MomentError(f"the board has no {sort} named {name!r}")
        return index

    def _check_balls(self) -> None:
        moment, world = self._moment, self._world
        checked(moment.ticks, 0.0, MOST_TICKS, "the number of ticks")
        checked(len(moment.balls), 0, MAX_BALLS, "the number of balls")
        limits = (
            (0.0, float(world["width"])),
            (0.0, float(world["height"])),
            *[(-FASTEST, FASTEST)] * 2,
        )
        for ball in moment.balls:
            if ball.name in self.names.gizmo_indices:
                raise MomentError(f"{ball} has the name of a gizmo")
            for field, value, (low, high) in zip(Ball._fields[1:], ball[1:], limits, strict=False):
                checked(value, low, high, f"{field} of {ball}")
            if len(ball) > len(Ball._fields):
                checked(ball.own_parameters.get("mass", 1), *MASS.limits, f"the mass of {ball}")
        present = [ball.name for ball in moment.balls]
        absorbed = [*(name for queue in moment.queues.values() for name in queue), *moment.shots]
        absorbed += (name for name, _ in moment.rules.saucer_balls())
        for listed in ([*present, *moment.unserved], absorbed):
            for name, count in Counter(listed).most_common(1):
                if count > 1:
                    raise MomentError(f"the ball {name!r} is in two places at once")
        for name in sorted({*absorbed} - {*present}):
            raise MomentError(f"an absorber or a saucer has a ball, {name!r}, that is not there")

    def _check_mechanisms(self) -> None:
        moment = self._moment
        for name in {*moment.queues, *moment.shots.values()}:
            self._gizmo(name, Behaviour.ABSORBER)
        for name, (angle, raised) in moment.flippers.items():
            flipper = self._memory["gizmos"][self._gizmo(name, Behaviour.FLIPPER)]
            swing = float(self._memory["profiles"]["swing"][flipper["profile"]])
            checked(angle, 0.0, swing, f"the angle of {name}")
            checked(raised, 0, 1, f"whether {name} is raised")
        for name, count in moment.triggers.items():
            index = self._gizmo(name, Behaviour.ABSORBER, Behaviour.SPAWNER)
            spawns = self._memory["gizmos"]["behaviour"][index] == Behaviour.SPAWNER
            most = MOST if spawns else len(moment.queues.get(name, ()))
            checked(count, 0, most, f"the waiting triggers of {name}")

    def _write_game(self) -> None:
        moment, world = self._moment, self._world
        world["score"] = checked(moment.score, -(2**63), 2**63 - 1, "the score")
        world["hit_count"] = world["first_hit"] = checked(moment.hit_count, 0, MOST, "the hits")
        if moment.lives is not None:
            if not world["lives"]:
                raise MomentError("the moment counts lives, but the board has no Lives")
            world["lives"] = checked(moment.lives, 0, MAX_LIVES, "the number of lives")
            world["game_over"] = moment.lives == 0
        world["ball_lost"] = checked(moment.ball_lost, 0, 1, "whether a ball was lost")
        world["nudged_left"] = checked(moment.nudged_left, 0, 1, "the side of the nudge")
        world["next_id"] = world["serve_count"] + checked(
            moment.spawned, 0, MOST, "the spawned balls"
        )
        for code in moment.held_keys:
            checked(code, -MAX_KEY_CODE, MAX_KEY_CODE, "a held key")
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
        steps: float = detail.RUN.filled(noted, usual, "the run")["steps"]
        run = detail.RUN.filled(noted, detail.usual_clock(world, steps), "the run")
        step, length = int(steps), float(world["step_length"])
        world["step"], world["epoch"] = step, step - step % EPOCH_STEPS
        start, end = step % EPOCH_STEPS * length, (step % EPOCH_STEPS + 1) * length
        world["tick"] = step // steps_per_tick
        _require(math.isclose(steps, usual["steps"], rel_tol=1e-15), "the run")
        _require(start <= run["now"] <= (end if run["in_step"] else start), "the run")
        _require(world["has_narrow_cells"] or not run["narrow"], "the run")
        for name in ("in_step", "now", "searches", "balls_found"):
            world[name] = run[name]
        world["cell_size"] = world["narrow_cell" if run["narrow"] else "wide_cell"]
        return Clock(steps, steps_per_tick, bool(run["gave_up"]))

    def _slots(self) -> list[Row]:
        """The values for each slot. Balls fill those that are not free, in order."""
        notes, balls = detail.ball_notes(self._world), self._moment.balls
        free = [notes.filled(each, {"stale_order": 0}, "a slot") for each in self._noted.free_slots]
        count = len(balls) + len(free)
        rows = {row["slot"]: row for row in free if 0 <= row["slot"] < count <= MAX_BALLS}
        _require(len(rows) == len(free), "the free slots")
        self._world["first_free"] = NONE
        for row in reversed(free):
            row |= {
                "name": "",
                "state": BallState.GONE.value,
                "absorber": NONE,
                "origin": NONE,
                "mass": 1.0,
            }
            row["next"], self._world["first_free"] = int(self._world["first_free"]), row["slot"]
        for slot, ball in zip(
            [slot for slot in range(count) if slot not in rows], balls, strict=True
        ):
            holder = self._holders.get(ball.name)
            own = detail.usual_ball(ball, holder is not None, self._now)
            row = rows[slot] = notes.filled(self._noted.parts.get(ball.name, {}), own, str(ball))
            absorber = holder or self._moment.shots.get(ball.name)
            row["absorber"] = self.names.gizmo_indices[absorber] if absorber else NONE
            row |= {"name": ball.name, "slot": slot, "next": NONE}
            if holder:
                row["x"], row["y"] = self._held_place(row["absorber"])
                row |= {"vx": 0.0, "vy": 0.0}
                row["state"] = BallState.HELD.value
        slots = [rows[slot] for slot in range(count)]
        self._identify([row for row in slots if row["state"] != BallState.GONE])
        for row in slots:
            self._complete(row, slots)
        return slots

    def _held_place(self, index: int) -> tuple[float, float]:
        if index >= self._world["first_part"]:
            saucer = self._memory["parts"][index - self._world["first_part"]]
            return saucer["x"], saucer["y"]
        box, radius = self._memory["gizmos"][index], self._world["radius"]
        return box["x2"] - radius, box["y2"] - radius

    def _identify(self, rows: list[Row]) -> None:
        """Give each ball its id. One that was added by hand counts as the latest to be spawned."""
        world, added = self._world, {}
        named = [self.names.ball_id(row["name"]) for row in rows]
        world["next_id"] = max(
            [world["next_id"], *(each + 1 for each in named if each is not None)]
        )
        for row, ball_id, ball in zip(rows, named, self._moment.balls, strict=True):
            if ball_id is not None:
                row["id"] = ball_id
                continue
            if not world["serve_count"] <= row["id"] < world["next_id"]:
                row["id"] = int(world["next_id"])
                world["next_id"] += 1
            added[row["id"]] = ball
        self.names = self.names.with_added(added)
        for row in rows:
            origin = self.names.ball_id(self._moment.rules.copies.get(row["name"], row["name"]))
            row["origin"] = NONE if origin is None or origin >= world["serve_count"] else origin
            row["mass"] = self.names.ball(row["id"], row["origin"], [0.0] * 4).mass
        _require(len({row["id"] for row in rows}) == len(rows), "the balls")

    def _complete(self, row: Row, slots: list[Row]) -> None:
        """Add a slot's acceleration, and see that its values agree and refer to what exists."""
        state, event, other, support = row["state"], row["event"], row["other"], row["support"]
        gravity, owner = float(self._world["gravity"]), f"Ball {row['name']}"
        ax, ay = row["pull_x"], row["pull_y"] + gravity
        row["ax"], row["ay"] = (ax, ay) if state == BallState.FLYING else (0.0, 0.0)
        if state == BallState.SLIDING and not row["level"]:
            pull = ay * row["face_y"] + ax * row["face_x"] if ax else ay * row["face_y"]
            row["ax"], row["ay"] = pull * row["face_x"], pull * row["face_y"]
        _require(state >= BallState.SLIDING or row["vx"] == row["vy"] == 0, owner)
        _require(support == NONE or self._has_shape(support, ShapeCode.BOX, ShapeCode.GATE), owner)
        _require(
            state < BallState.SLIDING or (support == NONE) == (state == BallState.FLYING), owner
        )
        _require(row["time"] <= self._now, owner)
        if self._world["has_friction"] and not self._world["in_step"]:  # every course has ended
            ended = state <= BallState.ASLEEP or (row["stale_order"] and row["time"] == self._now)
            _require(ended and row["event_time"] == NO_EVENT, owner)
        if event == Event.BALL:
            exists = 0 <= other < len(slots) and slots[other]["state"] > BallState.HELD
            _require(exists and other != row["slot"], owner)
        elif event == Event.SOLID:
            is_met = self._has_shape(other, ShapeCode.BOX, ShapeCode.MOUTH)
            _require(is_met and other not in (support, row["absorber"]), owner)
        elif event == Event.CROSSING:
            _require(self._has_shape(other, ShapeCode.LINE, ShapeCode.CIRCLE), owner)
        else:
            _require(abs(other) <= 1, owner)
        _require(event not in (Event.SHOT_OUT, Event.FALL_BACK) or row["absorber"] != NONE, owner)
        _require(event == Event.RECHECK or state > BallState.HELD, owner)

    def _has_shape(self, index: int, first: ShapeCode, last: ShapeCode) -> bool:
        codes = self._memory["gizmos"]["shape_code"]
        return 0 <= index < len(codes) and bool(first.value <= codes[index] <= last.value)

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
            _require(row["spin"] in (0, full_spin * is_flipper) and row["since"] <= self._now, name)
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
            _require(ball.name in self._holders or motion == ball[1:5], str(ball))
        for owner, angle in zip(memory["owners"], memory["seen_angles"].tolist(), strict=False):
            name = self.names.gizmos[owner]
            _require(angle == moment.flippers.get(name, (0.0,))[0], name)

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


def _require(condition: object, owner: str) -> None:
    if not condition:
        raise MomentError(f"the detail of {owner} is impossible; remove the detail to play on")
