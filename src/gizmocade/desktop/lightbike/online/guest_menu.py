"""The menu in which the host removes a guest."""

from functools import partial

from PySide6.QtCore import Qt

from gizmocade.core.menu import Row
from gizmocade.desktop.lightbike import help_texts
from gizmocade.desktop.lightbike.online.actions import invite_row
from gizmocade.desktop.lightbike.online.game import HostedGame
from gizmocade.desktop.lightbike.online.status import link_words
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import label
from gizmocade.lightbike.net.protocol.messages import MOST_MEMBERS, Member

REMOVE = "They leave at once. To come back they need your yes, even with the invite."
BACK = "Back to the lobby."
NOBODY = (
    "Nobody has joined yet.\n\n"
    "Friends on this network choose “Find games”, and you are asked whether to let them in.\n"
    "Anyone else needs your invite. Whoever joins is listed here."
)


class GuestMenu(Menu):
    """A row stays with its guest, so that nobody's coming or going puts another under the key."""

    help_text = help_texts.GUESTS

    def __init__(self, arcade: Window, game: HostedGame) -> None:
        super().__init__(arcade, "Light Bike guests", "Guests")
        self._game = game
        self._numbers: list[int] = []  # of the members, by row
        self._rows = [
            Row("Remove", REMOVE, partial(self._words, n), press=partial(self._remove, n))
            for n in range(MOST_MEMBERS - 1)
        ]
        self._back = Row("Back", BACK, press=arcade.back)
        rows = [self._back, *self._rows]
        self._invite = invite_row(game, self.say)
        self.add_column(rows[::2])
        self.add_column([self._invite, *rows[1::2]])
        self._nobody = label(NOBODY)
        self._nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._page.insertWidget(self._page.indexOf(self._heading) + 1, self._nobody)
        game.changed.connect(self.refresh)

    def refresh(self) -> None:
        here = [n for n, each in self._game.members.items() if each.present and not each.hosts]
        self._numbers += [number for number in here if number not in self._numbers]
        if len(self._numbers) > len(self._rows):
            self._numbers = here
            self.choose(self._back)
        for place, row in enumerate(self._rows):
            row.visible = self._guest(place) is not None
        self._invite.visible = not here
        self._nobody.setVisible(not here)
        if self.chosen and not self.chosen.visible:
            self.choose(self._back)
        super().refresh()

    def fit(self, unit: float) -> None:
        super().fit(unit)
        self._nobody.setFont(theme.font(14 * unit))
        self._nobody.setFixedHeight(round(130 * unit))

    def closed(self) -> None:
        self._game.changed.disconnect(self.refresh)

    def _guest(self, row: int) -> Member | None:
        member = self._game.members.get(self._numbers[row]) if row < len(self._numbers) else None
        return member if member and member.present else None

    def _words(self, row: int) -> str:
        member, roster = self._guest(row), self._game.guest.roster
        if not (member and roster):
            return ""
        return f"{', '.join(roster.names_of(member))}, {link_words(member)}"

    def _remove(self, row: int) -> None:
        if member := self._guest(row):
            self._game.remove(member.number)
