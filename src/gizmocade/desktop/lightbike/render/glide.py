"""Smooth motion for a bike that the rules move a whole cell at a time."""

import math
from bisect import bisect_left
from collections.abc import Iterator

from PySide6.QtCore import QPointF

from gizmocade.lightbike.bike import PERCENT
from gizmocade.lightbike.rules import Round

RUN_UP = 0.3  # cells behind its start from which a bike sets off
SETTLING = 0.12  # the least, in cells a tick, at which a stopped bike slides into its last cell
CORRECTION_TICKS = 8  # over which a bike that was guessed wrongly slides to its true place


class Glide:
    """Where a bike is drawn, as a *distance* in cells along its trail.

    The bike is shown riding into the cell that it already holds, never towards one that it might
    turn away from. So a turn shows as soon as it is made, and only a rollback takes anything back.
    """

    def __init__(self, game: Round, player: int) -> None:
        self._game = game
        self._bike = game.bikes[player]
        self.trail = self._bike.trail
        self._first_heading = game.starts[player].heading
        pace = game.pace
        gains = (pace.speed * percent for percent in (PERCENT, pace.boost, pace.brake))
        self._lag = 1 - math.gcd(game.cell_length, *gains) / game.cell_length
        self.start = -self._lag
        self._before = self._now = self._goal()
        self._slip, self._slip_ticks = QPointF(), 0  # from its place, while it is being corrected

    @property
    def riding(self) -> bool:
        return self._bike.alive and not self._game.over

    @property
    def at_rest(self) -> bool:
        return not self.riding and self._before == self._goal() and not self._slip_ticks

    def sets_off_like(self, other: "Glide") -> bool:
        mine = self.start, self._first_heading, self.trail[0]
        return mine == (other.start, other._first_heading, other.trail[0])

    def shared_with(self, other: "Glide") -> int:
        """The distance at which their trails part, or one ends."""
        mine, theirs = self.trail, other.trail
        if mine[: (length := min(len(mine), len(theirs)))] != theirs[:length]:
            length = bisect_left(
                range(length), True, key=lambda n: mine[: n + 1] != theirs[: n + 1]
            )
        return length - 1

    def take_over(self, guess: "Glide") -> None:
        """Before a `follow`, carry on from where a guess at the same bike was drawn."""
        goal = self._goal()
        gain = self._bike.gain_on(self._game.ticks, self._game.pace) / self._game.cell_length
        if guess._now <= min(self.shared_with(guess), goal) and goal - guess._now < gain + 1:
            self._now, self._slip, self._slip_ticks = guess._now, guess._slip, guess._slip_ticks
        else:
            self._now = max(self.start, goal - gain * self.riding)
            self._slip = guess.place(1) - self.point(self._now)
            self._slip_ticks = CORRECTION_TICKS + 1

    def follow(self) -> None:
        """Take in one more tick."""
        self._slip_ticks = max(0, self._slip_ticks - 1)
        self._before, self._now = self._now, self._goal()
        if not self.riding:
            stride = max(SETTLING, self._game.pace.speed / self._game.map.cell_size)
            self._now = min(self._now, self._before + stride)

    def distance(self, fraction: float) -> float:
        return self._before + (self._now - self._before) * fraction

    @property
    def is_slipping(self) -> bool:
        """Whether a correction is under way."""
        return self._slip_ticks > 0

    def place(self, fraction: float) -> QPointF:
        """Where the bike itself is drawn. Only during a correction is that off its trail."""
        left = max(0, self._slip_ticks - fraction) / CORRECTION_TICKS
        return self.point(self.distance(fraction)) + self._slip * left

    def point(self, distance: float) -> QPointF:
        """The place at a distance along the trail, in cells from the arena's top left corner."""
        trail = self.trail
        if distance <= 0:
            (x, y), heading = trail[0], self._first_heading
            behind = distance * RUN_UP
            return QPointF(x + 0.5 + heading.dx * behind, y + 0.5 + heading.dy * behind)
        index = math.ceil(distance)
        (x0, y0), (x1, y1) = trail[index - 1], trail[index]
        short = index - distance
        return QPointF(x1 + 0.5 + (x0 - x1) * short, y1 + 0.5 + (y0 - y1) * short)

    def angle(self, distance: float, wheelbase: float) -> float:
        """In degrees clockwise from right. The rear wheel follows the trail round corners."""
        chord = self.point(distance) - self.point(distance - wheelbase)
        if not self._bike.alive and distance == len(self.trail) - 1:
            chord = QPointF(self._bike.heading.dx, self._bike.heading.dy)
        return math.degrees(math.atan2(chord.y(), chord.x()))

    def corners(self, start: float, end: float) -> Iterator[QPointF]:
        """The ends of the straight runs between two distances."""
        trail = self.trail
        yield self.point(start)
        for index in range(max(0, math.floor(start) + 1), math.ceil(end)):
            before, after = trail[index - 1], trail[index + 1]
            if index == 0 or (before[0] != after[0] and before[1] != after[1]):
                yield self.point(index)
        yield self.point(end)

    def _goal(self) -> float:
        moves = len(self.trail) - 1
        if not self.riding:
            return moves
        return min(moves, moves + self._bike.progress / self._game.cell_length - self._lag)
