"""The names of a run's gizmos and balls, which the engine knows only by number."""

import copy
from functools import cached_property

from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball
from gizmocade.gizmoball.physics.kernels.state import NONE, WALLS


class Names:
    """The name for each of the engine's numbers.

    Gizmos count from 0, then the walls, then the parts. Balls too, and then spawned ones.
    """

    def __init__(self, board: Board) -> None:
        self.gizmos = [*board.gizmos, OUTER_WALLS]
        self.gizmo_indices = dict(zip(self.gizmos, range(len(self.gizmos)), strict=True))
        if board.part_count:
            self.gizmos += [*[OUTER_WALLS] * (WALLS - 1), *board.parts]
            self.gizmo_indices |= {name: at for at, name in enumerate(self.gizmos) if name in board}
        self.own_balls = list(board.balls.values())
        self._added: dict[int, Ball] = {}

    def with_added(self, balls: dict[int, Ball]) -> "Names":
        """A copy in which spawned balls with these ids keep names and colours of their own."""
        names = copy.copy(self)
        names._added = balls
        return names

    def ball_name(self, ball_id: int) -> str:
        if ball_id < len(self.own_balls):
            return self.own_balls[ball_id].name
        if ball_id in self._added:
            return self._added[ball_id].name
        return f"{self._spawn_prefix}{ball_id - len(self.own_balls) + 1}"

    def ball(self, ball_id: int, origin: int, motion: list[float]) -> Ball:
        """`origin` is the id of the board's ball that it is or copies, or else NONE."""
        like = self._added.get(ball_id) or (self.own_balls[origin] if origin != NONE else None)
        x, y, vx, vy = motion
        ball = Ball(self.ball_name(ball_id), x, y, vx, vy, like.color if like else None)
        mass = like and like.own_parameters.get("mass")
        return ball.with_parameters(mass=mass) if mass else ball

    def ball_id(self, name: str) -> int | None:
        """The id that a name stands for, unless it is neither the board's nor a spawner's."""
        number = name.removeprefix(self._spawn_prefix)
        if number != name and number.isascii() and number.isdigit() and number[0] != "0":
            return len(self.own_balls) + int(number) - 1 if len(number) < 16 else None
        return self._own_ids.get(name)

    @cached_property
    def _own_ids(self) -> dict[str, int]:
        return {ball.name: ball_id for ball_id, ball in enumerate(self.own_balls)}

    @cached_property
    def _spawn_prefix(self) -> str:
        prefix = "New"
        while any(name.startswith(prefix) for name in (*self.gizmos, *self._own_ids)):
            prefix += "_"
        return prefix
