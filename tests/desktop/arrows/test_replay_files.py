from PySide6.QtWidgets import QFileDialog

from gizmocade.arrows.ids import parse_id
from gizmocade.arrows.rules.grid import Move
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.replay_file import read_replay
from gizmocade.desktop.arrows.game import GameScreen
from gizmocade.desktop.arrows.replay import ArrowsReplayScreen
from tests.desktop.gizmoball.editor.user import User


def test_a_replay_is_named_in_words_and_can_be_saved(arcade, tmp_path, monkeypatch):
    attempt = Attempt.open(arcade.store, parse_id("level:1"))
    attempt.move(Move.STAY)
    arcade.push(ArrowsReplayScreen(arcade, attempt.record))
    assert arcade.top.panel.rules.text() == "Replay of Level 1"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "mine"), ""))
    User(arcade).keys("Ctrl+S")
    assert read_replay(tmp_path / "mine.json") == attempt.record


def test_a_dailys_help_says_what_a_medal_takes(arcade):
    arcade.push(GameScreen(arcade, Attempt.open(arcade.store, parse_id("daily:2025-01-02"))))
    points = dict(arcade.top.help_text.points)
    assert "gold 100%, silver 98%, bronze 96%" in points["Par"]
    assert "give up the medal" in points["Help"]
