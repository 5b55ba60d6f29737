"""The program as users start it, in a process of its own, on whatever system runs the tests."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from PIL import Image

from gizmocade.desktop.games import GAMES

BOARD = "Ball B 5 5 0 0\nSquare S 5 10\n"

# Opens the window, lets it run until it has painted, and prints what the system shows of it.
WINDOW = """
import os, sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFontMetrics
from gizmocade.desktop.start import open_window
from gizmocade.desktop.shell import faults

faults.FaultReporter.install = lambda self: None
sys.excepthook = lambda *fault: (sys.__excepthook__(*fault), os._exit(1))

def first_screen(window):
    from gizmocade.desktop.games import GAMES

    def look():
        image = window.screen().grabWindow(window.winId()).toImage().scaled(200, 120)
        colors = {image.pixel(x, y) for x in range(200) for y in range(120)}
        if window.windowHandle().isExposed() and len(colors) > 50:
            print(len(window.screens), QFontMetrics(window.font()).inFontUcs4(ord("G")))
            timer.stop()
            window.close()

    timer = QTimer(window, interval=100, timeout=look)
    timer.start()
    return GAMES[int(sys.argv[1])].first_screen(window)

open_window(first_screen)
"""


@pytest.fixture(autouse=True)
def as_a_user(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("QT_QPA_PLATFORM")
    monkeypatch.delenv("QT_QPA_FONTDIR", raising=False)


def python(*arguments, typed="", environment=None):
    command = [sys.executable, *arguments]
    done = subprocess.run(
        command, input=typed, env=environment, capture_output=True, text=True, timeout=240
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def gizmocade(*arguments, typed=""):
    return python("-m", "gizmocade", *arguments, typed=typed)


@pytest.mark.display
@pytest.mark.parametrize("game", range(len(GAMES)))
def test_each_games_window_opens_paints_and_closes(game, request, tmp_path_factory):
    desk = request.getfixturevalue("desk") if sys.platform == "linux" else None
    # Workers may share one screen, where a window would hide another.
    with FileLock(tmp_path_factory.getbasetemp().parent / "screen.lock"):
        printed = python("-c", WINDOW, str(game), environment=desk and desk.environment)
    assert printed.split() == ["2", "True"]


@pytest.mark.parametrize("name", ["~", "$HOME", "%TEMP%", "[b]"])
def test_an_argument_arrives_as_it_was_given(name, home, monkeypatch):
    monkeypatch.setenv("HOME", str(home))
    Path(name).write_text(BOARD)
    Path("b").write_text("not a board")
    report = json.loads(gizmocade("gizmoball", "check", "--json", name))
    assert name in report.values()


@pytest.mark.skipif(sys.platform != "win32", reason="other systems' shells do this")
def test_check_takes_wildcards_on_windows():
    for name in ("a.txt", "[b].txt", "c.map"):
        Path(name).write_text(BOARD)
    lines = gizmocade("gizmoball", "check", "--json", "*.txt").splitlines()
    assert len(lines) == 2


def test_pictures_are_drawn_with_fonts():
    script = (
        "from gizmocade.desktop.start import start_qt\n"
        "from PySide6.QtGui import QFontMetrics\n"
        "print(QFontMetrics(start_qt(offscreen=True).font()).inFontUcs4(ord('G')))"
    )
    assert python("-c", script).split() == ["True"]


def test_a_board_is_formatted_run_saved_and_drawn():
    Path("é b.txt").write_text(BOARD)
    assert "Square S 5 10" in gizmocade("gizmoball", "format", "é b.txt")
    run = "gizmoball", "simulate", "é b.txt", "--seconds", "3", "--save", "later.txt"
    assert gizmocade(*run) == gizmocade(*run) != ""
    gizmocade("gizmoball", "render", "later.txt", "-o", "run.gif", "--seconds", "0.5")
    with Image.open("run.gif") as animation:
        assert animation.n_frames > 1


def test_the_bundled_boards_and_maps_are_listed():
    assert "undertow" in gizmocade("gizmoball", "list")
    assert "pocket" in gizmocade("lightbike", "maps")


def test_dancing_arrows_is_played_through_a_pipe():
    states = gizmocade("arrows", "--json", "--seed", "a", typed="stay\n").splitlines()
    first, second = map(json.loads, states[:2])
    assert second["round"] == first["round"] + 1
