import math

import numpy as np
import pytest

from gizmocade.lightbike.bot.kernels.claims import LAGS
from gizmocade.lightbike.bot.kernels.forecast import Border, Feature
from tests.lightbike.bot.pictures import Position, distances, drawn, foreseen, scattered


def corners(side):
    rows, gap = ["." * side] * side, "." * (side - 6)
    rows[2], rows[-3] = f"..1{gap}2..", f"..3{gap}4.."
    return drawn(" ".join(rows))


@pytest.mark.parametrize("head_starts", [(0, 0, 0, 0), (0, 0, 2, 1)])
@pytest.mark.parametrize(("width", "height", "rivals"), [(9, 17, 2), (20, 20, 3), (70, 6, 3)])
def test_claims_agree_with_a_plain_breadth_first_search(width, height, rivals, head_starts):
    for seed in range(15):
        position = scattered(seed, width, height, walls=0.2, rivals=rivals)
        free, outlook = position.free, foreseen(position, head_starts)
        steps = [
            {cell: max(1, count - start) for cell, count in distances(free, head).items()}
            for head, start in zip((position.me, *position.rivals), head_starts, strict=False)
        ]
        first = {cell: min(each.get(cell, math.inf) for each in steps) for cell in free}
        for bike, each in enumerate(steps):
            for kind, lag in enumerate(LAGS):
                claimed = outlook["features"][bike, Feature.CLAIMED + kind] * (len(free) + 1)
                expected = sum(count - first[cell] <= lag for cell, count in each.items())
                assert round(claimed) == expected


def test_only_bikes_whose_ground_meets_have_a_border():
    outlook = foreseen(drawn("1.....2.....3#4.. .............#..."))
    assert np.argwhere(outlook["borders"][..., Border.ONE]).tolist() == [
        [0, 1],
        [1, 0],
        [1, 2],
        [2, 1],
    ]
    assert outlook["features"][:, Feature.WALLED_IN].tolist() == [0, 0, 0, 1]


def test_the_order_of_the_rivals_makes_no_difference():
    for seed in range(20):
        blocked, me, rivals = position = scattered(seed, 18, 18, walls=0.15, rivals=3)
        ours, *theirs = foreseen(Position(blocked, me, rivals[::-1]))["lives"]
        assert [ours, *theirs[::-1]] == pytest.approx(foreseen(position)["lives"], abs=1e-2)


@pytest.mark.parametrize("side", [16, 40, 124, 250])
def test_bikes_in_equal_places_expect_most_of_a_quarter_in_an_arena_of_any_size(side):
    ours, *theirs = foreseen(corners(side))["lives"] / (side**2 / 4)
    assert all(0.5 < life < 1.1 for life in theirs)
    assert max(theirs) - 0.1 < ours < 1.4


@pytest.mark.parametrize("side", [10, 40, 120])
def test_a_walled_in_bike_lives_for_about_as_long_as_its_room(side):
    rows = ["." * side + "#" + "." * side] * side
    rows[0] = "1" + "." * (side - 2) + "2#3" + "." * (side - 1)
    assert foreseen(drawn(" ".join(rows)))["lives"][2] == pytest.approx(side**2, rel=0.1)


def test_a_bike_with_no_way_out_has_no_life():
    assert foreseen(drawn("1...2.#3# ......###"))["lives"][2:].tolist() == [0, 0]


@pytest.mark.parametrize("side", [3, 4, 6])
def test_in_a_tiny_arena_no_life_is_longer_than_the_room(side):
    for seed in range(60):
        position = scattered(seed, side, side, walls=0.2, rivals=3)
        assert all(0 <= life <= len(position.free) for life in foreseen(position)["lives"])


@pytest.mark.parametrize("side", [7, 9, 11, 25])
def test_no_corner_of_an_empty_arena_seems_much_better_than_another(side):
    cells = [(x, y) for x in (1, side - 2) for y in (1, side - 2)]
    lives = [
        foreseen(Position(np.zeros((side, side), bool), me, [*{*cells} - {me}]))["lives"][0]
        for me in cells
    ]
    assert np.ptp(lives) < 0.05 * side**2
