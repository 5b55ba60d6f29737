"""The `gizmocade lightbike host`, `serve` and `join` commands."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from gizmocade.cli.lightbike.options import map_option, speed_option
from gizmocade.lightbike.maps.lineup import FEWEST_PLAYERS, MOST_PLAYERS

if TYPE_CHECKING:
    from gizmocade.desktop.shell.screen import Screen
    from gizmocade.desktop.shell.window import Window

_listen = click.option(
    "--listen",
    metavar="ADDRESS:PORT",
    help="Where to listen; port 0 takes any that is free. "
    "By default GIZMOCADE_LISTEN, or else UDP port 47611 on every network.",
)
_name = click.option(
    "--name", help="What the others see. To rejoin, give the same one on the same computer."
)
_replays = click.option(
    "--replays",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Save each round's replay here.",
)


@click.command()
@_listen
@_name
@_replays
def host(listen: str | None, name: str | None, replays: Path | None) -> None:
    """Host a game in the window, starting in its lobby."""
    from gizmocade.desktop.start import open_window

    def first_screen(arcade: "Window") -> "Screen":
        from gizmocade.desktop.lightbike import entry

        return entry.hosting_screen(arcade, listen, name, replays)

    open_window(first_screen)


@click.command()
@_listen
@click.option(
    "--players",
    type=click.IntRange(FEWEST_PLAYERS, MOST_PLAYERS),
    metavar="N",
    help="Start once this many have joined; any more watch. By default, start with two, "
    "and start again whenever another joins.",
)
@click.option("--rounds", type=click.IntRange(min=1), metavar="N", help="Stop after this many.")
@map_option(default="classic")
@speed_option
@_replays
@click.option("--json", "as_json", is_flag=True, help="Print the invite and each round as JSON.")
def serve(
    listen: str | None,
    players: int | None,
    rounds: int | None,
    map_source: str,
    speed: int | None,
    replays: Path | None,
    as_json: bool,
) -> None:
    """Host a game with no window and no bike.

    It prints an invite, and lets in only those who have it.
    """
    import random

    from gizmocade.cli.lightbike.headless import Report, run_host
    from gizmocade.lightbike.atlas import load_map
    from gizmocade.lightbike.net.transport.addresses import places_to_listen
    from gizmocade.lightbike.session.map_order import SEEDS
    from gizmocade.lightbike.session.settings import Settings

    settings = Settings(map_source=map_source, map=load_map(map_source, random.randrange(SEEDS)))
    if speed:
        settings = settings.with_pace(speed=speed)
    run_host(places_to_listen(listen), settings, players, rounds, Report(replays, as_json=as_json))


@click.command()
@click.argument("invite")
@click.option("--address", metavar="ADDRESS:PORT", help="Replaces the address in the invite.")
@_name
@click.option(
    "--bot",
    metavar="LEVEL|COMMAND",
    help="With no window, let a computer ride: easy, normal, hard, champion, or a bot's command.",
)
@_replays
@click.option(
    "--json",
    "as_json",
    is_flag=True,
    help="With no window, print each round as JSON. Without --bot, it only watches.",
)
def join(
    invite: str,
    address: str | None,
    name: str | None,
    bot: str | None,
    replays: Path | None,
    as_json: bool,
) -> None:
    """Join a game, by the INVITE that its host gave you.

    With only the host's ADDRESS:PORT, the host is asked whether to let you in.
    """
    from gizmocade.lightbike.net.transport.addresses import Address
    from gizmocade.lightbike.net.transport.invite import Invite

    parsed = Invite.parse(invite)
    if address:
        parsed = parsed._replace(address=Address.parse(address))

    def first_screen(arcade: "Window") -> "Screen":
        from gizmocade.desktop.lightbike import entry

        return entry.joining_screen(arcade, parsed, name, replays)

    if bot is None and not as_json:
        from gizmocade.desktop.start import open_window

        open_window(first_screen)
    else:
        from gizmocade.cli.lightbike.headless import Report, run_guest

        run_guest(parsed, name, bot, Report(replays, as_json=as_json))
