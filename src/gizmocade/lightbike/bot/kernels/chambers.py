"""How much of a region a bike can use.

Cut cells split a region into a tree of chambers, and a path can follow only one branch of it.
Within a chamber a path alternates between the colours of a chequerboard, so the rarer colour
limits it. And a bike that wants a chamber on the front must hurry there, so it cannot fill those
on the way.

The tree comes from Tarjan's depth-first search, which here walks *runs*, not cells. A run is a
stretch of one row in which no cell could be a cut, or a single cell that could.
"""

import numpy as np

from gizmocade.lightbike.bot.kernels.board import (
    BITBOARD,
    CELLS,
    NOWHERE,
    around,
    east,
    flip,
    has,
    west,
)
from gizmocade.lightbike.bot.kernels.intrinsics import (
    LANES,
    Record,
    Words,
    count_bits,
    highest_bit,
    inlined,
    kernel,
    load,
    lowest_bit,
    splat,
    store,
)
from gizmocade.lightbike.bot.kernels.territory import at_least_two

UNREACHED = -8 * CELLS
"""A length that stays negative whatever is added to it."""
CROSSING = 12
"""The links that a bike is taken to use in hurrying through a chamber."""

# A run on the search's stack, with the totals of the part of its chamber found through it.
VISIT = np.dtype(
    [
        ("cell", np.int32),
        ("order", np.int32),
        ("low", np.int32),  # the earliest run that this one's subtree touches
        ("pending", np.int32),  # where its neighbours start in the list of those left to try
        ("cells", np.int32, 2),  # by colour
        ("onward", np.int32, 2),  # the longest path on from a cut cell of each colour
        ("goals", np.int32, 2),  # the door to the last chamber of each of those paths
        ("links", np.int32),  # its cells' neighbours, added up: four a cell in the open
        ("on_front", np.int32),
        ("quiet", np.int32),  # the most links on from here, in chambers away from the front
        ("contested", np.int32),  # the same, by hurrying to a chamber on the front
    ]
)
CHAMBERS = np.dtype(
    [
        ("pinches", BITBOARD),  # the cells that could be cuts, judging by their surroundings
        ("starts", BITBOARD),  # the first cell of each run
        ("seen", BITBOARD),  # the first cell of each run visited
        ("order", np.int32, CELLS),
        ("stack", VISIT, CELLS),
        ("pending", np.int32, 4 * CELLS),
        ("pending_count", np.int64),
        ("visited", np.int64),
        # Results:
        ("longest", np.int64),  # no path from the head has more steps
        ("goal", np.int64),  # the door to the last chamber of the branch that allows so many
        ("quiet", np.int64),  # as in VISIT
        ("contested", np.int64),  # negative if the front is out of reach
        ("home", np.int64),  # the links of the largest chamber beside the head
        ("exposed", np.int64),  # the links of all the chambers on the front
    ],
    align=True,
)


@kernel
def explore(board: Record, chambers: Record, region: Words, front: Words, head: int) -> None:
    """Find the results for a bike at `head`, a cell beside the region but not in it."""
    flip(region, head)
    _find_runs(board, chambers, region, head)
    chambers.pending_count = chambers.visited = chambers.home = chambers.exposed = depth = 0
    root = chambers.stack[0]
    _enter(board, chambers, region, front, root, head)
    while depth > 0 or chambers.pending_count > 0:
        visit = chambers.stack[depth]
        if chambers.pending_count == visit.pending:
            depth -= 1
            _leave(board, chambers, visit, chambers.stack[depth])
            continue
        chambers.pending_count -= 1
        run = chambers.pending[chambers.pending_count]
        if has(chambers.seen, run):
            visit.low = min(visit.low, chambers.order[run])
        else:
            depth += 1
            _enter(board, chambers, region, front, chambers.stack[depth], run)
    flip(region, head)
    color = int(has(board.black, head))
    chambers.longest, chambers.goal = max(root.onward[color], 0), root.goals[color]
    chambers.quiet, chambers.contested = root.quiet, root.contested


@kernel
def longest_via(board: Record, chambers: Record, region: Words, cell: int) -> int:
    """The bound for paths whose first step is to `cell`. It knows that the head is no way back."""
    if not has(region, cell):
        return 0
    flip(region, cell)
    explore(board, chambers, region, region, cell)
    flip(region, cell)
    return int(1 + chambers.longest)


@inlined
def _find_runs(board: Record, chambers: Record, region: Words, head: int) -> None:
    pitch = board.pitch
    for index in range(board.first, board.last, LANES):
        # Going round a cell, each group of linked neighbours ends exactly once.
        n, e, s, w = around(region, index, pitch)
        split = at_least_two(
            n & ~(e & east(region, index - pitch)),
            e & ~(s & east(region, index + pitch)),
            s & ~(w & west(region, index + pitch)),
            w & ~(n & west(region, index - pitch)),
        )
        store(chambers.pinches, index, split & load(region, index))
        store(chambers.seen, index, splat(0))
    chambers.pinches[head >> 6] |= 1 << (head & 63)
    for index in range(board.first, board.last, LANES):
        cells, pinches = load(region, index), load(chambers.pinches, index)
        store(chambers.starts, index, cells & (~(cells << 1) | pinches | pinches << 1))


@inlined
def _enter(
    board: Record, chambers: Record, region: Words, front: Words, visit: Record, cell: int
) -> None:
    """Start the visit to the run that begins at `cell`."""
    index, bit = cell >> 6, 1 << (cell & 63)
    breaks = (chambers.starts[index] | ~region[index]) & -(bit << 1)
    run = (breaks & -breaks) - bit
    size, black = count_bits(run), count_bits(run & board.black[index])

    chambers.seen[index] |= bit
    chambers.visited += 1
    chambers.order[cell] = visit.order = visit.low = chambers.visited
    visit.cell, visit.pending = cell, chambers.pending_count
    visit.cells[0], visit.cells[1] = size - black, black
    visit.onward[0] = visit.onward[1] = UNREACHED
    visit.goals[0] = visit.goals[1] = NOWHERE
    visit.on_front, visit.quiet, visit.contested = run & front[index] != 0, 0, UNREACHED

    visit.links = 2 * (size - 1)
    for row in (index - board.pitch, index + board.pitch):
        visit.links += count_bits(run & region[row])
        touched = run & region[row] & (chambers.starts[row] | bit)
        while touched:
            _add_pending(chambers, 64 * row + lowest_bit(touched))
            touched &= touched - 1
    for end in (cell - 1, cell + size):
        if has(region, end):
            visit.links += 1
            _add_pending(chambers, end)


@inlined
def _add_pending(chambers: Record, cell: int) -> None:
    """Note the run that holds `cell` as one to try."""
    earlier_starts = chambers.starts[cell >> 6] << (63 - (cell & 63))
    chambers.pending[chambers.pending_count] = cell - 63 + highest_bit(earlier_starts)
    chambers.pending_count += 1


@inlined
def _leave(board: Record, chambers: Record, visit: Record, parent: Record) -> None:
    if visit.low >= parent.order and has(chambers.pinches, parent.cell):
        chambers.home = max(chambers.home, visit.links if parent.order == 1 else 0)
        chambers.exposed += visit.links if visit.on_front else 0
        _close_chamber(visit, parent, int(has(board.black, parent.cell)))
        return
    parent.low = min(parent.low, visit.low)
    parent.links += visit.links
    parent.on_front |= visit.on_front
    parent.quiet = max(parent.quiet, visit.quiet)
    parent.contested = max(parent.contested, visit.contested)
    for color in range(2):
        parent.cells[color] += visit.cells[color]
        _offer(parent, color, visit.onward[color], visit.goals[color])


@inlined
def _close_chamber(chamber: Record, door: Record, color: int) -> None:
    """Credit the cut cell `door`, of the given colour, with the best way through a chamber."""
    other = 1 - color
    ending_same = 2 * min(chamber.cells[other], chamber.cells[color])
    ending_other = min(2 * chamber.cells[other] - 1, 2 * chamber.cells[color] + 1)
    _offer(door, color, max(ending_same, ending_other), door.cell)
    _offer(door, color, ending_same + chamber.onward[color], chamber.goals[color])
    _offer(door, color, ending_other + chamber.onward[other], chamber.goals[other])
    filled = chamber.links + chamber.quiet
    hurried = chamber.contested + min(chamber.links, CROSSING)
    door.quiet = max(door.quiet, 0 if chamber.on_front else filled)
    door.contested = max(door.contested, hurried, filled if chamber.on_front else UNREACHED)


@inlined
def _offer(visit: Record, color: int, length: int, goal: int) -> None:
    better = length > visit.onward[color]
    visit.goals[color] = goal if better else visit.goals[color]
    visit.onward[color] = max(length, visit.onward[color])
