"""An exception in the window is shown to the player, and loses nothing."""

import sys
import threading

import pytest
from PySide6.QtCore import Qt, QTimer

from gizmocade.desktop.shell import faults
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.desktop.ui.toast import Toast

pytestmark = pytest.mark.qt_no_exception_capture


class Faulty(Screen):
    def __init__(self, arcade):
        super().__init__(arcade, "Faulty")
        self.kept = 0
        arcade.push(self)

    def fail(self):
        return [][0]

    def keep(self):
        self.kept += 1


@pytest.fixture
def told(arcade, monkeypatch):
    told = []
    monkeypatch.setattr(faults, "ask", lambda _, text, details: told.append(text + details))
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    faults.FaultReporter(arcade).install()
    return told


def test_a_fault_in_a_tick_stops_the_game_keeps_every_screen_and_is_told(arcade, qtbot, told):
    under, top = Faulty(arcade), Faulty(arcade)
    ticker = Ticker(top.fail, top)
    ticker.resume()
    qtbot.waitUntil(lambda: bool(told))
    assert "IndexError: list index out of range" in told[0]
    assert "return [][0]" in told[0]
    assert (ticker.running, under.kept, top.kept) == (False, 2, 1)


def test_a_fault_that_comes_again_does_not_block_the_window(arcade, qtbot, told):
    screen = Faulty(arcade)
    QTimer.singleShot(0, screen.fail)
    qtbot.waitUntil(lambda: bool(told))
    threading.Thread(target=screen.fail).start()
    qtbot.waitUntil(lambda: "went wrong again" in arcade.findChild(Toast).text())
    assert len(told) == 1


def test_a_fault_in_leaving_a_screen_leaves_the_one_under_it_working(arcade, qtbot):
    under, top = Faulty(arcade), Faulty(arcade)
    top.closed = top.fail
    with pytest.raises(IndexError):
        arcade.back()
    assert arcade.top is under
    assert under.hasFocus()
    qtbot.keyClick(under, Qt.Key.Key_Escape)
    assert len(arcade.screens) == 1
