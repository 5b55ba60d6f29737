"""The window among other computers, all on loopback."""

import time
from contextlib import closing

import pytest
from PySide6.QtWidgets import QInputDialog

from gizmocade.desktop.lightbike.online import lobby, screen
from gizmocade.desktop.lightbike.online.lobby import LobbyMenu
from gizmocade.desktop.lightbike.online.screen import OnlineScreen
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.lightbike.bike import Pace
from gizmocade.lightbike.net.protocol.messages import Entry
from gizmocade.lightbike.net.transport.addresses import places_to_listen
from gizmocade.lightbike.net.transport.hosting import AttendedHosting
from gizmocade.lightbike.session.settings import Settings
from tests.lightbike.net.simulation import POCKET

QUICK = Settings(map=POCKET, pace=Pace(speed=20))


class Party:
    """The window and the other computers, whose one clock moves only by frames."""

    def __init__(self, player, stack, patch):
        self.player, self.arcade, self.others = player, player.arcade, []
        self.now, self._stack, self._patch = 1000.0, stack, patch
        patch.setattr(time, "perf_counter", lambda: self.now)
        for module in lobby, screen:
            patch.setattr(module, "ask", lambda parent, question, answers: answers[0])

    @property
    def game(self):
        return next(each.game for each in self.arcade.screens if isinstance(each, LobbyMenu))

    def add(self, side):
        self.others.append(self._stack.enter_context(closing(side)))
        return side

    def host_elsewhere(self, settings=QUICK):
        return self.add(AttendedHosting(places_to_listen(), settings, "Ann", [Entry("Ann")]))

    def open_menu(self, name):
        self.player.open(lambda _: QUICK).press("M")
        self.use("Play over the network")
        self.player.qtbot.keyClicks(self.arcade.top.name_field, name)

    def paste(self, text):
        self._patch.setattr(QInputDialog, "getText", lambda *_, **__: (str(text), True))
        self.use("Paste an invite")

    def use(self, row, key="Return"):
        self.player.row(row)
        self.player.press(key)

    def value(self, row):
        return next(each.value() for each in self.arcade.top.widgets if each.name == row)

    def until(self, condition):
        """Returns the frames that it took."""
        for frames in range(3000):
            if condition():
                return frames
            self.frame()
        pytest.fail("it never happened")

    def frame(self):
        self.now += 1 / 60
        for side in self.others:
            side.advance()
        for ticker in self.arcade.findChildren(Ticker):
            if ticker.running:
                ticker._tick()
                ticker.frame.emit()
        time.sleep(0.0002)

    def ride(self):
        self.until(lambda: isinstance(self.arcade.top, OnlineScreen) and self.game.is_riding)
        return self.game.guest.round


def finish_a_round(joined):
    host = joined.others[0].host
    host.next_round(0) if host.round else host.start_match(0)
    ridden = joined.ride()
    joined.player.press("A A A")
    joined.until(lambda: ridden.over)
