import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from gizmocade.core.storage import Store
from tests import loopback
from tests.desktop.desk import Desk

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # where Qt's offscreen platform finds no fonts by itself
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))
os.environ.pop("PYTHONUNBUFFERED", None)  # it would hide a missing or failing flush
loopback.confine()

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test, and every process it starts, away from the user's own data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("GIZMOCADE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_sound_card(monkeypatch):
    """Set for each test, since importing PettingZoo chooses another driver."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def store(home):
    store = Store(home)
    yield store
    store.close()


@pytest.fixture(scope="session")
def published():
    """The folder of other people's `boards/` and `maps/`, which are not ours to ship."""
    folder = os.environ.get("GIZMOCADE_PUBLISHED")
    if not folder:
        pytest.skip("GIZMOCADE_PUBLISHED names no folder of published boards and maps")
    return Path(folder)


@pytest.fixture(scope="session")
def themed(qapp):
    from gizmocade.desktop.ui import theme

    theme.apply(qapp)


@pytest.fixture
def arcade(qtbot, themed, store):
    """An offscreen window with an empty first screen, ready for `push`."""
    from gizmocade.desktop.shell.screen import Screen
    from gizmocade.desktop.shell.window import Window

    window = Window(store)
    window.push(Screen(window, "Gizmocade"))
    window.resize(1280, 720)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    yield window
    for screen in window.screens:
        screen.may_close = lambda: True
    window.close()
    window.deleteLater()


@pytest.fixture
def desk():
    """A real X server of this test's own. Mark the test `display`."""
    if sys.platform != "linux" or not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    desk = Desk()
    yield desk
    desk.close()
