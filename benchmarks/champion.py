"""The champion level against another bot, at equal time, on generated maps.

    python -m benchmarks.champion "path/to/other-bot" --ms 20 --games 200

The other bot's time is whatever it is set to. Each map is played from both seats.
"""

import json
import math
import os
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TextIO

import click

from benchmarks.short_games import play_until
from gizmocade.lightbike.bot.engine import Choice
from gizmocade.lightbike.bot.levels import UNLIMITED, Level
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.mapgen import generate
from gizmocade.lightbike.maps.arena import Map, read_map
from gizmocade.lightbike.players.commands import split_command
from gizmocade.lightbike.players.player import LevelPlayer, ProgramPlayer
from gizmocade.lightbike.rules import Round

SIDES = (15, 24, 18, 30, 21, 50, 16, 27, 20, 35, 15, 25, 17, 32, 22, 40, 19, 28, 23, 26)
"""Taken in turn. A game's cost grows with the area, so small maps come up more often."""
BANDS = {"15 to 19": range(20), "20 to 29": range(20, 30), "30 to 50": range(30, 251)}
PATIENCE = 5  # seconds before the other bot forfeits: being late is never held against it
FAIR_SHARE = 0.9  # of its time, for which the other bot must have had the processor
CPU_CLOCK_STEP = 0.02  # seconds
ATTEMPTS = 20


class Game(NamedTuple):
    map: str
    side: int
    seat: int
    outcome: str  # win, draw or loss
    proved: bool  # whether it was ended early
    turns: int
    our_ms: float  # the median for a move while the bikes can meet
    their_ms: float
    our_longest_ms: float
    their_seconds: float
    their_cpu_seconds: float  # the same, unless other programs took the core from it


class Champion(LevelPlayer):
    """Our side of one game."""

    def __init__(self, seat: int, seconds: float) -> None:
        super().__init__(Level.CHAMPION, 0, seconds)
        self._seat = seat
        self.duel_turns = 0
        self.has_won = False

    def choose(self, position: Map, seconds: float, work: int = UNLIMITED) -> Choice:
        choice = super().choose(position, seconds, work)
        self.duel_turns += choice.odds is not None
        return choice

    def is_sure_to_win(self, game: Round) -> bool:
        """Whether the route that it holds, out of the rival's reach, must outlast the rival."""
        steps_left = self.engine.planned_steps - 1  # the first has just been made
        self.has_won = steps_left > 0 and steps_left > most_steps(game, 1 - self._seat)
        return self.has_won


def most_steps(game: Round, player: int) -> int:
    """A bound that owes nothing to the engine: a path alternates between two colours of cell."""
    by_color, seen = [0, 0], {game.bikes[player].cell}
    edge, distance = set(seen), 0
    while edge:
        near = {heading.step(cell) for cell in edge for heading in Heading} - seen
        edge, distance = set(filter(game.is_free, near)), distance + 1
        seen |= edge
        by_color[distance % 2] += len(edge)
    return min(2 * by_color[1], 2 * by_color[0] + 1)


def play(arena: Map, seat: int, command: str, seconds: float) -> Game:
    champion = Champion(seat, seconds)
    ours, theirs = champion, ProgramPlayer(split_command(command), PATIENCE)
    before = os.times()
    result = play_until(
        arena, (theirs, ours) if seat else (ours, theirs), stop=champion.is_sure_to_win
    )
    after = os.times()
    if result.forfeits:
        raise click.ClickException(f"a bot forfeited on {arena.name}: {result.forfeits}")
    our_times, their_times = result.seconds[seat], result.seconds[1 - seat]
    duel = slice(champion.duel_turns or 1)
    return Game(
        map=arena.name,
        side=max(arena.width, arena.height),
        seat=seat,
        outcome=outcome(seat if champion.has_won else result.winner, seat),
        proved=champion.has_won,
        turns=result.turns,
        our_ms=1000 * statistics.median(our_times[duel]),
        their_ms=1000 * statistics.median(their_times[duel]),
        our_longest_ms=1000 * max(our_times),
        their_seconds=sum(their_times),
        their_cpu_seconds=sum(after[2:4]) - sum(before[2:4]),  # the children's user and system
    )


def play_undisturbed(arena: Map, seat: int, command: str, seconds: float) -> Game:
    """Play again, whatever the result, if other programs took the processor from the rival."""
    for _ in range(ATTEMPTS):
        game = play(arena, seat, command, seconds)
        if game.their_cpu_seconds + CPU_CLOCK_STEP >= FAIR_SHARE * game.their_seconds:
            return game
        click.echo(f"{arena.name}: the other bot was kept waiting, so this is void", err=True)
    raise click.ClickException("the machine is too busy for a fair match")


def outcome(winner: int | None, seat: int) -> str:
    return {seat: "win", None: "draw", 1 - seat: "loss"}[winner]


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a share."""
    z = statistics.NormalDist().inv_cdf(0.975)
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(middle - half, 0), min(middle + half, 1)


def share_won(wins: int, losses: int) -> str:
    if wins + losses == 0:
        return "none decided"
    low, high = wilson(wins, wins + losses)
    return f"{wins / (wins + losses):.0%} ({low:.0%} to {high:.0%})"


def table(games: Sequence[Game]) -> Iterator[str]:
    yield "| Side of map | Games | Wins | Draws | Losses | Decided games won (95% interval) |"
    yield "|---|--:|--:|--:|--:|--:|"
    for name, sides in [*BANDS.items(), ("All", range(251))]:
        count = Counter(game.outcome for game in games if game.side in sides)
        wins, draws, losses = count["win"], count["draw"], count["loss"]
        if count:
            row = [name, count.total(), wins, draws, losses, share_won(wins, losses)]
            yield f"| {' | '.join(map(str, row))} |"
    ours = statistics.median(game.our_ms for game in games)
    theirs = statistics.median(game.their_ms for game in games)
    yield f"\nA move took us {ours:.1f} ms and them {theirs:.1f} ms (medians, before parting)."
    yield f"Our longest took {max(game.our_longest_ms for game in games):.1f} ms."
    share = sum(g.their_cpu_seconds for g in games) / sum(g.their_seconds for g in games)
    yield f"They had the processor for {share:.0%} of their time."
    yield f"{sum(game.proved for game in games)} wins were proved before the end."


@click.command(help=__doc__)
@click.argument("command")
@click.argument("maps", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--ms", default=20.0, help="Our time for a move.")
@click.option("--games", default=20, help="How many, unless MAPS are given.")
@click.option("--seed", default="match", help="Names the series of generated maps.")
@click.option("--log", type=click.File("a"), help="Add a line of JSON for each game.")
def main(
    command: str, maps: Sequence[Path], ms: float, games: int, seed: str, log: TextIO | None
) -> None:
    arenas = [read_map(path) for path in maps] or [
        generate(f"{seed}-{number}", SIDES[number % len(SIDES)]) for number in range(games // 2)
    ]
    played = []
    for arena in arenas:
        for seat in (0, 1):
            played.append(play_undisturbed(arena, seat, command, ms / 1000))
            if log:
                print(json.dumps(played[-1]._asdict()), file=log, flush=True)
    print("\n".join(table(played)))


if __name__ == "__main__":
    main()
