"""Build mode under a real X server, in a process that can be killed."""

import shutil

import pytest

from gizmocade.desktop.gizmoball.files import drafts
from gizmocade.gizmoball.fileformat.reader import read_board
from tests.desktop.desk import wait_until

pytestmark = pytest.mark.display


def focus_window(desk, name):
    found = wait_until(lambda: desk.xdotool("search", "--onlyvisible", "--name", name), name)
    desk.xdotool("windowfocus", "--sync", found.split()[0])


def test_work_survives_a_kill(desk, store, tmp_path):
    file = tmp_path / "table.txt"
    file.write_text("Square S 1 1\n")
    desk.launch("gizmoball", "edit", file)
    desk.xdotool("key", "c", "mousemove", "--window", desk.window, 500, 300, "click", 1)
    wait_until(lambda: store.saves(drafts.PREFIX), "the draft")
    assert not list(drafts.orphans(store))
    desk.program.kill()
    desk.program.communicate()

    desk.launch("gizmoball", "edit")
    focus_window(desk, "^Gizmocade$")
    desk.xdotool("key", "Return")
    focus_window(desk, r"^\*table.txt")
    desk.xdotool("key", "ctrl+s")
    focus_window(desk, "^table.txt")
    desk.xdotool("key", "ctrl+q")
    assert desk.program.wait() == 0
    assert [thing.name for thing in read_board(file).board] == ["S", "C1"]
    assert not store.saves(drafts.PREFIX)


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
def test_the_keys_work_with_only_a_russian_layout(desk, tmp_path):
    file = tmp_path / "table.txt"
    file.write_text("Square S 1 1\n")
    desk.run("setxkbmap", "ru")
    assert "ru" in desk.run("setxkbmap", "-query").split()
    desk.launch("gizmoball", "edit", file)
    t, r, s, z, ctrl = 28, 27, 39, 52, 37  # X11's codes for those places on the keyboard
    desk.xdotool("key", t, r, "Return", "Right", s, "Return")
    desk.xdotool("keydown", ctrl, "key", z, s, "keyup", ctrl)
    wait_until(lambda: "Triangle" in file.read_text(), "the save")
    placed = [(thing.name, thing.turns) for thing in read_board(file).board]
    assert placed == [("S", 0), ("T1", 1)]
