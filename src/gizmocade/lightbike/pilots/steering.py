"""Which turns to make in one tick: along the route if that is safe, and otherwise to safety."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from gizmocade.lightbike.bike import MOST_WAITING_TURNS, Action
from gizmocade.lightbike.compass import Cell, Heading
from gizmocade.lightbike.contest.protocol import position_of
from gizmocade.lightbike.contest.reflex import View
from gizmocade.lightbike.rules import Round

_SIGHT = 12  # cells each way in which a dead end is noticed


class Swerve(NamedTuple):
    """A way to ride one tick. Waiting turns are made at once, so the rest is a straight line."""

    turns: tuple[Action, ...]
    cells: list[Cell]
    heading: Heading  # at the end


def steer(
    game: Round, player: int, moves: int, route: Sequence[Cell], *, trusted: bool
) -> tuple[Action, ...]:
    """The turns for a tick of `moves` cells. A trusted route may lead into a dead end."""
    bike = game.bikes[player]
    swerves = list(_swerves(game, bike.cell, bike.heading, moves))
    if len(swerves) <= 1:
        return swerves[0].turns if swerves else ()

    def can_go_on(swerve: Swerve) -> bool:
        return any(_swerves(game, swerve.cells[-1], swerve.heading, moves, swerve.cells))

    def cells_on_route(swerve: Swerve) -> int:
        pairs = zip(swerve.cells, route, strict=False)
        return sum(cell == wanted for cell, wanted in pairs)

    if trusted:
        for swerve in swerves:
            on_route = cells_on_route(swerve) == moves
            if on_route and can_go_on(swerve) and not _may_collide(game, player, swerve):
                return swerve.turns

    position = position_of(game, player)

    def merit(swerve: Swerve) -> tuple[bool, int, bool, int, int]:
        end = swerve.cells[-1]
        room = View(position, end, _SIGHT, swerve.cells).room(end)
        clear = not _may_collide(game, player, swerve)
        return can_go_on(swerve), room, clear, cells_on_route(swerve), -len(swerve.turns)

    return max(swerves, key=merit).turns


def _swerves(
    game: Round, start: Cell, course: Heading, moves: int, taken: Sequence[Cell] = ()
) -> Iterator[Swerve]:
    """Every way to make the moves without a crash."""
    for count in range(min(moves, MOST_WAITING_TURNS) + 1):
        for turns in product((Action.LEFT, Action.RIGHT), repeat=count):
            cell, heading = start, course
            cells: list[Cell] = []
            for move in range(moves):
                if move < count:
                    heading = heading.to_left if turns[move] is Action.LEFT else heading.to_right
                cell = heading.step(cell)
                if not game.is_free(cell) or cell in taken:  # three turns cannot close a loop
                    break
                cells.append(cell)
            else:
                yield Swerve(turns, cells, heading)


def _may_collide(game: Round, player: int, swerve: Swerve) -> bool:
    """Whether a rival that rides straight on would cross this way, or meet it nose to nose."""
    for other in game.survivors:
        if other != player:
            rival = game.bikes[other]
            cell = rival.cell
            for _ in range(game.moves_due(other) + (rival.course is swerve.heading.opposite)):
                cell = rival.course.step(cell)
                if not game.is_free(cell):
                    break
                if cell in swerve.cells:
                    return True
    return False
