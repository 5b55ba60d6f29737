"""The real window, played with real key events."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from tests.desktop.desk import wait_until

pytestmark = pytest.mark.display

DRAW = "GAME OVER: Both Bikes Were Destroyed!"
# What a desktop's layout key does. xdotool would put the group back after pressing one.
SWITCH_GROUP = """
import ctypes
x11 = ctypes.CDLL("libX11.so.6")
x11.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))
x11.XkbLockGroup(display, 0x100, {})
x11.XCloseDisplay(display)
"""


@pytest.fixture
def start(desk, tmp_path):
    """Opens the game, and returns a function that waits for a message."""
    report = tmp_path / "shown.json"

    def shown(message):
        def state():
            found = json.loads(report.read_text()) if report.exists() else {}
            return found.get("message") == message and found

        return wait_until(state, message)

    def start(*options):
        desk.launch(report, "lightbike", *options, python=[str(Path(__file__).with_name("spy.py"))])
        return shown

    return start


def test_all_three_endings(desk, start):
    shown = start()
    desk.xdotool("key", "space", "Left")
    assert shown("GAME OVER: Blue Wins!")["wins"] == [1, 0]
    desk.xdotool("key", "r", "a")
    assert shown("GAME OVER: Orange Wins!")["wins"] == [1, 1]
    desk.xdotool("key", "r")
    assert shown(DRAW)["wins"] == [1, 1]


def test_keys_held_by_both_players_act_once_each(desk, start):
    shown = start()
    desk.xdotool("key", "space", "keydown", "--delay", 0, "a", "Left", "w")
    # They stay down for the whole round, which is long past the start of auto-repeat.
    assert shown("GAME OVER: Orange Wins!")["inputs"] == ["0 left", "1 left", "0 boost"]


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
def test_on_a_french_keyboard_the_keys_stay_together(desk, start):
    desk.xdotool("key", "shift")  # a first key, or the test keyboard would reset the layout
    desk.run("setxkbmap", "fr")
    shown = start()
    assert shown("Press the space bar to play")["keys"][0] == [["Z"], ["Q", "S", "D"]]
    desk.xdotool("key", "space", "a", "w", "q", "z")
    assert shown("GAME OVER: Orange Wins!")["inputs"] == ["0 left", "0 boost"]


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
def test_the_keys_shown_follow_a_switch_of_layout(desk, start):
    desk.xdotool("key", "shift")
    shown = start()
    french, american = [["Z"], ["Q", "S", "D"]], [["W"], ["A", "S", "D"]]
    for layout, keys in (("fr", french), ("ru", american), ("ru,fr", french), ("us", american)):
        desk.run("setxkbmap", layout)
        desk.xdotool("key", 38)  # the scan code of Blue's left turn
        wait_until(lambda keys=keys: shown("Press the space bar to play")["keys"][0] == keys)
    desk.run("setxkbmap", "us,fr")
    for group, keys in ((1, french), (0, american)):
        desk.run(sys.executable, "-c", SWITCH_GROUP.format(group))
        wait_until(lambda keys=keys: shown("Press the space bar to play")["keys"][0] == keys)
