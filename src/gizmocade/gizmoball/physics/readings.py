"""All that can be read of a run. `Running` and `Simulation` add the ways to drive it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Settings
from gizmocade.gizmoball.physics.kernels import loop, sampling
from gizmocade.gizmoball.physics.kernels.state import MAX_HITS, TABLE, WALLS, BallState
from gizmocade.gizmoball.physics.memory import Memory
from gizmocade.gizmoball.physics.names import Names
from gizmocade.gizmoball.physics.pinball.view import Pinball
from gizmocade.gizmoball.physics.pinball.wiring import Wiring
from gizmocade.gizmoball.physics.trajectory import SAMPLE


class Hit(NamedTuple):
    """A ball's arrival at a gizmo or at the outer walls."""

    time: float
    gizmo: str
    ball: str
    speed: float
    """Towards the surface, in L/s."""
    x: float
    """The ball's centre."""
    y: float


class Readings:
    """The game, the balls, the flippers and the hits, as they are now."""

    settings: Settings
    gizmos: list[Gizmo]
    gizmo_names: list[str]
    """The names that the `gizmo` column of `hit_array`, and `lit`, go by."""
    hit_count: int
    """How many hits there have been since the start."""

    _memory: Memory
    _names: Names
    _wiring: Wiring
    _steps: float
    _steps_per_tick: int
    _origin: float  # the step that `time` counts from

    # The game

    @property
    def time(self) -> float:
        """Seconds since the start."""
        return (self._steps - self._origin) / (TICKS_PER_SECOND * self._steps_per_tick)

    @property
    def ticks(self) -> int:
        """How many whole ticks have been played."""
        return int(self._steps // self._steps_per_tick - self._origin // self._steps_per_tick)

    @property
    def score(self) -> int:
        return int(self._memory.world["score"])

    @property
    def lives(self) -> int | None:
        """How many are left, counting the one in play. None on a board without `Lives`."""
        return None if self.settings.lives is None else int(self._memory.world["lives"])

    @property
    def ball_number(self) -> int:
        """Which of a player's balls this is, from 1, counting extra ones that were won."""
        lost = (self.settings.lives or 0) - (self.lives or 0)
        return max(self.pinball.turn, lost + 1)  # only a board with parts counts its turns

    @property
    def game_over(self) -> bool:
        return bool(self._memory.world["game_over"])

    @property
    def pinball(self) -> Pinball:
        """The state of the parts and the turn, with the latest events and messages."""
        return Pinball(self._memory, self._wiring, self._origin_time)

    # Balls and flippers

    @property
    def balls(self) -> NDArray[np.float64]:
        """A new array with a row of x, y, vx and vy for each ball, held ones included."""
        count = loop.read(self._memory.handle)
        return np.ndarray((count, 4), float, self._memory["seen"]).copy()

    @property
    def samples(self) -> NDArray[np.void]:
        """`balls` as records that also have the time, each ball's id and its energies."""
        x, y, vx, vy = self.balls.T
        balls, settings = self._memory["balls"], self.settings
        slots = self._memory["seen_slots"][: len(x)]
        rows, mass = np.empty(len(slots), SAMPLE), balls["mass"][slots]
        rows["time"], rows["ball"] = round(self.time, 12), balls["id"][slots]
        rows["x"], rows["y"], rows["vx"], rows["vy"] = x, y, vx, vy
        rows["kinetic"], rows["potential"] = sampling.energies(
            mass, settings.height - y, vx, vy, settings.gravity
        )
        return rows

    @property
    def ball_ids(self) -> NDArray[np.int64]:
        """A lasting number for each row of `balls`: the board's own from 0, then spawned ones."""
        return np.asarray(self._memory["balls"]["id"][self._slots()])

    @property
    def ball_names(self) -> list[str]:
        """The name for each row of `balls`."""
        return list(map(self.name_of, self.ball_ids.tolist()))

    @property
    def held_by(self) -> list[str | None]:
        """The name of the absorber or saucer that holds each row of `balls`, or None."""
        table, slots, held = self._memory["balls"], self._slots(), BallState.HELD.value
        pairs = zip(table["absorber"][slots].tolist(), table["state"][slots].tolist(), strict=True)
        return [self.gizmo_names[index] if state == held else None for index, state in pairs]

    @property
    def locked(self) -> NDArray[np.bool_]:
        """Whether each row of `balls` waits out of sight in a saucer, locked or just released."""
        balls, slots = self._memory["balls"], self._slots()
        numbers = balls["absorber"][slots] - self._wiring.first_part
        hidden: NDArray[np.bool_] = (balls["state"][slots] == BallState.HELD.value) & (numbers >= 0)
        saucers = self._memory["part_states"][numbers[hidden]]
        hidden[hidden] = ~saucers["holding"] | (saucers["caught"] != slots[hidden])
        return hidden

    @property
    def on_ramp(self) -> NDArray[np.bool_]:
        """Whether each row of `balls` is up on a ramp."""
        return np.asarray(self._layers() != TABLE)

    @property
    def ramps(self) -> list[str | None]:
        """The name of the ramp that each row of `balls` is up on, or None."""
        return [None if at == TABLE else self.gizmo_names[at] for at in self._layers().tolist()]

    def _layers(self) -> NDArray[np.int32]:
        balls, slots = self._memory["balls"], self._slots()
        return np.where(balls["state"][slots] == BallState.HELD.value, TABLE, balls["layer"][slots])

    @property
    def ball_origins(self) -> NDArray[np.int64]:
        """The id of the board's ball that each row of `balls` is, or copies. -1 if spawned."""
        return np.asarray(self._memory["balls"]["origin"][self._slots()])

    def ball(self, name: str) -> Ball:
        """One ball as it is now."""
        names = self.ball_names
        if name not in names:
            raise GizmocadeError(f"no ball named {name!r} is on the board now")
        row = names.index(name)
        ball_id, origin = int(self.ball_ids[row]), int(self.ball_origins[row])
        ball = self._names.ball(ball_id, origin, self.balls[row].tolist())
        return ball.with_parameters(layer="ramp") if self.ramps[row] else ball

    def name_of(self, ball_id: int) -> str:
        return self._names.ball_name(ball_id)

    @property
    def flipper_names(self) -> list[str]:
        indices = self._memory["owners"][: self._memory.world["flipper_count"]]
        return [self.gizmo_names[index] for index in indices.tolist()]

    @property
    def flipper_angles(self) -> NDArray[np.float64]:
        """Degrees from rest towards raised, in the order of `flipper_names`."""
        loop.observe(self._memory.handle)
        return self._memory["seen_angles"].copy()

    @property
    def flippers(self) -> dict[str, float]:
        """Each flipper's angle, by its name."""
        return dict(zip(self.flipper_names, self.flipper_angles.tolist(), strict=True))

    def _slots(self) -> NDArray[np.int32]:
        return self._memory["seen_slots"][: loop.observe(self._memory.handle)]

    # Hits

    @property
    def hit_array(self) -> NDArray[np.void]:
        """`hits` as a record array, in which `gizmo` indexes `gizmo_names` and `ball` is an id."""
        end = self.hit_count - int(self._memory.world["first_hit"])
        places = np.arange(max(0, end - MAX_HITS), end)
        hits: NDArray[np.void] = self._memory["hits"].take(places % MAX_HITS)
        index, wall = hits["gizmo"], len(self.gizmos)
        np.minimum(index, wall, out=index, where=index < wall + WALLS)  # four walls, one name
        if self._origin:
            hits["time"] -= self._origin_time
        return hits

    @property
    def hits(self) -> list[Hit]:
        """The hits of the latest `step` or `run`: its last 65,536 at most. `stream` gives all."""
        return [
            Hit(time, self.gizmo_names[gizmo], self.name_of(ball), speed, x, y)
            for time, speed, x, y, ball, gizmo in self.hit_array.tolist()
        ]

    @property
    def lit(self) -> NDArray[np.float64]:
        """The `time` at which each of `gizmos` was last hit or triggered, or minus infinity."""
        return np.asarray(self._memory["lit"][: len(self.gizmos)] - self._origin_time)

    @property
    def _origin_time(self) -> float:
        return self._origin * float(self._memory.world["step_length"])
