"""How three automatic players fare on the pinball tables. Run: python -m benchmarks.pinball"""

from statistics import fmean, median

from gizmocade.gizmoball import load
from scripts.gallery.players import Idler, Masher, Timer, play

GAMES = 100
LIMIT = 900  # seconds


def main() -> None:
    print("| Table | Player | Median game | Median score | With multiball | Unfinished |")
    print("|---|---|---|---|---|---|")
    for name in ("supernova", "undertow"):
        board = load(name)
        for player in (Idler, Masher, Timer):
            games = [play(board, player, seed, LIMIT) for seed in range(GAMES)]
            seconds = median(game.seconds for game in games)
            score = median(game.score for game in games)
            multiball = fmean(game.hits["Jackpot1"] > 0 for game in games)
            unfinished = fmean(not game.over for game in games)
            print(
                f"| {name} | {player.__name__} | {seconds:.0f} s | {score:,.0f} "
                f"| {multiball:.0%} | {unfinished:.0%} |"
            )


if __name__ == "__main__":
    main()
