"""How three automatic players fare on the pinball tables. Run: python -m benchmarks.pinball"""

from statistics import fmean, median

from gizmocade.gizmoball import load
from scripts.gallery.players import Idler, Masher, Timer, play

GAMES = 100
LIMIT = 3600  # seconds


def main() -> None:
    print("| Table | Player | Median game | Longest | Median score | Games with multiball |")
    print("|---|---|---|---|---|---|")
    for name in ("supernova", "undertow"):
        board = load(name)
        for player in (Idler, Masher, Timer):
            games = [play(board, player, seed, LIMIT) for seed in range(GAMES)]
            seconds = [game.seconds for game in games]
            score = median(game.score for game in games)
            multiball = fmean(game.hits["Jackpot1"] > 0 for game in games)
            print(
                f"| {name} | {player.__name__} | {median(seconds):.0f} s | {max(seconds):.0f} s "
                f"| {score:,.0f} | {multiball:.0%} |"
            )


if __name__ == "__main__":
    main()
