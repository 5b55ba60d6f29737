import random
from collections import Counter
from types import SimpleNamespace

import pytest

from gizmocade.lightbike.tournament.sequential import (
    ERROR,
    PairJudge,
    SequentialTest,
    Verdict,
    expected_score,
)

MARGIN, MATCHES = 120, 400


@pytest.mark.parametrize("draws", [0, 0.5])
@pytest.mark.parametrize(
    ("lead", "right"), [(0, Verdict.LEVEL), (MARGIN, Verdict.FIRST), (-MARGIN, Verdict.SECOND)]
)
def test_simulated_matches_are_wrong_no_more_often_than_promised(lead, right, draws):
    dice, score, verdicts = random.Random(1), expected_score(lead), Counter()
    weights = score - draws / 2, draws, 1 - score - draws / 2
    for _ in range(MATCHES):
        test = SequentialTest(MARGIN)
        while not test.verdict:
            test.add(sum(dice.choices((1, 0.5, 0), weights, k=2)) / 2)
        verdicts[test.verdict] += 1
    assert verdicts[right] >= MATCHES * (1 - ERROR)


def game(winner, fingerprint, absent=()):
    return SimpleNamespace(winner=winner, fingerprint=fingerprint, absent=absent)


def test_games_count_in_the_order_of_the_schedule():
    judge = PairJudge(50, maps=1)
    for number in range(3, 41):
        judge.add(number, game(number % 2, number))
    judge.add(2, game(0, 2))
    assert not judge.is_done
    judge.add(1, game(1, 1))
    assert judge.verdict is Verdict.SECOND


def test_a_map_that_decides_every_game_makes_the_bots_level():
    judge = PairJudge(50, maps=1)
    for number in range(1, 101):
        judge.add(number, game(0, number))
    assert judge.verdict is Verdict.LEVEL


def test_repeating_a_pair_of_wins_proves_nothing():
    judge = PairJudge(50, maps=1)
    for number in range(1, 101):
        judge.add(number, game(1 - number % 2, number % 2))
    assert (judge.verdict, judge.is_stuck) == (None, True)


def test_games_in_which_a_bot_never_moved_are_no_evidence():
    judge = PairJudge(50, maps=1)
    for number in range(1, 201):  # the first bot fails to start in one game of four
        judge.add(number, game(1, number, [0]) if number % 4 == 1 else game(None, number))
    assert judge.verdict is Verdict.LEVEL
