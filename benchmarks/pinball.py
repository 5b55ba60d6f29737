"""How automatic players fare on the pinball tables: python -m benchmarks.pinball [TABLE]..."""

import sys
from statistics import fmean, median

from gizmocade.gizmoball import load
from scripts.gallery.players import Idler, Masher, Timer, play
from scripts.gallery.tables.players import Aimer, Flailer, Onlooker

PART_TABLES, GRID_TABLES = ("kraken", "scarab", "caldera"), ("supernova", "undertow")
GAMES = 100
PART_LIMIT = 3600  # seconds
LIMIT = 900  # seconds


def part_tables(names: list[str]) -> None:
    print(
        "| Table | Player | Median game | Median score | Multiball | Mode 1, 2, 3 | Final mode "
        "| Longest lull | Unfinished |\n|---|---|--:|--:|--:|--:|--:|--:|--:|"
    )
    for name in names:
        board = load(name)
        starts = [part for part in board.parts if part.endswith("Start")]
        for player in (Onlooker, Flailer, Aimer):
            games = [player(board, seed).play(PART_LIMIT) for seed in range(GAMES)]
            multiball, *modes, final = (
                f"{fmean(game.events[award, 'given'] > 0 for game in games):.0%}"
                for award in ("Multiball", *starts)
            )
            print(
                f"| {name} | {player.__name__} | {median(game.seconds for game in games):.0f} s "
                f"| {median(game.score for game in games):,.0f} | {multiball} | {', '.join(modes)} "
                f"| {final} | {max(game.longest_lull for game in games):.0f} s "
                f"| {fmean(not game.over for game in games):.0%} |",
                flush=True,
            )


def grid_tables(names: list[str]) -> None:
    print("| Table | Player | Median game | Median score | With multiball | Unfinished |")
    print("|---|---|---|---|---|---|")
    for name in names:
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


def main() -> None:
    for report, tables in (part_tables, PART_TABLES), (grid_tables, GRID_TABLES):
        if names := [name for name in tables if name in (sys.argv[1:] or tables)]:
            report(names)
            print()


if __name__ == "__main__":
    main()
