"""How long each of up to four bikes will live, in the cells that it would ride alone in that time.

A bike's *features* describe its ground, and a *border* how that meets one other bike's. A small
neural network weighs each border in the light of both bikes' features, adds up a bike's borders,
and says how far its life will differ from the ground that it can use. `scripts/fit_bot` fits it.
"""

import math
from enum import IntEnum

import numpy as np

from gizmocade.lightbike.bot.kernels.board import ME, NOWHERE, count_common, steps_between
from gizmocade.lightbike.bot.kernels.claims import (
    BIKES,
    CLAIMS,
    CLOSE,
    KINDS,
    LEVEL,
    LOOSE,
    ZONES,
    find_border,
    single_out_bike,
    stake_claims,
)
from gizmocade.lightbike.bot.kernels.intrinsics import Record, inlined, kernel
from gizmocade.lightbike.bot.kernels.layer import mix
from gizmocade.lightbike.bot.kernels.traits import (
    TRAITS,
    Trait,
    describe_chambers,
    describe_ground,
)


class Feature(IntEnum):
    """They follow the traits. Areas are shares of the free cells, so that any arena looks alike."""

    CLAIMED = TRAITS  # for each kind of claim
    DISPUTED = CLAIMED + KINDS  # the level claim's cells with two claims of each kind
    ZONED = DISPUTED + KINDS  # the level claim's cells in each zone
    ONE = ZONED + ZONES
    CHAMPION = ONE + 1
    SMALLNESS = ONE + 2  # of the arena
    BREADTH = ONE + 3  # the side of a square as large as the usable ground
    FRONT = ONE + 4  # as a length
    OPENNESS = ONE + 5  # the same, but only the first few cells matter
    WALLED_IN = ONE + 6
    ONE_EXIT = ONE + 7
    THREE_EXITS = ONE + 8
    NEIGHBOURS = ONE + 9
    NEARNESS = ONE + 10  # of the nearest


class Border(IntEnum):
    """All are zero where two bikes have none."""

    ONE = 0
    LENGTH = 1
    DISTANCE = 2  # between the bikes
    NEARNESS = 3  # the same, but only the last few steps matter
    DISPUTED = 4  # the level claim's cells on which the other bike has a claim of each kind
    ZONED = DISPUTED + KINDS  # the share of the border in each zone


FEATURES, BORDER_FEATURES = max(Feature) + 1, Border.ZONED + ZONES
LEAST_ROOM = 13 * 13
"""The smallest arena that the network has seen. Over less, a count would be out of its range."""
HIDDEN = 64
ROLES = 3
AS_OWNER, AS_NEIGHBOUR, DIRECT = range(ROLES)

WEIGHTS = np.dtype(
    [
        ("bike", np.float32, (ROLES, FEATURES, HIDDEN)),
        ("border", np.float32, (BORDER_FEATURES, HIDDEN)),
        ("pooled", np.float32, (HIDDEN, HIDDEN)),
        ("output", np.float32, HIDDEN),
    ]
)
FORECAST = np.dtype(
    [
        ("claims", CLAIMS),
        ("weights", WEIGHTS),
        ("by_bike", np.float32, (BIKES, ROLES, HIDDEN)),
        ("mixed", np.float32, HIDDEN),
        ("pooled", np.float32, HIDDEN),
        ("features", np.float32, (BIKES, FEATURES)),
        ("borders", np.float32, (BIKES, BIKES, BORDER_FEATURES)),
        ("usable", np.float32, BIKES),  # in cells
        ("limits", np.float32, BIKES),  # that no life can exceed
        ("swings", np.float32, BIKES),  # the cells of life in one unit of the network's output
        ("lives", np.float32, BIKES),
    ],
    align=True,
)


@kernel
def forecast(
    board: Record, judge: Record, outlook: Record, heads: np.ndarray, head_starts: np.ndarray
) -> None:
    """Set `lives`, taking ME to be the only champion. A bike that is NOWHERE has none.

    Spoils the board's heads.
    """
    stake_claims(board, outlook.claims, heads, head_starts)
    for bike in range(BIKES):
        outlook.features[bike].fill(0)
        outlook.borders[bike].fill(0)
        outlook.usable[bike] = outlook.limits[bike] = outlook.swings[bike] = 0
        if heads[bike] != NOWHERE:
            _describe_bike(board, judge, outlook, bike, heads[bike])
            _describe_borders(board, outlook, bike, heads)
            for role in range(ROLES):
                mix(outlook.features[bike], outlook.weights.bike[role], outlook.by_bike[bike, role])
    for bike in range(BIKES):
        change = 0 if heads[bike] == NOWHERE else outlook.swings[bike] * _network(outlook, bike)
        outlook.lives[bike] = min(max(outlook.usable[bike] + change, 0), outlook.limits[bike])


@inlined
def _describe_bike(board: Record, judge: Record, outlook: Record, bike: int, head: int) -> None:
    claims, features, traits = outlook.claims, outlook.features[bike], judge.traits[ME]
    ours, room = claims.cells[LEVEL, bike], board.room + 1
    for kind in range(KINDS):
        features[Feature.CLAIMED.value + kind] = count_common(
            board, claims.cells[kind, bike], board.free
        )
        features[Feature.DISPUTED.value + kind] = count_common(board, ours, claims.shared[kind])
    for zone in range(ZONES):
        features[Feature.ZONED.value + zone] = count_common(board, ours, claims.zones[zone])

    claimed, tied = features[Feature.CLAIMED.value], features[Feature.DISPUTED.value]
    firm = claimed - features[Feature.DISPUTED.value + CLOSE]
    board.heads[ME] = head
    single_out_bike(board, claims, judge.territory, bike)
    describe_ground(board, judge, ME, int(claimed - tied), int(firm))
    describe_chambers(board, judge, ME)
    usable, front = traits[Trait.USABLE.value], traits[Trait.FRONT.value]
    walled_in = front + tied == 0
    outlook.usable[bike] = usable
    outlook.limits[bike] = traits[Trait.LONGEST.value] if walled_in else board.room
    outlook.swings[bike] = math.sqrt(room * features[Feature.CLAIMED.value + LOOSE])

    for index in range(Feature.ONE.value):
        features[index] = (traits[index] if index < TRAITS else features[index]) / room
    known_room = max(room, LEAST_ROOM)
    for count in (Trait.EXITS.value, Trait.FRONTS.value):
        features[count] = traits[count] / known_room
    features[Feature.ONE.value] = 1
    features[Feature.CHAMPION.value] = bike == ME
    features[Feature.SMALLNESS.value] = 1 / math.sqrt(known_room)
    features[Feature.BREADTH.value] = math.sqrt(usable / room)
    features[Feature.FRONT.value] = front / math.sqrt(room)
    features[Feature.OPENNESS.value] = front / (front + 4)
    features[Feature.WALLED_IN.value] = walled_in
    features[Feature.ONE_EXIT.value] = traits[Trait.EXITS.value] == 1
    features[Feature.THREE_EXITS.value] = traits[Trait.EXITS.value] >= 3


@inlined
def _describe_borders(board: Record, outlook: Record, bike: int, heads: np.ndarray) -> None:
    claims, features, room = outlook.claims, outlook.features[bike], board.room + 1
    for other in range(BIKES):
        if other == bike or not find_border(board, claims, bike, other):
            continue
        border, cells = outlook.borders[bike, other], count_common(board, claims.border, board.free)
        length = cells - count_common(board, claims.border, claims.shared[LEVEL])
        steps = steps_between(board, heads[bike], heads[other])
        border[Border.ONE.value] = 1
        border[Border.LENGTH.value] = length / math.sqrt(room)
        border[Border.DISTANCE.value] = steps / math.sqrt(room)
        border[Border.NEARNESS.value] = nearness = 4 / (steps + 3)
        for kind in range(KINDS):
            disputed = count_common(board, claims.cells[LEVEL, bike], claims.cells[kind, other])
            border[Border.DISPUTED.value + kind] = disputed / room
        for zone in range(ZONES):
            zoned = count_common(board, claims.border, claims.zones[zone])
            border[Border.ZONED.value + zone] = zoned / cells
        features[Feature.NEIGHBOURS.value] += 1
        features[Feature.NEARNESS.value] = max(features[Feature.NEARNESS.value], nearness)


@inlined
def _network(outlook: Record, bike: int) -> float:
    weights, by_bike, mixed, pooled = (
        outlook.weights,
        outlook.by_bike,
        outlook.mixed,
        outlook.pooled,
    )
    output = zero = np.float32(0)
    pooled.fill(0)
    for other in range(BIKES):
        if outlook.borders[bike, other, Border.ONE.value]:
            mix(outlook.borders[bike, other], weights.border, mixed)
            for unit in range(HIDDEN):
                both = by_bike[bike, AS_OWNER, unit] + by_bike[other, AS_NEIGHBOUR, unit]
                pooled[unit] += max(both + mixed[unit], zero)
    mix(pooled, weights.pooled, mixed)
    for unit in range(HIDDEN):
        output += weights.output[unit] * max(by_bike[bike, DIRECT, unit] + mixed[unit], zero)
    return float(output)
