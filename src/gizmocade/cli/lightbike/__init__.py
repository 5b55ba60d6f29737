"""The `gizmocade lightbike` commands."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from gizmocade.cli.lightbike.bots import bot, match
from gizmocade.cli.lightbike.online import host, join, serve
from gizmocade.cli.lightbike.options import map_option, speed_option
from gizmocade.cli.lightbike.replay import replay
from gizmocade.lightbike.maps.lineup import MOST_PLAYERS

if TYPE_CHECKING:
    from gizmocade.desktop.shell.screen import Screen
    from gizmocade.desktop.shell.window import Window


class PlayByDefault(click.Group):
    """Takes `lightbike --speed 6` to mean `lightbike play --speed 6`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ctx.help_option_names):
            args = ["play", *args]
        return super().parse_args(ctx, args)


@click.group("lightbike", cls=PlayByDefault)
def command() -> None:
    """Light Bike: a duel of trails. With no command, plays."""


command.add_command(bot)
command.add_command(match)
command.add_command(host)
command.add_command(replay)
command.add_command(serve)
command.add_command(join)


@command.command()
@map_option()
@speed_option
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="LEVEL|COMMAND",
    help="A rival: easy, normal, hard, champion, or an outside bot's command. "
    "Give up to three, or four to watch them play.",
)
def play(map_source: str | None, speed: int | None, bots: tuple[str, ...]) -> None:
    """Play in the window. Options replace the menu's choices for this run only."""
    import random

    from gizmocade.desktop.start import open_window
    from gizmocade.lightbike.atlas import is_file, load_map
    from gizmocade.lightbike.players.commands import level_named, parse_bot
    from gizmocade.lightbike.session.map_order import SEEDS
    from gizmocade.lightbike.session.settings import PERSON, Settings

    if len(bots) > MOST_PLAYERS:
        raise click.BadParameter(f"there are only {MOST_PLAYERS} bikes", param_hint="--bot")
    for seat in bots:
        parse_bot(seat)
    arena = None if map_source is None else load_map(map_source, random.randrange(SEEDS))

    def adjust(settings: Settings) -> Settings:
        if map_source and arena:
            source = str(Path(map_source).absolute()) if is_file(map_source) else arena.name
            settings = replace(settings, map_source=source, map=arena)
        if speed:
            settings = settings.with_pace(speed=speed)
        if bots:
            rivals = [str(level_named(seat) or seat) for seat in bots]
            settings = replace(settings, seats=(PERSON, *rivals)[-MOST_PLAYERS:], bot_folders={})
        return settings

    def first_screen(arcade: "Window") -> "Screen":
        from gizmocade.desktop.lightbike import entry

        return entry.first_screen(arcade, adjust)

    open_window(first_screen)


@command.command()
def maps() -> None:
    """List the bundled maps."""
    from gizmocade.lightbike.atlas import bundled_map, bundled_names

    for name in bundled_names():
        arena = bundled_map(name)
        click.echo(f"{name:<12}{arena.width}x{arena.height}")
