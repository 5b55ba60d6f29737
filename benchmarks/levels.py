"""Each level of the computer player against the one below, on generated maps from both seats."""

from collections import Counter
from itertools import pairwise

import click

from benchmarks.champion import outcome, share_won
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.mapgen import generate
from gizmocade.lightbike.players.player import LevelPlayer
from gizmocade.lightbike.tournament.referee import play_game

SIDES = range(15, 31)


def play(upper: Level, lower: Level, number: int, seconds: float) -> str:
    pair, seat = divmod(number, 2)
    players = [LevelPlayer(upper, 2 * number, seconds), LevelPlayer(lower, 2 * number + 1, seconds)]
    arena = generate(f"levels-{pair}", SIDES[pair % len(SIDES)])
    return outcome(play_game(arena, players[::-1] if seat else players).winner, seat)


@click.command(help=__doc__)
@click.option("--ms", default=5.0, help="The time for a move.")
@click.option("--games", default=128, help="For each pair of levels.")
def main(ms: float, games: int) -> None:
    print("| Level | Against | Wins | Draws | Losses | Decided games won (95% interval) |")
    print("|---|---|--:|--:|--:|--:|")
    for lower, upper in pairwise(Level):
        count = Counter(play(upper, lower, number, ms / 1000) for number in range(games))
        wins, draws, losses = count["win"], count["draw"], count["loss"]
        print(f"| {upper} | {lower} | {wins} | {draws} | {losses} | {share_won(wins, losses)} |")


if __name__ == "__main__":
    main()
