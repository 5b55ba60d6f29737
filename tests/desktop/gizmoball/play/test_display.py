import json
from pathlib import Path

import pytest

from tests.desktop.desk import wait_until
from tests.desktop.gizmoball.boards import FLIPPERS

pytestmark = pytest.mark.display


@pytest.fixture
def launch(desk, tmp_path, monkeypatch):
    """Plays a board in the real window, and returns a function that tells the game's state."""
    report = tmp_path / "state.json"
    monkeypatch.setenv("WATCHED", str(report))

    def launch(board):
        desk.launch(
            "gizmoball", "play", board, python=[str(Path(__file__).with_name("watched.py"))]
        )
        wait_until(report.exists, "the game")
        return lambda: json.loads(report.read_text())

    return launch


def test_a_held_key_fires_once_and_losing_focus_releases_it(launch, desk, tmp_path):
    (tmp_path / "board.txt").write_text(FLIPPERS)
    state = launch(tmp_path / "board.txt")
    desk.xdotool("keydown", "q")
    wait_until(lambda: state()["flippers"]["L"] == 90, "the flipper to rise")
    since = state()["time"]
    wait_until(lambda: state()["time"] > since + 1, "the key to repeat")
    assert state()["presses"] == [81]
    assert state()["flippers"]["L"] == 90
    root = desk.xdotool("search", "--maxdepth", 0, "--name", "")
    desk.xdotool("mousemove", 1279, 719, "windowmove", desk.window, -50, -50, "windowfocus", root)
    wait_until(lambda: state()["flippers"]["L"] == 0, "the flipper to fall")


def test_the_example_board_plays(launch, desk, published):
    state = launch(published / "boards" / "001-gizmoball.txt")
    for key, flipper in (("q", "LF87"), ("w", "RF137"), ("space", "LF92"), ("space", "RF112")):
        desk.xdotool("key", "r", "keydown", key)
        wait_until(lambda name=flipper: state()["flippers"][name] == 90, f"{flipper} to rise")
        desk.xdotool("keyup", key)
        wait_until(lambda name=flipper: state()["flippers"][name] == 0, f"{flipper} to fall")
    caught = state()["hits"].get("A", 0)
    desk.xdotool("key", "r", *["equal"] * 4)
    wait_until(lambda: state()["hits"].get("A", 0) >= caught + 2, "the ball to come round")
