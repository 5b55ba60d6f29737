"""The menu from which a game on the network is hosted, found or joined."""

import time
from functools import partial

from PySide6.QtWidgets import QApplication, QInputDialog

from gizmocade.core.controls import Control
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.menu import Row
from gizmocade.core.text import counted
from gizmocade.desktop.lightbike import help_texts
from gizmocade.desktop.lightbike.online.game import NAMELESS, HostedGame, JoinedGame, OnlineGame
from gizmocade.desktop.lightbike.online.lobby import LobbyMenu
from gizmocade.desktop.lightbike.setup.draft import SettingsDraft
from gizmocade.desktop.lightbike.setup.name_menu import name_field
from gizmocade.desktop.shell.menu import Menu
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.net.protocol.messages import this_release
from gizmocade.lightbike.net.transport.addresses import Address, places_to_listen
from gizmocade.lightbike.net.transport.discovery import MOST_LISTED, Listing, Search
from gizmocade.lightbike.net.transport.invite import Invite

HOST = "Friends on this network will see your game, and anyone can join with its invite."
FIND = "Asks the other computers on this network whether they are hosting."
FOUND = "Its host is asked whether to let you in."


class NetworkMenu(Menu):
    """Opening it sends nothing."""

    help_text = help_texts.NETWORK

    def __init__(self, arcade: Window, draft: SettingsDraft) -> None:
        super().__init__(arcade, "Light Bike network menu", "Over the network")
        self._draft = draft
        self._search: Search | None = None
        self._found: list[tuple[Address, Listing]] = []
        self.ticker = Ticker(self._listen, self)
        self.name_field = name_field(draft, 0)
        self.name_field.setPlaceholderText(NAMELESS)
        self.name_field.setAccessibleName("Your name")
        host = Row("Host a game", HOST, press=lambda: self._enter(HostedGame(draft.settings)))
        paste = Row("Paste an invite…", "Join a game anywhere.", press=self._ask_for_invite)
        find = Row("Find games", FIND, self._search_words, press=self._find)
        self._game_rows = [
            Row("Join", FOUND, partial(self._words, n), press=partial(self._join, n), visible=False)
            for n in range(MOST_LISTED)
        ]
        self.add_column(["Your name", self.name_field, "Play", host, paste])
        colors = dict.fromkeys(self._game_rows, theme.CYAN)
        self.add_column(["On this network", find, *self._game_rows], colors)

    def controls(self) -> list[Control]:
        controls = super().controls()
        if self.name_field.hasFocus():
            return [*controls[:2], Control("Next", self.focusNextChild, "Enter")]
        return controls

    def closed(self) -> None:
        self._stop_searching()

    def _enter(self, game: OnlineGame) -> None:
        self._stop_searching()
        self.arcade.push(LobbyMenu(self.arcade, self._draft, game))

    def _ask_for_invite(self) -> None:
        prompt = "The invite that the host gave you, which looks like ADDRESS:PORT/CODE"
        text, accepted = QInputDialog.getText(self.arcade, "Join a game", prompt, text=_copied())
        if accepted:
            self._call(Invite.parse(text))

    def _join(self, row: int) -> None:
        address, _ = self._found[row]
        self._call(Invite(address))

    def _call(self, invite: Invite) -> None:
        self._enter(JoinedGame(self.arcade.store, self._draft.settings, invite))

    def _find(self) -> None:
        self._stop_searching()
        self._search = Search(places_to_listen())
        self.ticker.resume()

    def _stop_searching(self) -> None:
        self.ticker.pause()
        if self._search:
            self._search.close()
        self._search = None
        self._show_games([])

    def _listen(self) -> None:
        if self._search:
            self._show_games(list(self._search.advance(time.perf_counter()).items()))

    def _show_games(self, found: list[tuple[Address, Listing]]) -> None:
        if found != self._found:
            self._found = found
            for number, row in enumerate(self._game_rows):
                row.visible = number < len(found)
            self.refresh()

    def _search_words(self) -> str:
        if not self._search:
            return ""
        return f"Found {len(self._found)}" if self._found else "Looking…"

    def _words(self, row: int) -> str:
        if row >= len(self._found):
            return ""
        _, game = self._found[row]
        if game.release != this_release():
            return f"{game.name}’s game, in another version"
        stage = "riding" if game.playing else "waiting"
        return f"{game.name}’s game, {counted(game.members, 'player')} {stage}"


def _copied() -> str:
    """The invite on the clipboard, if there is one."""
    try:
        invite = Invite.parse(QApplication.clipboard().text()[:1000])
    except GizmocadeError:
        return ""
    return str(invite) if invite.secret else ""
