"""The menu of boost, brake, motion and sound."""

from gizmocade.core.menu import Row
from gizmocade.desktop.lightbike import help_texts
from gizmocade.desktop.lightbike.setup.draft import SettingsDraft
from gizmocade.desktop.lightbike.wording import effect_words, time_words
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.settings_menu import arcade_rows
from gizmocade.desktop.shell.window import Window

EFFECT_ROWS = (
    ("Boost", "A tap makes a bike this fast.", "boost", [100, 150, 200, 300, 400], effect_words),
    ("Brake", "A tap makes a bike this slow.", "brake", [10, 25, 50, 75, 100], effect_words),
    ("Each lasts", "After one tap.", "duration", [15, 30, 45, 60, 90, 120], time_words),
    ("Ready again in", "From that tap.", "recharge", [60, 120, 180, 240, 300, 600], time_words),
)


class MoreMenu(Menu):
    help_text = help_texts.MORE

    def __init__(self, arcade: Window, draft: SettingsDraft) -> None:
        super().__init__(arcade, "Light Bike settings", "More settings")
        self.add_column(["Boost and brake", *(draft.pace_row(*each) for each in EFFECT_ROWS)])
        self.add_column(["The whole arcade", *arcade_rows(arcade)])


def more_row(arcade: Window, draft: SettingsDraft) -> Row:
    about = "Boost, brake, volume and motion."
    return Row("More settings…", about, press=lambda: arcade.push(MoreMenu(arcade, draft)))
