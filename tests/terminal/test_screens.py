"""The terminal's screens, driven without a terminal."""

import re

import pytest

from gizmocade.arrows import parse_id
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.saves import PREFIX, saved_games
from gizmocade.terminal.arrows.game import GameScreen
from gizmocade.terminal.arrows.menu import TitleMenu
from gizmocade.terminal.arrows.picture import TIGHT, Marks, draw_board
from gizmocade.terminal.ui import styled_text
from gizmocade.terminal.ui.screen import Stage
from tests.arrows.drawn import after, board_of, play_safely, play_to_death


@pytest.fixture
def stage(store):
    stage = Stage(store, "@")
    stage.push(TitleMenu(stage))
    return stage


def start(stage, game_id="5x5:a"):
    stage.push(GameScreen(stage, Attempt(stage.store, parse_id(game_id))))
    return stage.top.attempt


def press(stage, *keys):
    for key in keys:
        stage.press(key)
    return " ".join(styled_text.plain(stage.draw()).split())


def choose(stage, label):
    stage.top.chosen = [choice.label for choice in stage.top.choices].index(label)
    return press(stage, "enter")


def test_cells_are_ascii_and_stars_show_their_lives():
    picture = draw_board(board_of("v>v< .@.. 123."), "P", TIGHT)
    assert styled_text.plain(picture).split("\n") == [
        "[v][>][v][<]",
        "[ ][P][ ][ ]",
        "*1**2**3*[ ]",
    ]


def test_keys_that_need_two_lines_share_them_evenly(stage):
    start(stage)
    assert [line.strip() for line in styled_text.plain(stage.draw()).split("\n")[-2:]] == [
        "Arrows/WASD/HJKL move  Space stay  U undo",
        "R redo  ? hint  X assist  Esc menu  Q quit",
    ]


def test_the_player_arrows_and_stars_differ_in_colour():
    [row, *_] = draw_board(board_of("@v3 ... ..."), "@", TIGHT)
    assert len({style.split()[0] for style, text in row if text}) == 3


def test_marks_and_lookalike_pawns_need_no_colour():
    board = board_of(".v. @.. ...")
    marked = draw_board(board, "^", TIGHT, Marks(board.danger, hinted=0))
    assert styled_text.plain(marked).split("\n") == ["{ }!v![ ]", "(^)! ![ ]", "[ ][ ][ ]"]
    assert styled_text.plain(draw_board(after(board, "right"), "@", TIGHT)).startswith(
        "[ ]#v#[ ]\n[ ][@]"
    )


@pytest.mark.parametrize("keys", ["up down left right", "w s a d", "k j h l", "W S A D"])
def test_one_key_is_one_move(stage, keys):
    attempt = start(stage, "20x9:a")
    stage.size = 100, 30
    assert "Round 6" in press(stage, *keys.split(), " ")
    assert attempt.timeline.letters == "udlrs"


def test_a_game_shows_a_figlet_title_its_figures_and_its_keys(stage):
    start(stage)
    page = press(stage, "up")
    for part in ("/ _ \\", "Round 2", "Score 1", "Arrows 2", "Space stay", "Q quit"):
        assert part in page
    stage.size = 50, 20
    assert "DANCING ARROWS" in press(stage)


def test_game_over_shows_the_arrow_the_scores_and_the_id(stage):
    start(stage)
    page = press(stage, "up", "left", " ", " ")
    for part in ("[@] #<#", "hit you from the right", "Score 10", "Best 10", "Game ID 5x5:a"):
        assert part in page
    assert "Move 1 of 4, paused" in press(stage, "v", "right")
    assert "Round 4" in press(stage, "escape", "u")
    assert "Round 1" in press(stage, " ", "t")


def test_the_menu_continues_the_last_game_and_lists_the_others(stage):
    labels = [choice.label for choice in stage.top.choices]
    assert labels == ["New game", "Daily", "How to play", "High scores", "Quit"]
    start(stage)
    assert "Continue 5x5, round 2, 1 point" in press(stage, "up", "escape")
    assert "Round 1/40" in choose(stage, "Daily")
    press(stage, " ", "escape")
    assert "Round 2/40" in choose(stage, "Continue")
    press(stage, "escape")
    choose(stage, "Saved games")
    assert "again to delete" in press(stage, "x")
    press(stage, "x")
    assert [game.record.id for game in saved_games(stage.store)] == ["5x5:a"]


def test_the_form_sets_the_rules_and_remembers_them(stage):
    choose(stage, "New game")
    press(stage, "right", "down", *["left"] * 5, "down", "right", "down", "down", *"Quiz", "enter")
    assert stage.top.attempt.puzzle.id == "6x3-corner:Quiz"
    press(stage, "escape")
    assert "Width < 6 >" in choose(stage, "New game")


def test_an_id_can_be_pasted_at_the_menu(stage):
    stage.top.write("7x77:\x1b[2J")
    page = press(stage, "enter")
    assert "3 to 30" in page
    assert "\x1b" not in page
    stage.top.write("7x4-random:a\r")
    press(stage, "enter")
    assert stage.top.attempt.puzzle == parse_id("7x4-random:a")


def test_high_scores_lead_to_replays(stage):
    play_to_death(Attempt(stage.store, parse_id("5x5:a")))
    play_to_death(Attempt(stage.store, parse_id("4x4:b")))
    assert "4x4 (1 of 2)" in choose(stage, "High scores")
    assert "Game ID 5x5:a" in press(stage, "right", "enter")


def test_the_lesson_fits_a_standard_terminal_with_its_pictures(stage):
    page = choose(stage, "How to play")
    assert all(part in page for part in ("clockwise", "[>][ ][<]", "*3*", "rank apart"))


def test_a_notice_from_the_store_waits_for_a_key(stage):
    stage.store.save(PREFIX + "bad", "nonsense")
    stage.top.shown()
    assert "set aside" in press(stage)
    assert "New game" in press(stage, "enter")


@pytest.mark.parametrize("size", [(10, 4), (40, 8), (80, 24), (200, 12)])
def test_too_small_names_a_size_that_is_enough_and_takes_no_moves(stage, size):
    attempt = start(stage, "30x30:a")
    stage.size = size
    stage.size = tuple(map(int, re.search(r"needs (\d+)x(\d+)", press(stage, "up")).groups()))
    assert attempt.board.round == 1
    assert "Round 2" in press(stage, "up")
    assert "Too small" not in press(stage, "x", "?")
    attempt.toggle_assist()
    play_to_death(attempt)
    assert "Game ID" in press(stage)


def test_a_remark_never_makes_a_narrow_window_too_small(stage):
    start(stage)
    stage.size = 30, 1
    stage.size = 30, int(re.search(r"needs 30x(\d+)", press(stage))[1])
    assert "Choose stay again" in press(stage, "up", "left", " ", "x", " ")


@pytest.mark.parametrize("size", [(30, 14), (44, 16), (60, 20), (80, 24), (132, 43)])
def test_every_screen_stays_inside_the_terminal_and_is_ascii(stage, size):
    def check():
        page = stage.draw()
        assert styled_text.width_of(page) <= size[0]
        assert len(page) == size[1]
        assert styled_text.plain(page).isascii()

    for seed in "ab":
        play_safely(Attempt(stage.store, parse_id(f"5x5-corner-random:{seed}")), 2)
    play_to_death(Attempt(stage.store, parse_id("5x5:" + "long" * 20)))
    stage.size = size
    stage.top.shown()
    for choice in stage.top.choices[:-1]:
        check()
        choice.action()
        check()
        stage.back()
