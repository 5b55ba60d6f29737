"""Placing a file's balls, which other programs often leave overlapping something."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache

from gizmocade.gizmoball.edits import Add, Configure, Delete, Replace
from gizmocade.gizmoball.fileformat.problems import Log
from gizmocade.gizmoball.model.board import Board, Edit
from gizmocade.gizmoball.model.free_space import REACH, FreeSpaceFinder
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Thing
from gizmocade.gizmoball.model.value_checks import EditError, OutsideError, OverlapError, check_ball


class Placer:
    """Puts things on the board, moves balls that are in the way, and words the refusals."""

    def __init__(
        self,
        board: Board,
        log: Log,
        absorbers: Iterator[Gizmo],
        has_parts: Callable[[], bool],
        is_ours: bool,
    ) -> None:
        """`absorbers` and `has_parts` tell of the whole file, if a ball has no room."""
        self._board = board
        self._log = log
        self._go_inside = "give a place inside it, in cells"
        if is_ours:
            self._go_inside += ", or enlarge the board with a line Size W H"
        self.lines: dict[str, int] = {}
        """The line that last placed each thing."""
        self.lifted: dict[str, Ball] = {}
        """Balls that wait for the end: a gizmo may yet turn clear of them, or come to hold them."""
        self._first_lines: dict[str, int] = {}  # of each ball
        self._finder = FreeSpaceFinder(board)
        self._absorbers = absorbers
        self._has_parts = cache(has_parts)
        self._absorbers_alone = Board()

    def apply(self, edit: Edit) -> None:
        """Apply any edit that does not place a ball."""
        self._finder.forget()
        try:
            self._board.apply(edit)
        except (OutsideError, OverlapError) as error:
            if not isinstance(error.culprits[0], Ball):
                raise
            change = edit.plan(self._board)
            things = (*change.before.values(), *change.after.values())
            balls = {ball.name: ball for each in things for ball in self._board.balls_near(each)}
            self._board.apply(Delete(balls))
            self.lifted |= balls
            self._board.apply(edit)

    def place_ball(self, ball: Ball, line: int) -> None:
        """Add or move a ball, to the nearest free place if its own is taken."""
        edit: type[Add | Replace] = Add
        if ball.name in self._board:
            edit = Replace
            self._finder.forget()
        if is_new := edit is Add and ball.name not in self.lifted:
            self._first_lines[ball.name] = line
        try:
            self._board.apply(edit((ball,)))
        except (OutsideError, OverlapError) as error:
            # A later line may yet make a part thinner, or put it or the ball on another layer.
            if is_new and (self._has_parts() or self._will_be_held(ball)):
                self.lifted[ball.name], self.lines[ball.name] = ball, line
                return
            cause = self._cause(error)
            moved = self._free_place(ball)
            if moved is None:
                remedy = (
                    self._go_inside if self._off_board(ball) else "give it a place with more room"
                )
                reason = f"{cause}, and no place within {REACH:g} L is free"
                raise EditError(reason, remedy) from None
            self._board.apply(edit((moved,)))
            place = f"({moved.x:g}, {moved.y:g})"
            self._log.warn(line, f"{cause}, so it is moved to {place}; give it a free place")
        self.lifted.pop(ball.name, None)
        self.lines[ball.name] = line

    def lift(self, ball: Ball) -> None:
        """Give a ball new values, and leave it to be placed at the end."""
        check_ball(ball)
        if ball.name in self._board:
            self.apply(Delete((ball.name,)))
        self.lifted[ball.name] = ball

    def put_back_balls(self) -> None:
        """Place the lifted balls, and restore the order of all."""
        board = self._board
        for name in sorted(self.lifted, key=self._first_lines.__getitem__):
            try:
                self.place_ball(self.lifted[name], self.lines[name])
            except EditError as error:
                self._log.error(self.lines[name], str(error))
        names = sorted(board.balls, key=self._first_lines.__getitem__)
        if names != list(board.balls):
            balls = [board[name] for name in names]
            board.apply(Delete(names))
            board.apply(Add(balls))

    def explain(self, error: EditError) -> str:
        """A refusal in the terms of a file."""
        remedy = self._go_inside if isinstance(error, OutsideError) else error.remedy
        if isinstance(error, OutsideError | OverlapError):
            side = max(map(_side, error.culprits))
            if side > 1:
                remedy += f" (X Y is the top left of the whole {side}x{side} box)"
        return f"{self._cause(error)}; {remedy}"

    def _cause(self, error: EditError) -> str:
        if isinstance(error, OverlapError):
            return f"{error.reason} from line {self.lines[error.culprits[1].name]}"
        return error.reason

    def _off_board(self, ball: Ball) -> bool:
        return not (0 <= ball.x <= self._board.width and 0 <= ball.y <= self._board.height)

    def _free_place(self, ball: Ball) -> Ball | None:
        if (moved := self._finder.nearest(ball)) or self._off_board(ball):
            return moved
        # To programs whose balls are points, x = 0 is beside the wall, so reach from there.
        radius = self._board.settings.ball_radius
        x = min(max(ball.x, radius), self._board.width - radius)
        y = min(max(ball.y, radius), self._board.height - radius)
        return None if (x, y) == (ball.x, ball.y) else self._finder.nearest(ball._replace(x=x, y=y))

    def _will_be_held(self, ball: Ball) -> bool:
        """Whether an absorber anywhere in the file would hold a ball."""
        for absorber in self._absorbers:
            self._absorbers_alone.apply(Configure(self._board.settings))
            with suppress(EditError):
                self._absorbers_alone.add(absorber)
        return self._absorbers_alone.holder(ball) is not None


def _side(thing: Thing) -> int:
    return thing.kind.side if isinstance(thing, Gizmo) else 1
