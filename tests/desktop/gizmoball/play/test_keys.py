import sys

import pytest
from PySide6.QtCore import Qt

from gizmocade.desktop.gizmoball.awt import awt_code
from gizmocade.desktop.gizmoball.stage.panel.legend import legend_of
from gizmocade.desktop.input.keyboard import Key
from gizmocade.gizmoball import key_code, parse
from gizmocade.gizmoball.model.keys import KEY_NAMES
from tests.desktop.gizmoball.boards import FLIPPERS, flipper_on

K, M = Qt.Key, Qt.KeyboardModifier


@pytest.mark.parametrize(
    ("key", "code"),
    [
        (Key(K.Key_Space, "Space"), 32),
        (Key(K.Key_Delete, "Del"), 127),
        (Key(K.Key_Enter, "Num+Enter", M.KeypadModifier), 10),
        (Key(K.Key_Backtab, "Backtab", M.ShiftModifier), 9),
        (Key(K.Key_4, "Num+4", M.KeypadModifier), 100),
        (Key(K.Key_Left, "Left", M.KeypadModifier), 37),  # as macOS sends arrows
        (Key(K.Key_Question, "/", M.ShiftModifier), 47),
        (Key(K.Key_A, "Q"), 65),  # AZERTY
        (Key(K.Key_Minus, "6"), 54),  # AZERTY
        (Key(ord("Й"), "Q"), 81),
        (Key(K.Key_VolumeUp, "Volume Up"), None),
    ],
)
def test_keys_get_their_awt_codes(key, code):
    assert awt_code(key) == code


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("Space", K.Key_Space),
        ("Escape", K.Key_Escape),
        ("Tab", K.Key_Tab),
        ("Shift", K.Key_Shift),
        ("Ctrl", K.Key_Control),
        ("F5", K.Key_F5),
        ("F11", K.Key_F11),
        ("P", K.Key_P),
        ("R", K.Key_R),
    ],
)
def test_the_board_has_any_key_that_it_binds(name, key, play, wait, arcade, qtbot):
    screen = play(flipper_on(name))
    qtbot.keyPress(screen, key)
    wait(0.2)
    assert screen.runner.game.simulation.flippers == {"L": 90}
    qtbot.keyRelease(screen, key)
    wait(0.2)
    assert screen.runner.game.simulation.flippers == {"L": 0}
    assert arcade.top is screen
    assert not arcade.isFullScreen()


def test_a_control_moves_out_of_the_boards_way(play, qtbot):
    screen = play(flipper_on("P"))
    assert screen.hints()[0][:2] == ("Ctrl+P", "Pause")
    qtbot.keyClick(screen, K.Key_P, M.ControlModifier)
    assert screen.runner.paused
    qtbot.keyClick(screen, K.Key_P)
    assert screen.runner.paused


def test_flippers_on_ctrl_and_w_do_not_close_the_game(play, arcade, qtbot):
    screen = play(flipper_on("Ctrl", "W"))
    qtbot.keyPress(screen, K.Key_W, M.ControlModifier)
    assert arcade.top is screen
    assert screen.runner.game.held_keys == {key_code("Ctrl"), key_code("W")}


def test_every_control_is_reachable_on_a_board_that_binds_every_key(play, qtbot):
    screen = play(flipper_on(*KEY_NAMES))
    qtbot.keyClick(screen, K.Key_P, M.ControlModifier)
    assert screen.runner.paused
    assert all(control.keys for control in screen.all_controls())
    assert screen.control_for(Key(K.Key_R, "R")).meaning == "Restart"


def test_a_flippers_key_does_not_restart_a_paused_game(play):
    screen = play(flipper_on("R"))
    screen.runner.pause()
    assert screen.control_for(Key(K.Key_R, "R")) is None


@pytest.mark.parametrize(("name", "held"), [("Ctrl", M.ControlModifier), ("Alt", M.AltModifier)])
def test_controls_work_while_a_modifier_holds_up_a_flipper(name, held, play):
    assert play(flipper_on(name)).control_for(Key(K.Key_Z, "Z", held)).meaning == "Zoom"


def test_on_macos_a_boards_ctrl_is_control_and_shortcuts_say_command(play, monkeypatch):
    play("").dismiss()  # loads everything as on this system
    monkeypatch.setattr(sys, "platform", "darwin")
    assert awt_code(Key(K.Key_Meta, "")) == key_code("Ctrl")
    assert awt_code(Key(K.Key_Control, "")) == key_code("Meta")
    screen = play(flipper_on("Ctrl", "P"))
    assert screen.hints()[0][:2] == ("⌘P", "Pause")
    screen.runner.pause()
    assert "⌘S saves the game to a file" in screen.panel.card.lines
    monkeypatch.undo()


def test_both_shift_keys_are_one_key(play):
    screen = play(flipper_on("Shift"))
    left, right = Key(K.Key_Shift, "Shift"), Key(K.Key_Shift, "Shift")
    screen.key_down(left)
    screen.key_down(right)
    screen.key_up(left)
    assert screen.runner.game.held_keys == {16}
    screen.key_up(right)
    assert not screen.runner.game.held_keys


def test_the_legend_says_what_keys_do():
    board = parse(FLIPPERS + "KeyConnect key Left down L\nKeyConnect key 66 up R\nRotate R")
    legend = [(set(map(KEY_NAMES.get, codes)), what) for codes, what, _ in legend_of(board)]
    assert legend == [
        ({"Left", "Q"}, "Left flipper"),
        ({"B", "W"}, "Right flipper"),
        ({"Space"}, "Launch"),
    ]
