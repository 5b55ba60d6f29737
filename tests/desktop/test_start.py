import os
import subprocess
import sys

import pytest

from gizmocade.desktop import display
from gizmocade.desktop.ui import theme

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems have a display")


def gizmocade(*arguments, **environment):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    inherited = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "gizmocade", *arguments]
    return subprocess.run(command, env=inherited | environment, capture_output=True, text=True)


@linux_only
@pytest.mark.parametrize("environment", [{}, {"QT_QPA_PLATFORM": "xcb"}], ids=["ours", "Qt's"])
def test_without_a_display_it_names_what_works(environment):
    result = gizmocade(**environment)
    assert result.returncode == 1
    assert "gizmocade arrows" in result.stderr
    assert "Traceback" not in result.stderr


@linux_only
def test_a_missing_library_is_named_by_its_package(monkeypatch):
    monkeypatch.setitem(display.LIBRARIES, "libabsent.so.9", "libabsent9")
    assert display.failure_message("").endswith("apt-get install libabsent9")


def test_wrong_usage_exits_2():
    assert gizmocade("pong").returncode == 2


TEXT_SIZES = """
from PySide6.QtWidgets import QLabel, QListWidget, QMenu, QMessageBox
from gizmocade.desktop.start import start_qt

start_qt(offscreen=True)
print(*{kind().font().pixelSize() for kind in (QLabel, QListWidget, QMenu, QMessageBox)})
"""


def test_lists_menus_and_questions_have_text_of_the_usual_size():
    sizes = subprocess.check_output([sys.executable, "-c", TEXT_SIZES], text=True)
    assert sizes.split() == [str(theme.TEXT_SIZE)]
