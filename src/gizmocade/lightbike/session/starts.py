"""Fair starts for three or four bikes: evened out where they may be, and taken in turns."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, product

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.atlas import is_bundled, is_generated
from gizmocade.lightbike.compass import Cell, Heading
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.maps.lineup import FEWEST_PLAYERS, MOST_PLAYERS, Start, free_run, line_up
from gizmocade.lightbike.maps.shares import ShareCounter

EVEN = 0.98  # the smallest share over the largest, at which nothing more is moved
ELBOW_ROOM = 0.25  # of the map's longer side: the way between two starts, and ahead of each
CLEARANCE = 2  # open cells on every side of a start, on a generated map
MOST_WORK = 250_000_000  # as `ShareCounter` counts it; about a tenth of a second

Starts = tuple[Start, ...]
Cells = tuple[Cell, ...]


def starts_for(arena: Map, players: int, number: int = 0) -> Starts:
    """Where the bikes start in a match's round that comes after `number` others."""
    return passed_on(arena, _evened(arena, players), number)


def room_on(arena: Map) -> int:
    """The most bikes that can start on a map."""
    for bikes in range(MOST_PLAYERS, FEWEST_PLAYERS, -1):
        with suppress(GizmocadeError):
            return len(line_up(arena, bikes))
    return FEWEST_PLAYERS


def passed_on(arena: Map, starts: Starts, times: int = 1) -> Starts:
    """Each bike takes the next one's start, unless there are two or none has more ground."""
    turn = times % len(starts)
    if not turn or len(starts) == FEWEST_PLAYERS or evenness(arena, starts) == 1:
        return starts
    return starts[turn:] + starts[:turn]


@lru_cache(maxsize=16)
def evenness(arena: Map, starts: Starts) -> float:
    """The smallest share of the arena over the largest."""
    return _ratio(ShareCounter(arena).shares([start.cell for start in starts]))


def is_clear(arena: Map, cell: Cell, clearance: int = CLEARANCE) -> bool:
    """Whether no wall is that near, even aslant. A bike is drawn larger than its cell."""
    (x, y), near = cell, range(-clearance, clearance + 1)
    return all(arena.is_open((x + dx, y + dy)) for dx, dy in product(near, near))


@lru_cache(maxsize=16)
def _evened(arena: Map, players: int) -> Starts:
    """The starts that a map file marks stay. Blue's and Orange's are the last to be moved."""
    usual = line_up(arena, players)
    generated = players > FEWEST_PLAYERS and is_generated(arena)
    fixed = 0 if generated or is_bundled(arena) else len(arena.starts)
    if players <= max(fixed, FEWEST_PLAYERS):
        return usual
    search = _StartSearch(arena, tuple(start.cell for start in usual), CLEARANCE * generated)
    for first in (max(fixed, FEWEST_PLAYERS), fixed):
        search.shift_from(first)
        search.scatter_from(first)
        search.shift_from(first)
    return line_up(replace(arena, starts=search.cells), players)


class _StartSearch:
    """Keeps any move of the starts that evens the shares."""

    def __init__(self, arena: Map, cells: Cells, clearance: int) -> None:
        self.cells, self._clearance = cells, clearance
        self._arena, self._side = arena, max(arena.width, arena.height)
        self._counter = ShareCounter(arena)
        for player, cell in enumerate(cells):
            if not is_clear(arena, cell, clearance):
                self._move_into_the_open(player)
        self._shares, self._tried = self._counter.shares(self.cells), {self.cells}

    def shift_from(self, first: int) -> None:
        """Move the starts from that player's on, by ever shorter steps."""
        for reach in (max(1, self._side // part) for part in (8, 16, 32, 64, self._side)):
            while any(map(self._keeps, self._steps(first, reach))):
                pass

    def scatter_from(self, first: int) -> None:
        """Try them all over the map, where no short step would lead."""
        gap = max(1, self._side // 8)
        xs, ys = (range(gap // 2, side, gap) for side in (self._arena.width, self._arena.height))
        for player, x, y in product(range(first, len(self.cells)), xs, ys):
            self._keeps(_with(self.cells, player, (x, y)))

    def _move_into_the_open(self, player: int) -> None:
        """Move a start to the nearest cell that will do, if the map has one."""
        x, y = self.cells[player]
        everywhere = product(range(self._arena.width), range(self._arena.height))
        _, *nearest = sorted(everywhere, key=lambda to: abs(to[0] - x) + abs(to[1] - y))
        moves = (_with(self.cells, player, (u, v)) for u, v in nearest)
        self.cells = next(filter(self._has_elbow_room, moves), self.cells)

    def _steps(self, first: int, reach: int) -> Iterator[Cells]:
        cells, ways = self.cells, list(product((0, reach, -reach), repeat=2))
        if len(cells) - first == 2:  # oppositely, which keeps a map's symmetry
            (x, y), (u, v) = cells[first:]
            yield from ((*cells[:first], (x + dx, y + dy), (u - dx, v - dy)) for dx, dy in ways)
        for player, (x, y) in enumerate(cells[first:], first):
            yield from (_with(cells, player, (x + dx, y + dy)) for dx, dy in ways)

    def _keeps(self, cells: Cells) -> bool:
        done = _ratio(self._shares) >= EVEN or self._counter.work > MOST_WORK
        if done or cells in self._tried or not self._has_elbow_room(cells):
            return False
        self._tried.add(cells)
        shares = self._counter.shares(cells)
        if better := _spread(shares) < _spread(self._shares):
            self.cells, self._shares = cells, shares
        return better

    def _has_elbow_room(self, cells: Cells) -> bool:
        arena, room = self._arena, max(2, self._side * ELBOW_ROOM)
        moved = [cell for cell, was in zip(cells, self.cells, strict=True) if cell != was]
        return all(
            is_clear(arena, (x, y), self._clearance)
            and sum(abs(x - u) + abs(y - v) < room for u, v in cells) == 1
            and any(free_run(arena, (x, y), way, cells) >= room for way in Heading)
            for x, y in moved
        )


def _with(cells: Cells, player: int, cell: Cell) -> Cells:
    return (*cells[:player], cell, *cells[player + 1 :])


def _ratio(shares: Sequence[int]) -> float:
    return min(shares) / max(shares)


def _spread(shares: Sequence[int]) -> float:
    """Unlike the ratio, this falls whenever any share comes nearer to the rest."""
    return sum((one - other) ** 2 for one, other in combinations(shares, 2)) / sum(shares) ** 2
