"""How often `match --until-sure` is wrong, and how many games it takes, by simulation.

python -m benchmarks.until_sure [MATCHES]
"""

import random
import statistics
import sys
from collections import Counter

from gizmocade.lightbike.tournament.sequential import SequentialTest, Verdict, expected_score

MARGIN = 50


def simulate(lead: float, draws: float, bias: float, dice: random.Random) -> tuple[Verdict, int]:
    """One match's verdict and games. A share `bias` of the maps is won by one seat, whoever has it.

    The first bot's expected score is that of its `lead`, over all the games.
    """
    score = 0.5 + (expected_score(lead) - 0.5) / (1 - bias)
    draws = min(draws, 2 * score, 2 * (1 - score))
    weights = score - draws / 2, draws, 1 - score - draws / 2
    test, games = SequentialTest(MARGIN), 0
    while (verdict := test.verdict) is None:
        pair = (1, 0) if dice.random() < bias else dice.choices((1, 0.5, 0), weights, k=2)
        test.add(sum(pair) / 2)
        games += 2
    return verdict, games


def main(matches: int) -> None:
    print("| True lead | Draws | One-sided maps | Stronger | Level | Weaker | Median games |")
    print("|--:|--:|--:|--:|--:|--:|--:|")
    dice = random.Random(1)
    kinds = (0.0, 0.0), (0.5, 0.0), (0.1, 0.5)
    cases = [(lead, *kind) for lead in (0, MARGIN) for kind in kinds]
    for lead, draws, bias in [*cases, (100, 0.1, 0), (200, 0.1, 0)]:
        verdicts, games = zip(
            *(simulate(lead, draws, bias, dice) for _ in range(matches)), strict=True
        )
        count, order = Counter(verdicts), (Verdict.FIRST, Verdict.LEVEL, Verdict.SECOND)
        shares = " | ".join(f"{count[each] / matches:.1%}" for each in order)
        print(f"| {lead} | {draws:.0%} | {bias:.0%} | {shares} | {statistics.median(games):.0f} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
