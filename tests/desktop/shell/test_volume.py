import os
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import Qt

from gizmocade.desktop.launcher import Launcher
from gizmocade.desktop.shell.sound import Speaker
from tests.desktop.gizmoball.editor.user import User
from tests.desktop.helping import tap

PLAY_A_TONE = """
import time
from PySide6.QtCore import QCoreApplication
from gizmocade.core.storage import Store
from gizmocade.desktop import sdl
from gizmocade.desktop.shell.sound import Speaker
from gizmocade.desktop.ui.tone import Tone
application, speaker = QCoreApplication(), Speaker(Store())
assert speaker.play(Tone(440, 0.1))
while sdl.load().mixer.get_busy():
    time.sleep(0.01)
speaker.rest()
"""


@pytest.fixture
def user(arcade):
    arcade.push(Launcher(arcade))
    return User(arcade)


def shown(arcade):
    return arcade.top.widgets[arcade.top.chosen].accessibleName()


def test_keys_set_it_and_muting_keeps_it(arcade, user, store):
    user.keys("F9 Right Left Left Left")
    assert (shown(arcade), Speaker(store).volume) == ("Volume: 70%", 70)
    user.keys("Ctrl+M Left")
    assert shown(arcade) == "Volume: Muted"
    user.keys("Right")
    assert shown(arcade) == "Volume: 70%"
    user.keys("Left " * 9)
    assert (Speaker(store).muted, Speaker(store).volume) == (True, 10)


def test_a_gamepad_and_the_mouse_set_it(arcade, user, qtbot):
    tap(arcade, "LEFT_STICK LEFT")
    assert shown(arcade) == "Volume: 90%"
    row = arcade.top.widgets[arcade.top.chosen]
    qtbot.mouseClick(row, Qt.MouseButton.LeftButton, pos=row._track().center().toPoint())
    assert shown(arcade) == "Volume: 50%"


@pytest.mark.parametrize("stored", [None, 0, 101, "loud", 0.5])
def test_a_store_with_no_fit_volume_is_at_full(qapp, store, stored):
    if stored is not None:
        store.set_setting("sound/volume", stored)
    assert Speaker(store).volume == 100


def test_what_reaches_the_device_is_scaled(store, tmp_path):
    def peak(volume):
        store.set_setting("sound/volume", volume)
        file = tmp_path / f"{volume}.raw"
        disk = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(file)}
        subprocess.run([sys.executable, "-c", PLAY_A_TONE], env=os.environ | disk, check=True)
        return np.fromfile(file, np.int16).max()

    full = peak(100)
    assert [peak(50) / full, peak(10) / full] == pytest.approx([0.354, 0.032], abs=0.005)
