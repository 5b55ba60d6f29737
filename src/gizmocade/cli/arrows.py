"""The `gizmocade arrows` commands."""

import click


@click.group("arrows")
def command() -> None:
    """Dancing Arrows: a turn-based dodging puzzle."""
