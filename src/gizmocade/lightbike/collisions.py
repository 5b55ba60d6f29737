"""Who crashes when bikes move. `Round` calls this, and the learning environments compile it.

So it uses only whole numbers: a cell is its place in `cells`, and a set of players has a bit each.
"""

from collections.abc import MutableSequence, Sequence

from gizmocade.lightbike.maps.arena import FREE

TRAIL = 2  # in the cells, player N's trail is TRAIL + N
OFF_MAP = -1


def move_together(
    cells: MutableSequence[int],
    heads: Sequence[int],
    targets: Sequence[int],
    riding: int,
    moving: int,
) -> tuple[int, int]:
    """Lay the trails of the `moving` bikes that get through. Every move is judged before any is.

    Each bike is in its cell of `heads`, and its next move, whenever that is due, is to its cell of
    `targets`. Returns the players who crash, and those of them who met another bike.
    """
    blocked = met = 0
    players = range(len(heads))
    for player in players:
        if moving >> player & 1:
            target = targets[player]
            if target == OFF_MAP or cells[target] != FREE:
                blocked |= 1 << player
                for rival in players:
                    oncoming = heads[rival] == target and targets[rival] == heads[player]
                    if oncoming and riding >> rival & 1:
                        met |= 1 << player | 1 << rival
            else:
                for rival in range(player):
                    if targets[rival] == target and moving >> rival & 1:
                        met |= 1 << player | 1 << rival
    through = moving & ~(blocked | met)
    for player in players:
        if through >> player & 1:
            cells[targets[player]] = TRAIL + player
    return blocked | met, met
