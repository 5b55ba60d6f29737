"""The `gizmocade gizmoball` commands."""

import click


@click.group("gizmoball")
def command() -> None:
    """Gizmoball: build a pinball table, then run it."""
