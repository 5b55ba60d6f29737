import os

import pytest

from gizmocade.desktop.gizmoball import modes
from gizmocade.desktop.gizmoball.editor import draft_writer
from gizmocade.desktop.gizmoball.entry import first_screen
from gizmocade.desktop.gizmoball.files import drafts
from gizmocade.desktop.gizmoball.files.opening import Opened
from tests.desktop.gizmoball.editor.user import User

LONG_AGO = (1e9, 1e9)
SLOT = drafts.PREFIX + "0123"
# As the first release stores it. Every later one must open this.
DRAFT = {
    "version": 1,
    "board": "Gravity 25.0\nFriction 0.025 0.025\nSquare S1 1 1\n",
    "name": "table.txt",
    "path": "/boards/table.txt",
    "dropped": ["1 comment"],
    "stamp": [20, 1700000000000000000],
}
WAYS_IN = {"gallery": None, "run mode": modes.play_screen, "build mode": modes.editor_screen}


def test_a_draft_is_kept_for_just_as_long_as_there_is_unsaved_work(build, store, qtbot, dialogs):
    user = build()
    user.keys("S")
    user.click(1.5, 1.5)
    qtbot.waitUntil(lambda: bool(store.saves(drafts.PREFIX)))
    assert store.saves(drafts.PREFIX)[0].value["board"] == DRAFT["board"]
    user.keys("Ctrl+Z")
    qtbot.waitUntil(lambda: not store.saves(drafts.PREFIX))
    user.keys("Ctrl+Y")
    qtbot.waitUntil(lambda: bool(store.saves(drafts.PREFIX)))
    dialogs.answers = ["Don’t save"]
    user.keys("Ctrl+W")
    assert not store.saves(drafts.PREFIX)
    assert not list(store.folder.glob("*.lock"))


def test_the_latest_edit_is_on_disk_as_soon_as_the_window_says_keep(build, store):
    user = build("Square S1 0 1")
    user.keys("Ctrl+A Right")
    user.editor.keep()
    assert store.saves(drafts.PREFIX)[0].value["board"] == DRAFT["board"]


@pytest.mark.parametrize("way_in", WAYS_IN)
def test_the_draft_is_offered_whichever_way_gizmoball_starts(arcade, store, dialogs, qtbot, way_in):
    store.save(SLOT, DRAFT)
    dialogs.answers = ["Restore"]
    arcade.push(first_screen(arcade))
    if make := WAYS_IN[way_in]:
        arcade.push(make(arcade, Opened.blank()))
    qtbot.waitUntil(lambda: arcade.windowTitle().startswith("*table.txt"))
    user = User(arcade)
    assert user.lines == ["Square S1 1 1"]
    source = user.editor.document.source
    assert (source.path.name, source.dropped) == ("table.txt", ["1 comment"])
    assert source.stamp == (20, 1700000000000000000)
    assert [save.slot for save in store.saves(drafts.PREFIX)] == [SLOT]


@pytest.mark.parametrize(("answer", "left"), [("Discard", 0), ("Ask next time", 1)])
def test_a_draft_goes_only_if_it_is_discarded(arcade, build, store, dialogs, qtbot, answer, left):
    store.save(SLOT, DRAFT)
    dialogs.answers = [answer]
    arcade.push(first_screen(arcade))
    user = build()
    qtbot.waitUntil(lambda: bool(dialogs.questions))
    assert user.lines == []
    assert len(list(drafts.orphans(store))) == left


def test_a_live_editors_draft_is_no_orphan_however_old(build, store, qtbot):
    user = build()
    user.keys("S")
    user.click(1.5, 1.5)
    qtbot.waitUntil(lambda: bool(store.saves(drafts.PREFIX)))
    [lock] = store.folder.glob("*.lock")
    os.utime(lock, LONG_AGO)
    assert not list(drafts.orphans(store))
    assert store.saves(drafts.PREFIX)
    assert lock.exists()


def test_a_lock_from_under_another_machine_name_does_not_hide_a_draft(store):
    store.save(SLOT, DRAFT)
    for name in ("draft-0123.lock", "draft-4567.lock"):
        (store.folder / name).write_text("1\npython\nold-name\n")
        os.utime(store.folder / name, LONG_AGO)
    [orphan] = drafts.orphans(store)
    assert orphan.source.name == "table.txt"
    assert [lock.name for lock in store.folder.glob("*.lock")] == ["draft-0123.lock"]


@pytest.mark.parametrize("value", [None, {**DRAFT, "path": 3}, {**DRAFT, "board": "Square S 1"}])
def test_a_damaged_draft_is_set_aside(store, value):
    store.save(SLOT, value)
    assert not list(drafts.orphans(store))
    assert [save.value for save in store.saves("damaged/")] == [value]


def test_a_later_releases_draft_is_left_alone(store):
    store.save(SLOT, {"version": 2})
    assert not list(drafts.orphans(store))
    assert store.saves(SLOT)


def test_a_draft_is_of_one_moment_and_has_no_gesture_in_it(build, store, monkeypatch, qtbot):
    monkeypatch.setattr(draft_writer, "LINES_AT_ONCE", 1)
    user = build("Square S1 0 1")
    user.keys("Ctrl+A Right")
    user.press(1.5, 1.5)
    user.move(9.5, 9.5)
    user.editor.document.filed.emit()  # a draft begins at once, and the drag goes on meanwhile
    user.move(12.5, 9.5)
    qtbot.waitUntil(lambda: bool(store.saves(drafts.PREFIX)))
    assert store.saves(drafts.PREFIX)[0].value["board"] == DRAFT["board"]
    user.release(12.5, 9.5)
    assert user.lines == ["Square S1 12 9"]
