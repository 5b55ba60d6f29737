"""The menu in which people type their names."""

from PySide6.QtWidgets import QLineEdit

from gizmocade.core.controls import Control
from gizmocade.desktop.lightbike import help_texts
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.lightbike.setup.draft import SettingsDraft
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.window import Window
from gizmocade.lightbike.maps.lineup import COLORS
from gizmocade.lightbike.session.settings import LONGEST_NAME, PERSON, tidy_name


class NameMenu(Menu):
    help_text = help_texts.NAMES

    def __init__(self, arcade: Window, draft: SettingsDraft) -> None:
        super().__init__(arcade, "Light Bike names", "Names")
        self.fields: list[QLineEdit] = []
        items: list[QLineEdit | str] = []
        for player, seat in enumerate(draft.settings.seats):
            if seat == PERSON:
                self.fields.append(field := name_field(draft, player))
                items += [f"Who rides {COLORS[player]}?", field]
        for column in ([], items, []):
            self.add_column(column)

    def controls(self) -> list[Control]:
        is_last = self.focusWidget() is self.fields[-1]
        return [
            Control("Choose", self.focusPreviousChild, "Up"),
            Control("Choose", self.focusNextChild, "Down"),
            Control("Done", self.arcade.back, "Enter")
            if is_last
            else Control("Next", self.focusNextChild, "Enter"),
        ]


def name_field(draft: SettingsDraft, player: int) -> QLineEdit:
    def rename(typed: str) -> None:
        names = draft.settings.names
        draft.change(names=(*names[:player], tidy_name(typed), *names[player + 1 :]))

    field = QLineEdit(draft.settings.names[player])
    field.setMaxLength(LONGEST_NAME)
    field.setPlaceholderText("Type a name")
    field.setAccessibleName(f"The name of {COLORS[player]}’s rider")
    field.setStyleSheet(f"QLineEdit {{ color: {PLAYER_COLORS[player].name()}; }}")
    field.textEdited.connect(rename)
    return field
