"""The menu in which the host removes a guest."""

from functools import partial

from gizmocade.core.menu import Row
from gizmocade.desktop.lightbike import help_texts
from gizmocade.desktop.lightbike.online.game import HostedGame
from gizmocade.desktop.lightbike.online.status import link_words
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.window import Window
from gizmocade.lightbike.net.protocol.messages import MOST_MEMBERS, Member

REMOVE = "They leave at once. To come back they need your yes, even with the invite."
BACK = "Everyone who has joined is listed here."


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
        self.add_column(rows[::2])
        self.add_column(rows[1::2])
        game.changed.connect(self.refresh)

    def refresh(self) -> None:
        here = [n for n, each in self._game.members.items() if each.present and not each.hosts]
        self._numbers += [number for number in here if number not in self._numbers]
        if len(self._numbers) > len(self._rows):
            self._numbers = here
            self.choose(self._back)
        for place, row in enumerate(self._rows):
            row.visible = self._guest(place) is not None
        if self.chosen and not self.chosen.visible:
            self.choose(self._back)
        super().refresh()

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
