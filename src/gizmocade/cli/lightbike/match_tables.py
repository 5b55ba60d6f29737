"""What `gizmocade lightbike match` prints when its games are over."""

import json
import sys
from collections.abc import Sequence

import click
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from gizmocade.core.text import counted, printable
from gizmocade.lightbike.tournament.sequential import ERROR, PairJudge, Verdict
from gizmocade.lightbike.tournament.standings import Standings, Tally

_REASONS_SHOWN = 3  # for each bot


def print_standings(names: Sequence[str], standings: Standings) -> None:
    labels, ratings = _labels(names), standings.ratings()
    ranked = sorted(range(len(names)), key=lambda bot: -round(ratings[bot].points, 1))
    table = _table("Bot", ("Rating", "Won", "Drawn", "Lost", "Forfeits", "Score", "Slowest"))
    for bot in ranked:
        rating, tally = ratings[bot], standings.tallies[bot]
        counts = tally.wins, tally.draws, tally.losses, tally.forfeits.total()
        table.add_row(
            Text(labels[bot], style="bold"),
            f"{rating.points:.0f} ±{rating.margin:3.0f}",
            *(f"{count:,}" for count in counts),
            f"{tally.points / tally.games:.0%}" if tally.games else "",
            f"{tally.slowest_move * 1000:,.0f} ms" if tally.slowest_move else "",
        )
    console = Console(width=None if sys.stdout.isatty() else 1000)  # in a file, no name is folded
    console.print(table)
    console.print()
    console.print(_head_to_head(labels, ranked, standings))
    for bot in ranked:
        _print_forfeits(labels[bot], standings.tallies[bot])


def print_verdict(names: Sequence[str], judge: PairJudge, games: int, *, as_json: bool) -> None:
    verdict = judge.verdict
    stronger = {Verdict.FIRST: 0, Verdict.SECOND: 1}.get(verdict) if verdict else None
    if as_json:
        word = "stronger" if stronger is not None else verdict or "undecided"
        click.echo(
            json.dumps({"verdict": word, "stronger": stronger, "bots": names, "games": games})
        )
        return
    labels, after = _labels(names), f"after {counted(games, 'game')}"
    sure = f"{1 - ERROR:.0%} confidence, {after}"
    if stronger is not None:
        words = f"{labels[stronger]} is stronger than {labels[1 - stronger]} ({sure})."
    elif verdict:
        words = f"They are level: less than {judge.test.margin:g} rating points apart ({sure})."
    else:
        why = "the bots only repeat their games" if judge.is_stuck else "it needs more"
        if judge.absent:
            who = " and ".join(labels[bot] for bot in sorted(judge.absent))
            why = f"{who} forfeited before making any move"
        words = f"Undecided {after}: {why}."
    click.echo(f"\n{words}")


def _labels(names: Sequence[str]) -> list[str]:
    names = [printable(name) for name in names]
    return [
        f"{name} ({names[: place + 1].count(name)})" if names.count(name) > 1 else name
        for place, name in enumerate(names)
    ]


def _table(first: str, others: Sequence[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column(first, overflow="fold")
    for heading in others:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def _head_to_head(labels: Sequence[str], ranked: Sequence[int], standings: Standings) -> Table:
    """Commands are too long for headings, so the columns go by place."""
    table = _table("Won-drawn-lost", [f"vs {place + 1}" for place in range(len(ranked))])
    for place, bot in enumerate(ranked, 1):
        tallies = (standings.against[bot][rival] for rival in ranked)
        cells = (f"{t.wins}-{t.draws}-{t.losses}" if t.games else "·" for t in tallies)
        table.add_row(Text.assemble(f"{place} ", (labels[bot], "bold")), *cells)
    return table


def _print_forfeits(label: str, tally: Tally) -> None:
    if tally.forfeits:
        click.echo(f"\n{label} forfeited {counted(tally.forfeits.total(), 'game')}:")
    for reason, count in tally.forfeits.most_common(_REASONS_SHOWN):
        click.echo(f"  {count:,} × {reason}")
    if len(tally.forfeits) > _REASONS_SHOWN:
        click.echo("  and for other reasons, which --json lists")
