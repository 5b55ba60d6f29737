"""Build mode under a real X server, in a process that can be killed."""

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
