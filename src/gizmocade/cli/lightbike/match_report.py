"""What `gizmocade lightbike match` shows: progress, then standings or a line for each game."""

import json
import signal
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import click
from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    TaskProgressColumn,
    TimeRemainingColumn,
)

from gizmocade import jit
from gizmocade.cli.lightbike.match_tables import print_standings, print_verdict
from gizmocade.core.text import counted, printable
from gizmocade.lightbike.bot import KERNELS
from gizmocade.lightbike.tournament.archive import Archive
from gizmocade.lightbike.tournament.entrants import Entrant
from gizmocade.lightbike.tournament.referee import Result
from gizmocade.lightbike.tournament.schedule import Fixture
from gizmocade.lightbike.tournament.sequential import PairJudge
from gizmocade.lightbike.tournament.standings import Standings, Tally

_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_REPEATS = (
    "\nOnly {:,} of the {:,} games were distinct, and ratings count each of those once.\n"
    "The rest repeated them move for move. For new games, use --map generated."
)


class _Stopped(BaseException):
    def __init__(self, signal_number: int) -> None:
        self.status = 128 + signal_number


def run_match(
    entrants: Sequence[Entrant],
    results: Generator[tuple[Fixture, Result], None, None],
    total: int,
    archive: Archive | None,
    judge: PairJudge | None,
    *,
    as_json: bool,
) -> None:
    """Play the games, or as many as a `judge` needs. Any that ended are always reported."""
    standings, played, status = Standings(len(entrants)), 0, 0
    lines, names = _InOrder(), [each.name for each in entrants]
    try:
        with _signals_stop(), _progress_bar(judged=bool(judge)) as progress, closing(results):
            if any(each.uses_engine for each in entrants) and not jit.is_compiled(KERNELS):
                _compile(progress)
            task = progress.add_task("Playing", total=1 if judge else total)
            for fixture, result in results:
                replay = archive.save(fixture.number, result) if archive else None
                standings.add(fixture.seats, result)
                played += 1
                if as_json:
                    lines.add(fixture.number, _json_line(result, replay))
                if not judge:
                    progress.advance(task)
                    continue
                judge.add(fixture.number, result)
                if judge.is_done:
                    break
                words = _score_so_far(standings.tallies[0])
                progress.update(task, description=words, completed=judge.test.leaning()[1])
    except _Stopped as stop:
        status = stop.status
        count = counted(played, "game") if judge else f"{played:,} of {counted(total, 'game')}"
        click.echo(f"Stopped after {count}.", err=True)
    finally:
        lines.flush()
        if played and not as_json:
            print_standings(names, standings)
        if len(standings.distinct) < played:
            click.echo(_REPEATS.format(len(standings.distinct), played), err=as_json)
    if judge:
        print_verdict(names, judge, played, as_json=as_json)
    if played and archive:
        folder = printable(str(archive.folder))
        click.echo(f"Saved {counted(played, 'replay')} in {folder}.", err=True)
    if status:
        raise SystemExit(status)


@contextmanager
def _signals_stop() -> Iterator[None]:
    def stop(number: int, _frame: object) -> None:
        for each in before:
            signal.signal(each, signal.SIG_IGN)  # a second one must not cut the tidying short
        raise _Stopped(number)

    # Under `nohup`, SIGHUP is ignored, and should stay so.
    heeded = [each for each in _STOP_SIGNALS if signal.getsignal(each) != signal.SIG_IGN]
    before = {each: signal.getsignal(each) for each in heeded}
    try:
        for each in before:
            signal.signal(each, stop)
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


def _score_so_far(first: Tally) -> str:
    return f"The first bot has won {first.wins}, drawn {first.draws}, lost {first.losses}. Evidence"


def _progress_bar(*, judged: bool) -> Progress:
    counts = [TaskProgressColumn()] if judged else [MofNCompleteColumn(), TimeRemainingColumn()]
    console = Console(stderr=True, soft_wrap=True)
    return Progress(
        "{task.description}",
        BarColumn(),
        *counts,
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=sys.stdout.isatty(),  # lines then scroll past above the bar
        refresh_per_second=4,
    )


def _compile(progress: Progress) -> None:
    """Before the games: a compile would take a core from them, and be killed when each ends."""
    task = progress.add_task("Compiling the search engine, only this once", total=None)
    with jit.compile_apart(KERNELS) as compiler:
        try:
            compiler.wait()
        finally:
            compiler.kill()
    progress.remove_task(task)


class _InOrder:
    """Prints lines by their numbers, whatever the order in which they come."""

    def __init__(self) -> None:
        self._early: dict[int, str] = {}
        self._due = 1

    def add(self, number: int, line: str) -> None:
        self._early[number] = line
        while self._due in self._early:
            print(self._early.pop(self._due), flush=True)
            self._due += 1

    def flush(self) -> None:
        for _, line in sorted(self._early.items()):
            print(line, flush=True)


def _json_line(result: Result, replay: Path | None) -> str:
    forfeits = result.forfeits
    fields = {
        "map": result.replay.map.name,
        "bots": result.replay.names,
        "winner": result.winner,
        "turns": result.turns,
        "reason": f"forfeit: {'; '.join(forfeits.values())}" if forfeits else "crash",
        "forfeits": [forfeits.get(seat) for seat in range(len(result.crashes))],
        "replay": replay and str(replay),
    }
    return json.dumps(fields)
