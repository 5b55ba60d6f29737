"""The game in the arcade window."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from gizmocade.arrows import Move, parse_id
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.record import SAVES
from gizmocade.arrows.session.replay_file import save_replay
from gizmocade.arrows.solver.daily import todays_puzzle
from gizmocade.core.controls import PadButton
from gizmocade.desktop.arrows import entry
from gizmocade.desktop.arrows.render import motion, painting
from gizmocade.desktop.input import labels
from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.toast import Toast
from tests.arrows.drawn import after, board_of, play_safely, play_to_death
from tests.desktop.desk import wait_until


@pytest.fixture
def game(arcade):
    arcade.speaker.muted = True
    arcade.push(entry.first_screen(arcade, parse_id("5x5:a")))
    return arcade.top


@pytest.fixture
def press(qtbot):
    def press(keys):
        for key in keys.split():
            qtbot.keyClick(QApplication.focusWidget(), getattr(Qt.Key, f"Key_{key}"))

    return press


def middle_of(view, cell):
    origin, side = painting.placement(view.board.grid, QRectF(view.rect()))
    return origin + QPointF(*view.board.grid.place(cell)) * side


def pad(arcade, *buttons):
    for button in buttons:
        arcade.gamepads.pressed.emit(PadPress(0, PadButton[button]))
        QApplication.processEvents()


def test_keys_move_and_help(game, press):
    press("Up A Space U U R Question X")
    attempt = game.attempt
    assert (attempt.letters, attempt.timeline.position) == ("uls", 2)
    assert (attempt.hint is not None, attempt.assist) == (True, True)
    assert game.panel.rules.text() == "5x5, helped"


def test_a_click_next_to_the_player_moves_and_one_further_off_does_not(game, qtbot):
    view = game.view
    for place in ((2, 1), (4, 4), (1, 1), (1, 1)):
        point = middle_of(view, view.board.grid.cell(*place)).toPoint()
        qtbot.mouseClick(view, Qt.MouseButton.LeftButton, pos=point)
    assert game.attempt.letters == "uls"
    game.buttons[0].click()
    assert view.board.round == 3


def test_a_gamepad_works_the_menus_and_the_game(arcade):
    arcade.speaker.muted = True
    arcade.push(entry.first_screen(arcade))
    pad(
        arcade,
        "DOWN",
        "DOWN",
        "DOWN",
        "A",
        "RIGHT",
        "DOWN",
        "LEFT",
        "DOWN",
        "DOWN",
        "DOWN",
        "DOWN",
        "A",
    )
    assert str(arcade.top.attempt.puzzle.rules) == "6x4"
    pad(arcade, "A", "LEFT_SHOULDER", "Y")
    assert (arcade.top.attempt.letters, arcade.top.attempt.board.round) == ("s", 1)
    assert arcade.top.attempt.hint
    pad(arcade, "B")
    assert QApplication.focusWidget().row.name == "New game"


def test_the_form_can_be_cycled_both_ways(arcade, press):
    arcade.push(entry.first_screen(arcade))
    press("Down Down Down Return")
    for key in ("Up", "Down"):
        visited = set()
        for _ in range(6):
            press(key)
            visited.add(QApplication.focusWidget())
        assert len(visited) == 6
        assert arcade.top.chosen.name == "Width"


def test_a_click_on_either_end_of_a_setting_changes_it(arcade, press, qtbot):
    arcade.push(entry.first_screen(arcade))
    press("Down Down Down Return")
    width = QApplication.focusWidget()
    for x, shown in ((width.width() - 9, "6"), (width.width() // 3, "5")):
        qtbot.mouseClick(width, Qt.MouseButton.LeftButton, pos=QPoint(x, 9))
        assert width.row.value() == shown


def test_game_over_explains_copies_and_replays(arcade, game, press):
    press("Up Left Space Space C")
    assert [note.text() for note in game.panel.notes] == [
        "An arrow hit you from the right.",
        "Round 4 was your last chance.",
        "A new best score!",
        "Game ID 5x5:a",
    ]
    assert QGuiApplication.clipboard().text() == "5x5:a"
    press("V")
    assert arcade.top.ticker.running
    press("End")
    assert (arcade.top.panel.view.board, arcade.top.ticker.running) == (game.attempt.board, False)
    press("Escape N")
    assert game.attempt.puzzle.id != "5x5:a"


def test_a_turn_glides_then_rests_unless_motion_is_reduced(arcade, game, press, qtbot):
    press("Up")
    assert game.view.motion
    game.view.ticker.speed = 20
    qtbot.waitUntil(lambda: not game.view.ticker.running)
    assert game.view.motion is None
    arcade.reduced_motion = True
    press("Left")
    assert (game.view.motion, game.view.ticker.running) == (None, False)


def test_arrows_glide_together_and_burst_into_a_star(game):
    view, before = game.view, board_of(">.<.. ..... ..... ..... ....@")

    def hue_at(tick):
        view.motion.tick = tick
        return view.grab().toImage().pixelColor(middle_of(view, 1).toPoint()).hue()

    view.show_scene(BoardScene(before))
    view.show_scene(BoardScene(after(before, Move.STAY)), glide=True)
    hues = [hue_at(tick) for tick in (0, motion.GLIDE.last - 1, motion.TICKS)]
    assert hues == pytest.approx([c.hue() for c in (theme.GRID, theme.PINK, theme.YELLOW)], abs=25)


def test_saves_and_scores_are_the_terminals(arcade, store, press):
    arcade.speaker.muted = True
    play_to_death(Attempt(store, parse_id("4x4:b")))
    for game_id in ("5x5:a", "6x6:a"):
        play_safely(Attempt(store, parse_id(game_id)), 3)
    arcade.push(entry.first_screen(arcade))
    press("Return")
    assert (arcade.top.attempt.puzzle.id, arcade.top.view.board.round) == ("6x6:a", 4)
    press("Escape Down Down Down Down Down Return Down Return")
    assert arcade.top.attempt.puzzle.id == "5x5:a"
    press("Escape Escape Down Down Return Return")
    assert arcade.top.game.puzzle.id == "4x4:b"


def test_a_saved_game_is_deleted_only_after_asking(arcade, store, press, monkeypatch):
    play_safely(Attempt(store, parse_id("5x5:a")), 1)
    entry.WindowFrontEnd(arcade).show_saved_games()
    for answer, left in (("Keep", 1), ("Delete", 0)):
        monkeypatch.setattr(entry, "ask", lambda *_, answer=answer: answer)
        press("X")
        assert len(SAVES.all(store)) == left
    press("Return X")
    assert arcade.top.caption.text() == "There are none."


def test_a_double_click_continues_that_saved_game(arcade, store, qtbot):
    arcade.speaker.muted = True
    for game_id in ("5x5:a", "6x6:a"):
        play_safely(Attempt(store, parse_id(game_id)), 1)
    entry.WindowFrontEnd(arcade).show_saved_games()
    lines = arcade.top.lines
    point = lines.visualItemRect(lines.topLevelItem(1)).center()
    for click in (qtbot.mouseClick, qtbot.mouseDClick):
        click(lines.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert arcade.top.attempt.puzzle.id == "5x5:a"


def test_a_bad_id_is_explained_and_a_good_one_played(arcade, press):
    arcade.speaker.muted = True
    arcade.push(entry.first_screen(arcade))
    press("Down Down Down Return")
    arcade.top.field.setText("<b>5x:a")
    press("Return")
    assert "'<b>5x' is not a size" in arcade.top.about.text()
    arcade.top.field.setText("7x4-corner:a")
    press("Return")
    assert arcade.top.attempt.puzzle == parse_id("7x4-corner:a")


@pytest.mark.parametrize(("letter", "place"), [("Z", "Z"), ("Z", "Y"), ("Z", "W"), ("Я", "Z")])
def test_ctrl_z_is_undo_on_qwerty_qwertz_azerty_and_russian(game, press, letter, place):
    ctrl, shift = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
    for moves in ("Up", "Left Space Space"):  # in play, and after the end
        press(moves)
        assert game.control_for(Key(ord(letter), place, ctrl)).meaning == "Undo"
        assert game.control_for(Key(ord(letter), place, ctrl | shift)).meaning == "Redo"
    assert game.control_for(Key(ord("Y"), "Z", ctrl)).meaning == "Redo"


def test_the_keypads_enter_works_in_every_list_and_menu(arcade, store, qtbot):
    arcade.speaker.muted = True
    play_to_death(Attempt(store, parse_id("4x4:b")))
    play_safely(Attempt(store, parse_id("5x5:a")), 1)
    front_end = entry.WindowFrontEnd(arcade)
    for show in (
        lambda: arcade.push(entry.first_screen(arcade)),
        front_end.show_new_game,
        front_end.show_saved_games,
        front_end.show_high_scores,
    ):
        show()
        keypad = Qt.KeyboardModifier.KeypadModifier
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Enter, keypad)
        assert arcade.top.panel.view.isVisible()


def test_hints_name_the_command_key_on_macos(arcade, monkeypatch):
    monkeypatch.setattr(labels, "sys", SimpleNamespace(platform="darwin"))
    entry.WindowFrontEnd(arcade).show_new_game()
    assert {hint.meaning: hint.keys for hint in arcade.top.hints()}["Paste an ID"] == "⌘V"


def test_a_toast_stays_over_every_screen(arcade, game, press):
    press("Up Left Space Space C")
    front_end, toast = entry.WindowFrontEnd(arcade), arcade.findChild(Toast)
    alone = arcade.grab(toast.geometry().adjusted(9, 2, -9, -2)).toImage()
    for show in (
        lambda: front_end.watch(game.attempt.record),
        front_end.show_new_game,
        front_end.show_saved_games,
        front_end.show_high_scores,
        front_end.show_lesson,
        lambda: arcade.push(entry.first_screen(arcade)),
        arcade.back,
    ):
        show()
        assert arcade.grab(toast.geometry().adjusted(9, 2, -9, -2)).toImage() == alone


def test_a_future_daily_typed_into_the_form_is_explained(arcade, press):
    entry.WindowFrontEnd(arcade).show_new_game()
    arcade.top.field.setFocus()
    arcade.top.field.setText("daily:2999-01-01")
    press("Return")
    assert "at midnight UTC" in arcade.top.about.text()
    assert arcade.top.about.font().pixelSize() == arcade.top.field.font().pixelSize() > 14


@pytest.mark.display
def test_a_held_key_is_one_move_in_the_real_window(desk, store):
    def moves():
        return "".join(game.record.moves for game in SAVES.all(store))

    desk.launch("arrows", "--window", "--size", "30", "--seed", "a")
    desk.xdotool("keydown", "Up", "sleep", "0.9", "keyup", "Up", "key", "a")
    wait_until(lambda: moves().endswith("l"), "the second move")
    assert moves() == "ul"


def test_a_level_is_chosen_by_mouse_solved_and_marked(arcade, press, qtbot):
    arcade.speaker.muted = True
    arcade.push(entry.first_screen(arcade))
    press("Return")
    page = arcade.top
    box = next(box for _, tile, box in page.tiles.boxes() if tile.label == "3")
    for _ in range(2):
        qtbot.mouseClick(page.tiles, Qt.MouseButton.LeftButton, pos=box.center().toPoint())
    panel = arcade.top.panel
    assert panel.goal.text() == "Reach the flag within 5 moves."
    press("Up Right Right Right Down")
    assert (panel.headline.text(), panel.notes[1].text()) == ("Solved", "Perfect!")
    press("Return")
    assert (panel.rules.text(), panel.view.motion) == ("Level 4: The wall", None)
    press("Escape")
    assert (page.caption.text(), page.grid.chosen) == ("1 of 60 solved, 1 perfect", (0, 3))


def test_the_preview_and_the_last_chance_leave_the_game_as_it_was(arcade, game, press):
    press("Up P Right")
    assert (game.view.board.round, game.view.scene.foreseen) == (4, True)
    press("Escape Left Space Space B")
    assert game.view.scene.hint in game.view.board.safe_moves
    press("Escape")
    assert (arcade.top, game.attempt.letters, game.view.board.over) == (game, "ulss", True)


def test_the_calendar_copies_a_result_and_shows_par(arcade, store, press):
    arcade.speaker.muted = True
    play_to_death(Attempt(store, todays_puzzle()))
    entry.WindowFrontEnd(arcade).show_calendar()
    assert arcade.top.caption.text().endswith("streak 1")
    press("C G G End")
    assert "] round " in QGuiApplication.clipboard().text()
    assert arcade.top.panel.rules.text().startswith("Par for Daily ")
    assert arcade.top.panel.headline.text() == "You survived"


def test_leaving_any_page_keeps_the_menus_cursor(arcade, press):
    arcade.speaker.muted = True
    arcade.push(menu := entry.first_screen(arcade))
    for name in ("Levels", "Daily", "Calendar", "New game", "How to play", "High scores"):
        press("Return")
        assert arcade.top is not menu
        press("Escape")
        assert menu.chosen.name == name
        press("Down")


def test_the_menu_opens_a_replay_file_or_says_why_not(arcade, store, press, tmp_path, monkeypatch):
    monkeypatch.setattr("gizmocade.desktop.arrows.menu.ask_to_open", lambda *_: tmp_path / "a.json")
    monkeypatch.setattr("gizmocade.desktop.shell.menu.ask", lambda *_: "OK")  # for a long path
    arcade.push(menu := entry.first_screen(arcade))
    (tmp_path / "a.json").write_text("Ball B 1 1 0 0")
    press("O")
    assert menu.about.text().startswith("Cannot open the replay")
    play_to_death(attempt := Attempt(store, parse_id("5x5:a")))
    save_replay(attempt.record, tmp_path / "a.json")
    press("O End")
    assert arcade.top.game.board == attempt.board
