"""Which turns to make in one tick: along the route if that is safe, and otherwise to safety."""

from collections.abc import Container, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from gizmocade.lightbike.bike import MOST_WAITING_TURNS, Action, Bike
from gizmocade.lightbike.compass import Cell, Heading
from gizmocade.lightbike.players.fallback_bot import Surroundings
from gizmocade.lightbike.players.protocol import position_of
from gizmocade.lightbike.rules import Round

_SIGHT = 12  # cells each way in which a dead end is noticed
_TICKS_AHEAD = 6
_MOST_TRIES = 20  # keeps a tick's steering to a millisecond or two


class Swerve(NamedTuple):
    """A way to ride one tick. Waiting turns are made at once, so the rest is a straight line."""

    turns: tuple[Action, ...]
    cells: list[Cell]
    heading: Heading  # at the end


def moves_ahead(game: Round, bike: Bike) -> list[int]:
    """How many cells a bike will move in each of the next few ticks."""
    progress, counts = bike.progress, []
    for tick in range(game.ticks + 1, game.ticks + 1 + _TICKS_AHEAD):
        count, progress = divmod(progress + bike.gain_on(tick, game.pace), game.cell_length)
        counts.append(count)
    return counts


def steer(
    game: Round, player: int, ahead: Sequence[int], route: Sequence[Cell], *, trusted: bool
) -> tuple[Action, ...]:
    """The turns for the first tick of `moves_ahead`. A trusted route may lead into a dead end."""
    bike, moves = game.bikes[player], ahead[0]
    # Past a cell a tick some corners cannot be taken, which no search allows for.
    later = ahead[1:] if max(ahead) > 1 else [1]
    swerves = list(_swerves(game, bike.cell, bike.heading, moves))
    if len(swerves) <= 1:
        return swerves[0].turns if swerves else ()

    risky = _rivals_reach(game, player)

    def cells_on_route(swerve: Swerve) -> int:
        pairs = zip(swerve.cells, route, strict=False)
        return sum(cell == wanted for cell, wanted in pairs)

    if trusted:
        for swerve in swerves:
            on_route = cells_on_route(swerve) == moves
            if on_route and _can_ride(game, swerve, later) and risky.isdisjoint(swerve.cells):
                return swerve.turns

    position = position_of(game, player)

    def merit(swerve: Swerve) -> tuple[bool, int, bool, int, int]:
        end = swerve.cells[-1]
        room = Surroundings(position, end, _SIGHT, swerve.cells).room(end)
        clear = risky.isdisjoint(swerve.cells)
        leads_on = _can_ride(game, swerve, later)
        return leads_on, room, clear, cells_on_route(swerve), -len(swerve.turns)

    return max(swerves, key=merit).turns


def _can_ride(game: Round, first: Swerve, ticks: Sequence[int]) -> bool:
    """Whether a way leads on through ticks of so many cells, or may, for all that a glance sees."""
    ways = [(first, set(first.cells), 0)]
    for _ in range(_MOST_TRIES):
        if not ways:
            return False
        last, taken, tick = ways.pop()
        for swerve in _swerves(game, last.cells[-1], last.heading, max(1, ticks[tick]), taken):
            if tick + 1 == len(ticks):
                return True
            ways.append((swerve, taken.union(swerve.cells), tick + 1))
    return True


def _swerves(
    game: Round, start: Cell, course: Heading, moves: int, taken: Container[Cell] = ()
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


def _rivals_reach(game: Round, player: int) -> set[Cell]:
    """The cells where the bike might meet a rival in this tick, and both be destroyed."""
    reach: set[Cell] = set()
    for other in game.survivors:
        if other != player:
            rival = game.bikes[other]
            moves = moves_ahead(game, rival)[0]
            # Nose to nose is a draw even if the rival's move is not yet due.
            if moves or rival.course is game.bikes[player].heading.opposite:
                reach.add(rival.next_cell)
            if moves > 1:  # a search foresees only a rival's single steps
                for swerve in _swerves(game, rival.cell, rival.heading, moves):
                    reach.update(swerve.cells)
    return reach
