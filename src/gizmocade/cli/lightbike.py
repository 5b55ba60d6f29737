"""The `gizmocade lightbike` commands."""

import click


@click.group("lightbike")
def command() -> None:
    """Light Bike: a duel of trails."""
