"""The ways into Light Bike. Those by the network import it late, as it is slow to load."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from gizmocade.desktop.lightbike.play.screen import PlayScreen
from gizmocade.desktop.lightbike.setup.draft import SettingsDraft
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.lightbike.session.settings import Settings
from gizmocade.lightbike.session.stored.remembered import load_settings

if TYPE_CHECKING:
    from gizmocade.lightbike.net.transport.invite import Invite


def first_screen(
    arcade: Window, adjust: Callable[[Settings], Settings] = lambda settings: settings
) -> PlayScreen:
    """The arena, set up as it was last time and then changed by `adjust`."""
    return PlayScreen(arcade, adjust(_remembered(arcade)).with_bots_here())


def hosting_screen(
    arcade: Window, listen: str | None, name: str | None, replays: Path | None
) -> Screen:
    from gizmocade.desktop.lightbike.online.game import HostedGame
    from gizmocade.desktop.lightbike.online.lobby import LobbyMenu

    draft = SettingsDraft(arcade.store, _remembered(arcade))
    return LobbyMenu(arcade, draft, HostedGame(draft.settings, listen, name, replays))


def joining_screen(
    arcade: Window, invite: "Invite", name: str | None, replays: Path | None
) -> Screen:
    from gizmocade.desktop.lightbike.online.game import JoinedGame
    from gizmocade.desktop.lightbike.online.lobby import LobbyMenu

    draft = SettingsDraft(arcade.store, _remembered(arcade))
    return LobbyMenu(arcade, draft, JoinedGame(arcade.store, draft.settings, invite, name, replays))


def _remembered(arcade: Window) -> Settings:
    settings, trouble = load_settings(arcade.store)
    if trouble:
        arcade.notify(trouble)
    return settings
