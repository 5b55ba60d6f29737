"""The `gizmocade lightbike bot` and `match` commands."""

import sys
from pathlib import Path

import click

from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.players import guide
from gizmocade.lightbike.players.protocol import FIRST_MOVE_SECONDS, MOVE_SECONDS, TIME_VARIABLE

CONTEST_MS = round(MOVE_SECONDS * 1000)
LEVEL_MS = 20
GENERATED_GAMES = 10
MOST_GAMES = 1_000_000
LEVEL_MARGIN = 50  # rating points

_MILLISECONDS = click.IntRange(1, 3_600_000)
_WRITING_A_BOT = f"""A bot of your own is a program in any language, started once for each game.
{guide.POSITION} {guide.ANSWER}

In a match it has {FIRST_MOVE_SECONDS:g} s for its first move, and for each of the others the
milliseconds in the environment variable {TIME_VARIABLE}. It may print notes to standard error.
Here is one to save, without the margin, as bot.py:

\b
{guide.SAMPLE}
\b
Try it, and see why it lost:
gizmocade lightbike match --bot "python3 bot.py" --bot easy --replays games
gizmocade lightbike replay games
"""


@click.command(epilog=_WRITING_A_BOT)
@click.option(
    "--time",
    "milliseconds",
    type=_MILLISECONDS,
    default=CONTEST_MS,
    envvar=TIME_VARIABLE,
    metavar="MS",
    help=f"Answer within this time. By default, what `match` allows, or else {CONTEST_MS}.",
)
@click.option(
    "--level",
    type=click.Choice([level.value for level in Level], case_sensitive=False),
    default=Level.CHAMPION.value,
    show_default=True,
)
def bot(milliseconds: int, level: str) -> None:
    """Play one game as a bot, for a referee.

    The protocol is that of the 2010 Google AI Challenge. It reads each position from standard
    input, answers 1 (north), 2 (east), 3 (south) or 4 (west), and ends when the input does.
    """
    from gizmocade.lightbike.players.protocol_bot import serve

    def warn(message: str) -> None:
        click.echo(message, err=True)

    if sys.stdin is None or sys.stdout is None:
        raise click.ClickException("a bot needs its standard input and output to be open")
    if sys.stdin.isatty():
        warn("Waiting for a position. To see this bot play, use `gizmocade lightbike match`.")
    # Only our own referee sets the variable, and others may allow no extra time for starting.
    source = click.get_current_context().get_parameter_source("milliseconds")
    first = FIRST_MOVE_SECONDS if source is click.core.ParameterSource.ENVIRONMENT else MOVE_SECONDS
    serve(Level(level), milliseconds / 1000, sys.stdin.buffer, sys.stdout.buffer, warn, first)


@click.command()
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="COMMAND|LEVEL",
    help=f"A bot's command, in quotes, or a level: {', '.join(Level)}. Give two or more.",
)
@click.option(
    "--map",
    "maps",
    multiple=True,
    metavar="MAP",
    help="A file, a bundled map, or new maps from `generated` (the default), `generated-30` or "
    "`generated-40x20`. May be repeated.",
)
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    metavar="N",
    help="Games for each pair on each MAP, rounded up so that both get each seat equally often. "
    f"By default 2, or {GENERATED_GAMES} with no --map.",
)
@click.option(
    "--until-sure",
    is_flag=True,
    help="With two bots, play until one is shown to be stronger, or both to be level. "
    "--games then sets a limit.",
)
@click.option(
    "--margin",
    type=click.IntRange(1, 400),
    metavar="POINTS",
    help="With --until-sure, bots are level if their ratings are closer than this. "
    f"By default {LEVEL_MARGIN}; half as much takes four times the games.",
)
@click.option(
    "--time",
    "milliseconds",
    type=_MILLISECONDS,
    metavar="MS",
    help=f"Time for a move. By default a command gets {CONTEST_MS} and a level takes {LEVEL_MS}.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    metavar="N",
    help="Games at once. By default, one for each core.",
)
@click.option("--seed", default=1, metavar="N", help="Chooses the generated maps. By default 1.")
@click.option(
    "--replays",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Save each game here, with the bots' times and standard error, for `replay FOLDER`.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a line for each game, not a table.")
def match(
    bots: tuple[str, ...],
    maps: tuple[str, ...],
    games: int | None,
    until_sure: bool,
    margin: int | None,
    milliseconds: int | None,
    jobs: int | None,
    seed: int,
    replays: Path | None,
    as_json: bool,
) -> None:
    """Referee a round robin between bots, and rate them.

    Each pair plays on each map from both seats. A bot that crashes, is late or breaks the
    protocol forfeits that game. `gizmocade lightbike bot --help` says how to write one.
    """
    if len(bots) < 2:
        raise click.UsageError('Give --bot at least twice: --bot "python3 bot.py" --bot easy')
    if until_sure and len(bots) > 2:
        raise click.UsageError(f"--until-sure compares two bots, not {len(bots)}")
    if margin and not until_sure:
        raise click.UsageError("--margin needs --until-sure")

    from gizmocade.cli.lightbike.match_report import run_match
    from gizmocade.lightbike.atlas import GENERATED
    from gizmocade.lightbike.tournament.archive import Archive
    from gizmocade.lightbike.tournament.entrants import Entrant
    from gizmocade.lightbike.tournament.schedule import RoundRobin, map_source
    from gizmocade.lightbike.tournament.sequential import PairJudge
    from gizmocade.lightbike.tournament.tournament import free_cores, play_all

    seconds = (milliseconds or LEVEL_MS) / 1000, (milliseconds or CONTEST_MS) / 1000
    entrants = [Entrant.of(name, *seconds) for name in bots]
    sources = [map_source(name, seed) for name in maps or [GENERATED]]
    games = games or (MOST_GAMES if until_sure else 2 if maps else GENERATED_GAMES)
    schedule = RoundRobin(len(bots), sources, legs=(games + 1) // 2)
    archive = Archive(replays) if replays else None
    results = play_all(entrants, schedule, jobs or free_cores(), seed)
    judge = PairJudge(margin or LEVEL_MARGIN, len(sources)) if until_sure else None
    run_match(entrants, results, len(schedule), archive, judge, as_json=as_json)
