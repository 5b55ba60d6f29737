"""How good a duel is: the log-odds that we win it.

Each side's territory is described by a few *traits*. While the bikes can meet, a small neural
network weighs the differences between the two sides in the light of the *setting*, which is the
same for both. Once they cannot, a weighted sum of the differences estimates the winning margin.
`scripts/fit_bot` fits both.
"""

import math

import numpy as np

from gizmocade.lightbike.bot.kernels.board import ME, RIVAL
from gizmocade.lightbike.bot.kernels.chambers import CHAMBERS
from gizmocade.lightbike.bot.kernels.intrinsics import Record, inlined, kernel
from gizmocade.lightbike.bot.kernels.layer import mix
from gizmocade.lightbike.bot.kernels.territory import TERRITORY, flood, single_out, start_flood
from gizmocade.lightbike.bot.kernels.traits import (
    TRAITS,
    Trait,
    describe_chambers,
    describe_ground,
    describe_ride,
)

SETTINGS = TRAITS + 5
"""Both sides' total of each trait, a constant, and the size, front and distance of the fight."""
HIDDEN = 32
PLAIN_LEAD = 0.3
"""The fixed weight of LONGEST, which keeps a side playing sensibly when the result is certain."""

WEIGHTS = np.dtype(
    [
        ("lead", np.float32, (TRAITS, HIDDEN)),
        ("setting", np.float32, (SETTINGS, HIDDEN)),
        ("output", np.float32, HIDDEN),
        ("margin", np.float32, TRAITS),
    ]
)
JUDGE = np.dtype(
    [
        ("territory", TERRITORY),
        ("chambers", CHAMBERS),
        ("weights", WEIGHTS),
        ("traits", np.float32, (2, TRAITS)),
        ("lead", np.float32, TRAITS),  # our traits less the rival's, over `span`
        ("setting", np.float32, SETTINGS),
        ("span", np.float32),  # the side of a square as large as both territories
        ("by_lead", np.float32, HIDDEN),
        ("by_setting", np.float32, HIDDEN),
    ],
    align=True,
)


@kernel
def evaluate(board: Record, judge: Record) -> float:
    start_flood(board, judge.territory)
    flood(board, judge.territory)
    for side in range(2):
        cells, firm = single_out(board, judge.territory, side)
        describe_ground(board, judge, side, cells, firm)
        if judge.territory.met:
            describe_chambers(board, judge, side)
        else:
            describe_ride(board, judge, side)
    _compare(judge)
    if judge.territory.met:
        return _network(judge) + PLAIN_LEAD * float(judge.lead[Trait.LONGEST.value])
    margin = 0.0
    for trait in range(TRAITS):
        margin += judge.weights.margin[trait] * judge.lead[trait] * judge.span
    return margin_odds(margin, judge.span)


@inlined
def margin_odds(margin: float, span: float) -> float:
    """The more room there is to fill, the less a lead of a few cells can be trusted."""
    return 24 * margin / (span + 4)


@inlined
def _compare(judge: Record) -> None:
    """Set `span`, `lead` and `setting` from both sides' traits."""
    mine, theirs, setting = judge.traits[ME], judge.traits[RIVAL], judge.setting
    cells, stake = Trait.CELLS.value, Trait.LONGEST_STAKE.value
    room = mine[cells] + theirs[cells] + max(mine[stake], theirs[stake]) + np.float32(4)
    span = judge.span = np.float32(math.sqrt(room))
    for trait in range(TRAITS):
        judge.lead[trait] = (mine[trait] - theirs[trait]) / span
        setting[trait] = (mine[trait] + theirs[trait]) / room
    front, distance = setting[Trait.FRONT.value] * room, judge.territory.distance
    setting[TRAITS] = 1
    setting[TRAITS + 1] = 10 / (span + 5)
    setting[TRAITS + 2] = front / (front + span)
    setting[TRAITS + 3] = distance / (distance + span)
    setting[TRAITS + 4] = 2 / (distance + 2)


@inlined
def _network(judge: Record) -> float:
    """Each unit is applied from both sides, so swapping the bikes exactly negates the result."""
    mix(judge.lead, judge.weights.lead, judge.by_lead)
    mix(judge.setting, judge.weights.setting, judge.by_setting)
    odds = zero = np.float32(0)
    for unit in range(HIDDEN):
        lead, setting = judge.by_lead[unit], judge.by_setting[unit]
        odds += judge.weights.output[unit] * (max(setting + lead, zero) - max(setting - lead, zero))
    return float(odds)
