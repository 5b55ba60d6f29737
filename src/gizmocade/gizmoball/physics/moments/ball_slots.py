"""Working out what each slot of the engine's table of balls holds at a `Moment`."""

from gizmocade.gizmoball.model.limits import MAX_BALLS
from gizmocade.gizmoball.model.moment import (
    Detail,
    Moment,
)
from gizmocade.gizmoball.physics.kernels.state import NONE, BallState, Event, ShapeCode
from gizmocade.gizmoball.physics.memory import Memory
from gizmocade.gizmoball.physics.moments import detail
from gizmocade.gizmoball.physics.moments.capture import Row
from gizmocade.gizmoball.physics.moments.checks import require
from gizmocade.gizmoball.physics.moments.detail import NO_EVENT
from gizmocade.gizmoball.physics.names import Names


class BallSlots:
    """The `rows` for the table of balls, and the `names` with any that were added by hand.

    The world's clock and game must have been written. Raises `MomentError`.
    """

    def __init__(self, memory: Memory, names: Names, moment: Moment, noted: Detail) -> None:
        self._memory, self._world, self._moment, self.names = memory, memory.world, moment, names
        self._holders, self._noted, self._now = moment.holders, noted, float(memory.world["now"])
        self.rows = self._slots()

    def _slots(self) -> list[Row]:
        """The values for each slot. Balls fill those that are not free, in order."""
        notes, balls = detail.ball_notes(self._world), self._moment.balls
        free = [
            notes.filled(each, {"stale_order": 0}, "a lost ball") for each in self._noted.free_slots
        ]
        count = len(balls) + len(free)
        rows = {row["slot"]: row for row in free if 0 <= row["slot"] < count <= MAX_BALLS}
        require(len(rows) == len(free), "the lost balls")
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
        require(len({row["id"] for row in rows}) == len(rows), "the balls")

    def _complete(self, row: Row, slots: list[Row]) -> None:
        """Add a slot's acceleration, and see that its values agree and refer to what exists."""
        state, event, other, support = row["state"], row["event"], row["other"], row["support"]
        gravity = float(self._world["gravity"])
        owner = f"Ball {row['name']}" if row["name"] else "a lost ball"
        ax, ay = row["pull_x"], row["pull_y"] + gravity
        row["ax"], row["ay"] = (ax, ay) if state == BallState.FLYING else (0.0, 0.0)
        if state == BallState.SLIDING and not row["level"]:
            pull = ay * row["face_y"] + ax * row["face_x"] if ax else ay * row["face_y"]
            row["ax"], row["ay"] = pull * row["face_x"], pull * row["face_y"]
        require(state >= BallState.SLIDING or row["vx"] == row["vy"] == 0, owner)
        require(support == NONE or self._has_shape(support, ShapeCode.BOX, ShapeCode.GATE), owner)
        require(
            state < BallState.SLIDING or (support == NONE) == (state == BallState.FLYING), owner
        )
        require(row["time"] <= self._now, owner)
        if self._world["has_friction"] and not self._world["in_step"]:  # every course has ended
            ended = state <= BallState.ASLEEP or (row["stale_order"] and row["time"] == self._now)
            require(ended and row["event_time"] == NO_EVENT, owner)
        if event == Event.BALL:
            exists = 0 <= other < len(slots) and slots[other]["state"] > BallState.HELD
            require(exists and other != row["slot"], owner)
        elif event == Event.SOLID:
            is_met = self._has_shape(other, ShapeCode.BOX, ShapeCode.MOUTH)
            require(is_met and other not in (support, row["absorber"]), owner)
        elif event == Event.CROSSING:
            require(self._has_shape(other, ShapeCode.LINE, ShapeCode.CIRCLE), owner)
        else:
            require(abs(other) <= 1, owner)
        require(event not in (Event.SHOT_OUT, Event.FALL_BACK) or row["absorber"] != NONE, owner)
        require(event == Event.RECHECK or state > BallState.HELD, owner)

    def _has_shape(self, index: int, first: ShapeCode, last: ShapeCode) -> bool:
        codes = self._memory["gizmos"]["shape_code"]
        return 0 <= index < len(codes) and bool(first.value <= codes[index] <= last.value)
