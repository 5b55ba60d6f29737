import errno
import os

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from gizmocade.desktop.gizmoball.files import opening, recent
from gizmocade.desktop.gizmoball.files.problems import ProblemsDialog
from gizmocade.gizmoball.fileformat.reader import read_board

SAVE, DISCARD, CANCEL = "Save", "Don’t save", "Cancel"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "table.txt"
    path.write_text("Square S 1 1\n")
    return path


@pytest.fixture
def problems(monkeypatch):
    """The lists that were shown. Each is agreed to."""
    shown = []
    monkeypatch.setattr(
        ProblemsDialog, "exec", lambda self: not shown.append(self.list.toPlainText())
    )
    return shown


def names_in(path):
    return [thing.name for thing in read_board(path).board]


def place_circle(user):
    user.keys("C")
    user.click(5.5, 5.5)


def test_unsaved_work_shows_in_the_title_until_it_is_saved_or_undone(build, file):
    user = build(file)
    place_circle(user)
    assert user.arcade.windowTitle().startswith("*table.txt")
    user.keys("Ctrl+Z")
    assert user.arcade.windowTitle().startswith("table.txt")
    user.keys("Ctrl+Y Ctrl+S")
    assert user.arcade.windowTitle().startswith("table.txt")
    assert names_in(file) == ["S", "C1"]
    user.keys("Ctrl+Z")
    user.click(9.5, 9.5)
    assert user.arcade.windowTitle().startswith("*table.txt")


def test_a_new_board_is_saved_under_a_name_that_is_asked_for(build, dialogs, tmp_path, store):
    user = build("Title Big Dipper!\nSquare S 1 1")
    dialogs.answers = [tmp_path / "mine.txt"]
    user.keys("Ctrl+S")
    assert dialogs.suggestions == ["big-dipper.txt"]
    assert names_in(tmp_path / "mine.txt") == ["S"]
    assert recent.recent_files(store) == [tmp_path / "mine.txt"]


@pytest.mark.parametrize("way_out", ["Ctrl+N", "Ctrl+O", "Ctrl+W", "Ctrl+Q", "Esc Esc Esc"])
def test_every_way_out_asks_about_unsaved_work(build, dialogs, file, way_out):
    user = build(file)
    editor = user.editor
    place_circle(user)
    dialogs.answers = [CANCEL]
    user.keys(way_out)
    assert dialogs.questions == ["Save your changes to table.txt?"]
    assert user.editor is editor


@pytest.mark.parametrize(("answer", "kept"), [(SAVE, ["S", "C1"]), (DISCARD, ["S"])])
def test_leaving_does_as_it_is_told(build, dialogs, file, answer, kept):
    user = build(file)
    place_circle(user)
    dialogs.answers = [answer, "Empty board"]
    user.keys("Ctrl+N")
    assert (user.lines, len(user.arcade.screens), names_in(file)) == ([], 2, kept)


def test_a_failed_save_says_why_keeps_the_old_file_and_stays(build, dialogs, file, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    user = build(file)
    place_circle(user)
    monkeypatch.setattr(os, "fsync", full)
    dialogs.answers = [SAVE, "OK"]
    user.keys("Ctrl+W")
    assert "no space left on device" in dialogs.questions[1]
    assert file.read_text() == "Square S 1 1\n"
    assert user.editor.document.unsaved


def test_a_faulty_file_is_listed_and_opened_without_its_faulty_lines(build, file, problems):
    file.write_text("Square S 1 1 extra\nSqare <b> 2 2\nCircle C 3 3\n")
    user = build(file)
    error, warning = problems[0].splitlines()
    assert error.startswith("Line 2, error: unknown instruction")
    assert warning.startswith("Line 1, warning:")
    assert user.lines == ["Square S 1 1", "Circle C 3 3"]


def test_a_faulty_file_can_be_left_unopened(arcade, file, monkeypatch):
    file.write_text("Square S 1 1\nSqare T 2 2\n")
    monkeypatch.setattr(ProblemsDialog, "exec", lambda self: 0)
    assert opening.open_file(arcade, file) is None


@pytest.mark.parametrize("content", [None, b"\x89PNG\r\n\x1a\n\xff", b"<?xml version='1.0'?><a/>"])
def test_what_is_no_board_gets_one_message(arcade, dialogs, tmp_path, content):
    path = tmp_path / "other.txt"
    if content:
        path.write_bytes(content)
    dialogs.answers = ["OK"]
    assert opening.open_file(arcade, path) is None
    assert dialogs.questions[0].startswith(f"Cannot read {path}")


@pytest.mark.parametrize(
    ("text", "loss"),
    [
        ("Sqare T 2 2", "1 line"),
        ("# mine", "1 comment"),
        ("Circle T 2 2 big", "1 word"),
        ("Circle top-1 2 2", "1 non-standard name"),
    ],
)
def test_a_file_that_lost_something_is_not_overwritten_unasked(
    build, dialogs, file, problems, text, loss
):
    original = f"Square S 1 1\n{text}\n"
    file.write_text(original)
    user = build(file)
    dialogs.answers = [CANCEL, "Save as…", None, file, CANCEL]
    user.keys("Ctrl+S Ctrl+S Ctrl+Shift+S")
    assert loss in dialogs.questions[0]
    assert dialogs.suggestions[0] == "table-edited.txt"
    assert file.read_text() == original
    dialogs.answers = ["Overwrite"]
    user.keys("Ctrl+S Ctrl+S")
    assert text not in file.read_text()


def test_a_file_that_something_else_changed_is_not_overwritten_unasked(build, dialogs, file):
    user = build(file)
    file.write_text("Circle Theirs 2 2\n")
    dialogs.answers = [CANCEL, CANCEL]
    user.keys("Ctrl+S Ctrl+W")
    assert "changed by something else" in dialogs.questions[0]
    assert names_in(file) == ["Theirs"]


def test_export_says_what_it_leaves_out_first(build, dialogs, tmp_path):
    user = build("Square S 1 1\nSink X 2 2\nPoints S 5")
    dialogs.answers = [CANCEL, "Export", tmp_path / "plain.txt"]
    user.keys("Ctrl+E Ctrl+E")
    assert "1 sink" in dialogs.questions[0]
    assert (tmp_path / "plain.txt").read_text().endswith("\nSquare S 1 1\n")
    assert "X" in user.board


def test_recent_files_are_newest_first_and_still_there(store, tmp_path):
    paths = [tmp_path / f"{number}.txt" for number in range(12)]
    for path in [*paths, paths[5]]:
        path.touch()
        recent.remember(store, path)
    paths[11].unlink()
    assert [int(path.stem) for path in recent.recent_files(store)] == [5, 10, 9, 8, 7, 6, 4, 3, 2]


def test_a_file_can_be_dropped_on_the_window(build, file, qtbot):
    user = build()
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(file)])
    how = Qt.DropAction.CopyAction, dragged, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    point = QPointF(user.pixel(5, 5))
    QApplication.sendEvent(user.arcade.windowHandle(), QDragEnterEvent(point.toPoint(), *how))
    QApplication.sendEvent(user.arcade.windowHandle(), QDropEvent(point, *how))
    qtbot.waitUntil(lambda: user.lines == ["Square S 1 1"])


PINGBALL = "board name=Tiny\nsquareBumper name=S x=1 y=1\n"


@pytest.mark.parametrize(("name", "offered"), [("a.pb", "a.txt"), ("a.txt", "a-edited.txt")])
def test_another_format_is_saved_beside_its_file(build, dialogs, tmp_path, name, offered):
    (theirs := tmp_path / name).write_text(PINGBALL)
    user = build(theirs)
    place_circle(user)
    dialogs.answers = ["Save as…", tmp_path / offered]
    user.keys("Ctrl+S")
    assert "is a Pingball or Flingball board" in dialogs.questions[0]
    assert dialogs.suggestions == [offered]
    assert (theirs.read_text(), names_in(tmp_path / offered)) == (PINGBALL, ["S", "C1"])


@pytest.mark.parametrize("answer", ["Overwrite", CANCEL])
def test_saving_onto_any_file_in_another_format_asks_first(build, dialogs, tmp_path, answer):
    (theirs := tmp_path / "a.pb").write_text(PINGBALL)
    user = build("Circle C 3 3")
    dialogs.answers = [theirs, answer]
    user.keys("Ctrl+S")
    assert names_in(theirs) == (["S"] if answer == CANCEL else ["C"])
