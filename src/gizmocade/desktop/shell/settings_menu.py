"""The settings of the whole arcade: sound and motion."""

from gizmocade.core.controls import Control
from gizmocade.core.help import menu_help
from gizmocade.core.menu import Row, Slider
from gizmocade.desktop.input.labels import key_label
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme

HELP_TEXT = menu_help(
    "Settings",
    "These hold for all three games, and are remembered. Muting leaves the volume as it is, "
    "and turning the volume up brings the sound back.",
)


class SettingsMenu(Menu):
    help_text = HELP_TEXT
    has_columns = False
    is_aside = True

    def __init__(self, arcade: Window) -> None:
        super().__init__(arcade, "Settings", "Settings", theme.VIOLET)
        done = Row("Done", "Back to where you were.", press=arcade.back)
        self.add_column([], share=1)
        self.add_column([*arcade_rows(arcade), "", done], {done: theme.CYAN}, share=2)
        self.add_column([], share=1)

    def controls(self) -> list[Control]:
        done = self.arcade.volume_control._replace(action=self.arcade.back, listed=False)
        return [*super().controls(), done._replace(meaning="Done")]


def arcade_rows(arcade: Window) -> list[Row]:
    speaker = arcade.speaker
    volume = Row(
        "Volume",
        "For all three games.",
        lambda: "Muted" if speaker.muted else f"{speaker.volume}%",
        change=speaker.step_volume,
        press=speaker.toggle_mute,
        slider=Slider(lambda: speaker.level, speaker.set_level),
    )
    sound = Row(
        "Sound",
        f"{key_label('Ctrl+M')} does the same on any screen.",
        lambda: "Off" if speaker.muted else "On",
        change=lambda _: speaker.toggle_mute(),
    )
    motion = Row(
        "Motion",
        "Reduced motion leaves out bursts and flashes, throughout the arcade.",
        lambda: "Reduced" if arcade.reduced_motion else "Full",
        change=lambda _: setattr(arcade, "reduced_motion", not arcade.reduced_motion),
    )
    return [volume, sound, motion]
