"""The terminal's screens, driven without a terminal."""

import random
import re
from datetime import timedelta

import pytest

from gizmocade.arrows import Move, parse_id
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.session.record import SAVES
from gizmocade.terminal.arrows.picture import TIGHT, draw_board
from gizmocade.terminal.ui import styled_text
from gizmocade.terminal.ui.screen import TextHelp
from tests.arrows.drawn import after, board_of, play_safely, play_to_death
from tests.terminal.arrows.keys import choose, press, start


def test_cells_are_ascii_and_stars_show_their_lives():
    picture = draw_board(BoardScene(board_of("v>v< .@.. 123.")), "P", TIGHT)
    assert styled_text.plain(picture).split("\n") == [
        "[v][>][v][<]",
        "[ ][P][ ][ ]",
        "*1**2**3*[ ]",
    ]


def test_keys_that_need_two_lines_share_them_evenly(stack):
    start(stack)
    assert [line.strip() for line in styled_text.plain(stack.draw()).split("\n")[-2:]] == [
        "Arrows/WASD/HJKL move  Space stay  U undo  R redo",
        "? hint  P preview  X assist  Esc back  F1 help  Q quit",
    ]


def test_the_player_arrows_and_stars_differ_in_colour():
    [row, *_] = draw_board(BoardScene(board_of("@v3 ... ...")), "@", TIGHT)
    assert len({style.split()[0] for style, text in row if text}) == 3


def test_marks_and_lookalike_pawns_need_no_colour():
    board = board_of(".v. @.. ...")
    marked = draw_board(BoardScene(board, None, board.danger, Move.UP), "^", TIGHT)
    assert styled_text.plain(marked).split("\n") == ["{ }!v![ ]", "(^)! ![ ]", "[ ][ ][ ]"]
    assert styled_text.plain(draw_board(BoardScene(after(board, "right")), "@", TIGHT)).startswith(
        "[ ]#v#[ ]\n[ ][@]"
    )


@pytest.mark.parametrize(
    "keys",
    [
        "Up Down Left Right",
        "w s a d",
        "k j h l",
        "W S A D",
        "ц ы ф в",
        "Ц І Ф В",
        "ς σ α δ",
        "ｗ ｓ ａ ｄ",
    ],
)
def test_one_key_is_one_move(stack, keys):
    attempt = start(stack, "20x9:a")
    stack.size = 100, 30
    assert "Round 6" in press(stack, *keys.split(), " ")
    assert attempt.letters == "udlrs"


def test_a_game_shows_a_figlet_title_its_figures_and_its_keys(stack):
    start(stack)
    page = press(stack, "Up")
    for part in ("/ _ \\", "Round 2", "Score 1", "Arrows 2", "Space stay", "Q quit"):
        assert part in page
    stack.size = 50, 20
    assert "DANCING ARROWS" in press(stack)


def test_game_over_shows_the_arrow_the_scores_and_the_id(stack):
    start(stack)
    page = press(stack, "Up", "Left", " ", " ")
    for part in ("[@] #<#", "hit you from the right", "Score 10", "Best 10", "Game ID 5x5:a"):
        assert part in page
    assert "Move 1 of 4, paused" in press(stack, "v", " ", "Right")
    assert "Round 4" in press(stack, "Esc", "u")
    assert "Round 1" in press(stack, " ", "t")


def test_the_menu_continues_the_last_game_and_lists_the_others(stack):
    labels = [row.name for row in stack.top.offered]
    assert labels == [
        "Levels",
        "Daily",
        "Calendar",
        "New game",
        "How to play",
        "High scores",
        "Quit",
    ]
    start(stack)
    assert "Continue 5x5, round 2, 1 point" in press(stack, "Up", "Esc")
    assert "Round 1/40" in choose(stack, "Daily")
    press(stack, " ", "Esc")
    assert "Round 2/40" in choose(stack, "Continue")
    press(stack, "Esc")
    choose(stack, "Saved games")
    assert "again to delete" in press(stack, "x")
    press(stack, "x")
    assert [game.record.id for game in SAVES.all(stack.store)] == ["5x5:a"]


def test_the_form_sets_the_rules_and_remembers_them(stack):
    choose(stack, "New game")
    press(stack, "Right", "Down", *["Left"] * 5, "Down", "Right", "Down", "Down", *"Quiz", "Enter")
    assert stack.top.attempt.puzzle.id == "6x3-corner:Quiz"
    press(stack, "Esc")
    assert "Width < 6 >" in choose(stack, "New game")


def test_an_id_can_be_pasted_at_the_menu(stack):
    stack.top.write("7x77:\x1b[2J")
    page = press(stack, "Enter")
    assert "3 to 30" in page
    assert "\x1b" not in page
    stack.top.write("7x4-random:a\r")
    press(stack, "Enter")
    assert stack.top.attempt.puzzle == parse_id("7x4-random:a")


def test_high_scores_lead_to_replays(stack):
    play_to_death(Attempt(stack.store, parse_id("5x5:a")))
    play_to_death(Attempt(stack.store, parse_id("4x4:b")))
    assert "4x4 (1 of 2)" in choose(stack, "High scores")
    assert "Game ID 5x5:a" in press(stack, "Right", "Enter")


def test_the_lesson_fits_a_standard_terminal_with_its_pictures(stack):
    page = choose(stack, "How to play")
    assert all(part in page for part in ("clockwise", "[>][ ][<]", "*3*", "rank apart"))


def test_a_notice_from_the_store_waits_for_a_key(stack):
    stack.store.save(SAVES.prefix + "bad", "nonsense")
    stack.top.shown()
    assert "set aside" in press(stack)
    assert "New game" in press(stack, "Enter")


@pytest.mark.parametrize("size", [(10, 4), (40, 8), (80, 24), (200, 12)])
def test_too_small_names_a_size_that_is_enough_and_takes_no_moves(stack, size):
    attempt = start(stack, "30x30:a")
    stack.size = size
    stack.size = tuple(map(int, re.search(r"needs (\d+)x(\d+)", press(stack, "Up")).groups()))
    assert attempt.board.round == 1
    assert "Round 2" in press(stack, "Up")
    assert "Too small" not in press(stack, "x", "?")
    attempt.toggle_assist()
    play_to_death(attempt)
    assert all(part in press(stack) for part in ("GAME OVER", "[@]", "#"))


def test_a_remark_never_makes_a_narrow_window_too_small(stack):
    start(stack)
    stack.size = 30, 1
    stack.size = 30, int(re.search(r"needs 30x(\d+)", press(stack))[1])
    assert "Choose stay again" in press(stack, "Up", "Left", " ", "x", " ")


@pytest.mark.parametrize("size", [(30, 14), (44, 16), (60, 20), (80, 24), (132, 43)])
def test_every_screen_stays_inside_the_terminal_and_is_ascii(stack, size):
    def check():
        page = stack.draw()
        assert styled_text.width_of(page) <= size[0]
        assert len(page) == size[1]
        assert styled_text.plain(page).isascii()

    for seed in "ab":
        play_safely(Attempt(stack.store, parse_id(f"5x5-corner-random:{seed}")), 2)
    play_to_death(Attempt(stack.store, parse_id("5x5:" + "long" * 20)))
    stack.size = size
    stack.top.shown()
    for row in stack.top.offered[:-1]:
        check()
        row.activate()
        check()
        stack.back()


@pytest.mark.parametrize("size", [(30, 14), (40, 12), (80, 24)])
def test_saved_games_can_be_told_apart_at_any_size(stack, size):
    for seed, moves in (("a", 1), ("b", 1), ("b", 2), ("long" * 9 + "c", 1), ("long" * 9 + "d", 1)):
        play_safely(Attempt(stack.store, parse_id(f"9x5-corner-random:{seed}")), moves)
    stack.size = size
    stack.show_saved_games()
    rows = {re.search(r"> (\S+ \d+ \d+)", press(stack, "Down"))[1] for _ in range(5)}
    assert len(rows) == 5
    assert re.search(r"\d\d:\d\d:\d\d", press(stack))


def test_every_letter_key_works_on_a_russian_layout_and_a_seed_stays_as_typed(stack):
    attempt = start(stack)
    assert "Round 1" in press(stack, "ц", "г")
    assert "Round 2" in press(stack, "к", "ч")
    assert attempt.assist
    press(stack, "Esc")
    choose(stack, "New game")
    press(stack, "Up", "й", "Enter")
    assert stack.top.attempt.puzzle.seed == "й"
    press(stack, "й")
    assert stack.quitting


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
def test_a_refused_id_and_the_reason_are_shown_whole(stack, clock, size):
    stack.size = size
    stack.top.write("daily:2027-01-03")
    page = press(stack, "Enter")
    assert "ID/seed daily:2027-01-03_" in page
    assert "The daily puzzle of 2027-01-03 opens in 6 hours" in page
    assert "Today's is daily:2027-01-02" in page


def test_deleting_needs_the_key_twice_running(stack):
    for seed in "ab":
        play_safely(Attempt(stack.store, parse_id(f"5x5:{seed}")), 1)
    stack.show_saved_games()
    assert "again to delete" in press(stack, "x", "j", "x")
    assert len(SAVES.all(stack.store)) == 2
    press(stack, "Del")
    assert [game.record.id for game in SAVES.all(stack.store)] == ["5x5:b"]


def test_a_future_dailys_save_and_score_are_kept_but_it_cannot_be_played(stack, clock):
    clock.now += timedelta(1)
    play_to_death(Attempt(stack.store, parse_id("daily:2027-01-03")))
    play_safely(Attempt(stack.store, parse_id("daily:2027-01-03")), 2)
    clock.now -= timedelta(1)
    stack.top.shown()
    assert "Continue" not in press(stack)
    assert "daily:2027-01-03 3" in choose(stack, "Saved games")
    assert "opens in 6 hours" in press(stack, "Enter")
    assert "daily:2027-01-03 3" in press(stack, " ")
    press(stack, "Esc")
    choose(stack, "High scores")
    assert "Move 0 of" in press(stack, "Enter")
    press(stack, "Esc", "Esc")
    stack.top.write("daily:2027-01-03")
    assert "opens in 6 hours" in press(stack, "Enter")


def test_the_keys_shown_follow_the_row_that_is_chosen(stack):
    assert press(stack).endswith("Up/Down choose Enter select F1 help Q quit")
    assert choose(stack, "New game").endswith(
        "Left/Right change Enter play Esc back F1 help Q quit"
    )
    assert press(stack, "Up", "q").endswith("Backspace erase Ctrl-C quit Esc back F1 help")
    assert not stack.quitting


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
def test_keys_at_random_reach_every_screen_and_break_none(stack, size):
    play_to_death(Attempt(stack.store, parse_id("4x4:b")))
    for seed in "abc":
        play_safely(Attempt(stack.store, parse_id(f"5x5:{seed}")), 2)
    keys = ["Up", "Down", "Left", "Right", "Enter", "Esc", "Backspace", "Del", "End", *" xurv?tpbc"]
    dice, seen, stack.size = random.Random(1), set(), size
    stack.top.shown()
    for label in [row.name for row in stack.top.offered[:-1]] * 4:
        del stack.screens[1:]
        stack.top.shown()
        next((row for row in stack.top.offered if row.name == label), stack.top.rows[1]).activate()
        for key in dice.choices(keys, k=25):
            seen.add(type(stack.top).__name__)
            assert isinstance(stack.top, TextHelp) or stack.top.help_text.about
            stack.press(key)
            assert styled_text.width_of(stack.draw()) <= size[0]
    assert seen >= {
        "TextTitleMenu",
        "TextNewGame",
        "TextGame",
        "TextList",
        "TextReplay",
        "TextHelp",
        "TextTiles",
    }
