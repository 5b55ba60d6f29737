import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFileDialog

from gizmocade.desktop.gizmoball.gallery.screen import GalleryScreen
from gizmocade.desktop.gizmoball.watch import screen as watch_screen
from gizmocade.desktop.gizmoball.watch.screen import WatchScreen
from gizmocade.gizmoball import Replay, load, load_replay, parse, ranking_of
from tests.desktop.gizmoball.boards import FLIPPERS, QUICK_GAME
from tests.desktop.gizmoball.editor.user import User


@pytest.fixture
def typed(monkeypatch, tmp_path):
    """The names that the player will give to file dialogs."""
    names = []
    monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / names.pop()), "")
    )
    return names


@pytest.fixture
def viewer(arcade):
    arcade.push(screen := WatchScreen(arcade, Replay.of_script(parse(FLIPPERS), 4)))
    screen.suspend()
    return screen


def test_the_last_game_is_watched_saved_and_opened_again(play, wait, arcade, typed, tmp_path):
    arcade.push(gallery := GalleryScreen(arcade))
    play(QUICK_GAME)
    wait(3)
    User(arcade).keys("Esc V End")
    assert arcade.top.view.banner[:2] == ("Game over", ["200 points", "Space watches it again"])
    typed.append("mine.gif")
    User(arcade).keys("Ctrl+S")
    assert load_replay(tmp_path / "mine.gif.json").session_at().simulation.score == 200
    arcade.top.open(tmp_path / "mine.gif.json")
    assert arcade.screens[-2:] == [gallery, arcade.top]
    assert (arcade.top.playback.playing, arcade.top.timeline.position) == (True, 0)


def test_a_high_score_is_watched_unless_it_is_from_before_replays(play, wait, arcade, qtbot):
    arcade.store.add_score(ranking_of(parse(QUICK_GAME)), 900, {"seconds": 3.0})
    screen = play(QUICK_GAME)
    wait(3)
    User(arcade).keys("H Return")
    assert "before games were recorded" in arcade.top.about.text()
    User(arcade).keys("Down Return End")
    assert arcade.top.panel.display.number == "200"
    User(arcade).keys("Esc Esc")
    panel = screen.panel
    second = QPoint(panel.width() // 2, panel.height() - round((14 + 3.5 * 21) * panel.unit))
    qtbot.mouseClick(panel, Qt.MouseButton.LeftButton, pos=second)
    assert isinstance(arcade.top, WatchScreen)


def test_a_stretch_is_marked_and_exported_while_the_keys_work(viewer, typed, qtbot, tmp_path):
    for tick, key in (60, "I"), (120, "O"):
        viewer.seek(tick)
        User(viewer.arcade).keys(key)
    typed.append("clip")
    User(viewer.arcade).keys("G Home")
    assert (viewer.export.isVisible(), viewer.timeline.position) == (True, 0)
    qtbot.waitUntil(lambda: not viewer.export.running, timeout=60_000)
    with Image.open(tmp_path / "clip.gif") as film:
        assert (film.format, film.n_frames) == ("GIF", 25)


def test_dragging_with_the_right_button_marks_a_stretch(viewer, qtbot):
    bar, right = viewer.bar, Qt.MouseButton.RightButton
    qtbot.mousePress(bar, right, pos=QPoint(bar.width(), 9))
    qtbot.mouseMove(bar, QPoint(bar.width() // 2, 9))
    qtbot.mouseRelease(bar, right)
    assert bar.stretch == (120, 240)


def test_a_cancelled_export_writes_nothing(viewer, typed, qtbot, tmp_path):
    typed.append("clip.gif")
    User(viewer.arcade).keys("G")
    qtbot.waitUntil(lambda: viewer.export.progress.value() > 0)
    User(viewer.arcade).keys("Esc")
    assert (viewer.is_on_top, viewer.export.running) == (True, False)
    assert not (tmp_path / "clip.gif").exists()


def test_a_long_seek_on_a_heavy_board_is_spread_over_frames(arcade, qtbot):
    replay = Replay.of_script(load("rainbow"), 6)
    arcade.push(screen := WatchScreen(arcade, replay))
    screen.suspend()
    screen.seek(350)
    assert screen.timeline.position < 350
    qtbot.waitUntil(lambda: screen.timeline.position == 350)
    assert screen.view.moving.history.time == pytest.approx(350 / 60)


def test_damage_that_shows_only_while_watching_is_reported(viewer, monkeypatch):
    told, frames = [], viewer.timeline.keyframes.frames
    monkeypatch.setattr(watch_screen, "ask", lambda _, text: told.append(text))
    frames[0] = frames[0]._replace(checksum="", packed="AAAA")
    viewer.seek(70)
    viewer.playback.toggle()
    for _ in range(70):
        viewer._tick()
    assert told == ["The replay is damaged in the keyframe at tick 60: it cannot be unpacked."] * 2
    assert not viewer.playback.playing


@pytest.mark.parametrize("content", [b'{"gizmoball_replay": 1, "da', b"\x89PNG\0"])
def test_a_file_that_cannot_be_opened_leaves_the_replay_open(content, arcade, answers, tmp_path):
    arcade.push(GalleryScreen(arcade))
    arcade.push(screen := WatchScreen(arcade, Replay.of_script(parse(FLIPPERS), 1)))
    (tmp_path / "bad").write_bytes(content)
    answers.append("OK")
    screen.open(tmp_path / "bad")
    assert (arcade.top, answers) == (screen, [])
