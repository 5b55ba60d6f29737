"""The options that several Light Bike commands take."""

from functools import partial

import click

from gizmocade.lightbike.bike import PACE_LIMITS

_SPEEDS = PACE_LIMITS["speed"]

map_option = partial(
    click.option,
    "--map",
    "map_source",
    metavar="MAP",
    help="A file, a bundled map (`maps` lists them), or `generated` for a new one.",
)
speed_option = click.option(
    "--speed",
    type=click.IntRange(_SPEEDS[0], _SPEEDS[-1]),
    metavar="PX",
    help="Pixels a tick, in an arena 1,000 across. The usual speed is 4.",
)
