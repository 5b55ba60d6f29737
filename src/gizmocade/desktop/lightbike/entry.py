"""The ways into Light Bike."""

from collections.abc import Callable

from gizmocade.desktop.lightbike.play.screen import PlayScreen
from gizmocade.desktop.shell.window import Window
from gizmocade.lightbike.session.settings import Settings
from gizmocade.lightbike.session.stored.remembered import load_settings


def first_screen(
    arcade: Window, adjust: Callable[[Settings], Settings] = lambda settings: settings
) -> PlayScreen:
    """The arena, set up as it was last time and then changed by `adjust`."""
    settings, trouble = load_settings(arcade.store)
    if trouble:
        arcade.notify(trouble)
    return PlayScreen(arcade, adjust(settings).with_bots_here())
