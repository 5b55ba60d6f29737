import math

import pytest

from gizmocade.lightbike.bot.kernels.traits import Trait
from tests.lightbike.bot.pictures import Position, distances, drawn, judged, longest_path, scattered

# Widths on both sides of a word's 64 bits, where rows spill into the next word.
SIZES = [(5, 4), (15, 15), (63, 7), (64, 7), (65, 7), (130, 9), (9, 70)]


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_territory_agrees_with_a_plain_breadth_first_search(width, height):
    for seed in range(12):
        position = scattered(seed, width, height, walls=0.04 * seed)
        free = position.free
        mine, theirs = distances(free, position.me), distances(free, position.rivals[0])
        _, judge = judged(position)
        assert judge["territory"]["met"] == bool(mine.keys() & theirs.keys())
        for traits, own, other in zip(judge["traits"], (mine, theirs), (theirs, mine), strict=True):
            leads = [other.get(cell, math.inf) - steps for cell, steps in own.items()]
            assert traits[Trait.CELLS] == sum(lead > 0 for lead in leads)
            assert traits[Trait.FIRM] == sum(lead > 2 for lead in leads)


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_swapping_the_bikes_negates_the_score(width, height):
    for seed in range(8):
        blocked, me, (rival,) = scattered(seed, width, height, walls=0.05 * seed)
        ours, _ = judged(Position(blocked, me, [rival]))
        theirs, _ = judged(Position(blocked, rival, [me]))
        assert ours == pytest.approx(-theirs, abs=1e-3)


def test_no_path_is_longer_than_the_bound_and_most_reach_it():
    gaps = []
    for seed in range(150):
        position = scattered(seed, 6, 5, walls=0.35)
        _, judge = judged(position)
        if not judge["territory"]["met"]:
            gaps.append(
                judge["traits"][0, Trait.LONGEST] - longest_path(position.free, position.me)
            )
    assert min(gaps) == 0
    assert gaps.count(0) > 0.9 * len(gaps) > 30


@pytest.mark.parametrize(
    ("picture", "longest"),
    [
        pytest.param("..1...#2", 3, id="only one way out"),
        pytest.param("...#2 1..## ...##", 7, id="the rarer colour limits a room"),
        pytest.param("1.....#2 ##.#.### #..#..## #..#..##", 9, id="only one side room"),
        pytest.param("1" + "." * 99 + "#2", 99, id="across a word's end"),
    ],
)
def test_the_bound_knows_chambers_and_colours(picture, longest):
    assert judged(drawn(picture))[1]["traits"][0, Trait.LONGEST] == longest


def test_the_bike_in_the_middle_is_ahead_of_one_in_a_corner():
    assert judged(drawn("2...... ....... ....... ...1... ....... ....... ......."))[0] > 1
