"""Describing a run's memory as a `Moment`, without what can be rebuilt or will never be read."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gizmocade.gizmoball.model.moment import Detail, Moment, Swing
from gizmocade.gizmoball.model.parts import Ball
from gizmocade.gizmoball.physics.kernels import loop, queue
from gizmocade.gizmoball.physics.kernels.state import NONE, BallState, Event
from gizmocade.gizmoball.physics.memory import Memory
from gizmocade.gizmoball.physics.moments import detail
from gizmocade.gizmoball.physics.moments.rules import capture_rules
from gizmocade.gizmoball.physics.names import Names
from gizmocade.gizmoball.physics.pinball.wiring import Wiring

Row = dict[str, Any]

_WITH_OTHER = Event.BALL, Event.SOLID, Event.CROSSING


class Clock(NamedTuple):
    """How far a run has got."""

    steps: float
    steps_per_tick: int
    gave_up: bool
    """Whether its effort ran out, so that it has a tick to finish."""


class Capture:
    """Reads one moment out of a run's memory."""

    def __init__(self, memory: Memory, names: Names, wiring: Wiring) -> None:
        self._rules = capture_rules(memory, names, wiring)
        self._memory, self._names, self._world = memory, names, memory.world
        count = loop.observe(memory.handle)
        self._now = float(self._world["now"])
        self._table = memory["balls"][: self._world["slots_used"]]
        self._next = self._table["next"].tolist()
        self._mechanisms = _rows(memory["mechanisms"])
        self._owners = [names.gizmos[index] for index in memory["owners"].tolist()]
        self._angles = memory["seen_angles"].tolist()
        slots = memory["seen_slots"][:count]
        motions = (np.ndarray((count, 4), float, memory["seen"]) + 0.0).tolist()
        ids, origins = (self._table[field][slots].tolist() for field in ("id", "origin"))
        balls: Iterator[Ball] = map(names.ball, ids, origins, motions)
        if ramps := self._rules.ramps:
            balls = (b.with_parameters(layer="ramp") if b.name in ramps else b for b in balls)
        self._balls = dict(zip(slots.tolist(), balls, strict=True))

    @cached_property
    def _slots(self) -> list[Row]:
        return _rows(self._table)

    def moment(self, clock: Clock, held_keys: frozenset[int], with_detail: bool) -> Moment:
        world, names = self._world, self._names
        mechanisms = list(zip(self._owners, self._mechanisms, strict=True))
        absorbers = self._table["absorber"]
        shots = np.flatnonzero((absorbers != NONE) & (self._table["state"] > BallState.HELD.value))
        moment = Moment(
            ticks=clock.steps / clock.steps_per_tick,
            score=int(world["score"]),
            lives=int(world["lives"]) if world["lives"] or world["game_over"] else None,
            hit_count=int(world["hit_count"]),
            balls=tuple(self._balls.values()),
            queues={
                name: tuple(self._balls[slot].name for slot in self._chain(row["first_held"]))
                for name, row in mechanisms
                if row["held"]
            },
            shots={
                self._balls[slot].name: names.gizmos[absorbers[slot]] for slot in shots.tolist()
            },
            flippers={
                name: Swing(angle, row["raised"])
                for (name, row), angle in zip(mechanisms, self._angles, strict=False)
                if angle or row["raised"]
            },
            triggers={name: row["pending"] for name, row in mechanisms if row["pending"]},
            unserved=tuple(b.name for b in compress(names.own_balls, self._memory["unserved"])),
            ball_lost=bool(world["ball_lost"]),
            spawned=int(world["next_id"] - world["serve_count"]),
            held_keys=frozenset(map(int, held_keys)),
            nudged_left=bool(world["nudged_left"]),
            rules=self._rules,
        )
        return moment._replace(detail=self._detail(moment, clock)) if with_detail else moment

    def _detail(self, moment: Moment, clock: Clock) -> Detail:
        world, flipper_count = self._world, len(self._angles)
        run = {"steps": clock.steps, "in_step": int(world["in_step"]), "now": self._now}
        run["gave_up"] = int(clock.gave_up)
        if world["has_narrow_cells"]:
            run["narrow"] = int(world["cell_size"] != world["wide_cell"])
            run |= {name: int(world[name]) for name in ("searches", "balls_found")}
        usual = detail.usual_clock(world, clock.steps) | {
            "steps": moment.ticks * clock.steps_per_tick
        }

        times = self._memory["queue"]["time"][world["queue_length"] // 2 :].tolist()
        event_orders = self._event_orders(times)
        parts = dict(self._mechanism_notes(event_orders))
        notes, cell_orders, free = detail.ball_notes(world), self._cell_orders(), {}
        stale_orders = _orders(self._memory["stale"][: world["stale_count"]].tolist())
        for slot, row in enumerate(self._slots):
            values: Row = {"stale_order": stale_orders.get(slot, 0)}
            if (time := times[flipper_count + slot]) < math.inf:
                order = event_orders.get(flipper_count + slot, 0)
                values |= {"event_time": time, "event_order": order, **self._event(row)}
            if (ball := self._balls.get(slot)) is None:
                free[slot] = notes.unusual({"slot": slot, **values}, {"stale_order": 0})
                continue
            if self._names.ball_id(ball.name) != row["id"]:
                values["id"] = row["id"]
            if not (held := row["state"] == BallState.HELD):
                values |= self._in_play(row, ball.x, ball.y)
                values["cell_order"] = cell_orders.get(slot, 0)
            parts[ball.name] = notes.unusual(values, detail.usual_ball(ball, held, self._now))
        return Detail(
            detail.fingerprint(self._memory, self._names, moment),
            detail.RUN.unusual(run, usual),
            {name: noted for name, noted in parts.items() if noted},
            tuple(free[slot] for slot in self._chain(int(world["first_free"]))),
        )

    def _mechanism_notes(self, event_orders: dict[int, int]) -> Iterator[tuple[str, Row]]:
        waiting = self._memory["waiting"][: self._world["waiting_count"]]
        waiting_orders = _orders(self._memory["gizmos"]["mechanism"][waiting].tolist())
        for index, row in enumerate(self._mechanisms):
            values: Row = {"waiting_order": waiting_orders.get(index, 0)}
            if index < len(self._angles):
                swing = Swing(self._angles[index], row["raised"])
                own = detail.usual_flipper(swing, self._now, detail.profile_of(self._memory, index))
                fields = ("spin", "angle", "since") if row["spin"] else ("spin",)
                values |= {name: row[name] for name in fields}
                values["event_order"] = event_orders.get(index, 0)
            else:
                own = {"waiting_order": int(row["pending"] and not row["leaving"])}
            yield self._owners[index], detail.MECHANISM.unusual(values, own)

    def _in_play(self, row: Row, x: float, y: float) -> Row:
        """The fields of a ball in play that the engine may read before it writes them again."""
        fields = ["state", "support", "touched", "touched_before", "rattles", "drag_span"]
        for needed, more in (
            (row["state"] >= BallState.SLIDING, ("x", "y", "vx", "vy", "time")),
            (row["support"] != NONE, ("face_x", "face_y")),
            (row["touched"] != NONE, ("airtime",)),
            (row["touched_before"] != NONE, ("airtime_before",)),
            (row["watched"], ("watched_x", "watched_y", "still_for")),
            (
                self._world["has_crossings"],
                ("checked_x", "checked_y", "crossed", "pull_x", "pull_y", "refusals"),
            ),
            (not self._world["has_friction"], ("energy_owed", "jam_x", "jam_y")),
        ):
            fields += more if needed else ()
        size = float(self._world["cell_size"])
        return {name: row[name] for name in fields} | {
            "watched": int(row["watched"]),
            "level": int(
                row["state"] == BallState.SLIDING and str(row["ax"]) == str(row["ay"]) == "0.0"
            ),
            "column": row["column"] - int((x + 0.5) / size) - 1,
            "row": row["row"] - int((y + 0.5) / size) - 1,
        }

    def _event(self, row: Row) -> Row:
        """What a ball's queued event is. One that has been made void is a mere recheck."""
        event = Event(row["event"])
        if row["stale"] or row["state"] <= BallState.HELD or event is Event.RECHECK:
            return {}
        if event is Event.NEW_CELL:
            return {name: row[name] for name in ("event", "other", "other_course")}
        if event is Event.BALL and self._slots[row["other"]]["course"] != row["other_course"]:
            return {}
        return {"event": row["event"], "other": row["other"] * (event in _WITH_OTHER)}

    def _event_orders(self, times: list[float]) -> dict[int, int]:
        """For leaves with equal times, an order of scheduling that gives each tie its winner."""
        counts = Counter(time for time in times if time < math.inf)
        if len(counts) == counts.total():
            return {}
        nodes = self._memory["queue"].tolist()

        def losers_first(node: int) -> list[int]:
            time, leaf = nodes[node]
            if time == math.inf or node >= len(times):
                return [leaf] if counts[time] > 1 else []
            winner = 2 * node + (nodes[2 * node] != (time, leaf))
            return losers_first(winner ^ 1) + losers_first(winner)

        return _orders(losers_first(queue.ROOT))

    def _cell_orders(self) -> dict[int, int]:
        """The order in which balls came into their cells, where that is not by their slots."""
        orders: dict[int, int] = {}
        for slot, row in enumerate(self._slots):
            if row["state"] > BallState.HELD and row["previous"] == NONE:
                oldest_first = self._chain(slot)[::-1]
                if oldest_first != sorted(oldest_first):
                    orders |= {each: place for place, each in enumerate(oldest_first)}
        return orders

    def _chain(self, slot: int) -> list[int]:
        slots = []
        while slot != NONE:
            slots.append(slot)
            slot = self._next[slot]
        return slots


def _rows(table: NDArray[Any]) -> list[Row]:
    fields = table.dtype.names or ()
    return [dict(zip(fields, row, strict=True)) for row in table.tolist()]


def _orders(numbers: list[int]) -> dict[int, int]:
    """A place from 1 for each number of a list: the same for all, if they are in rising order."""
    if numbers == sorted(numbers):
        return dict.fromkeys(numbers, 1)
    return {number: place for place, number in enumerate(numbers, 1)}
