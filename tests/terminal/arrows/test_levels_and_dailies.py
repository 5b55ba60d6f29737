"""Levels, the preview, the last chance and the calendar, on the terminal's screens."""

from datetime import date

import pytest

from gizmocade.arrows import Move, numbered_puzzle, parse_id, solve
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.arrows.levels.notation import read_level
from gizmocade.arrows.levels.numbered import idea_of, level_count
from gizmocade.arrows.messages import goal
from gizmocade.arrows.session.attempt import Attempt
from gizmocade.arrows.solver.daily import daily
from gizmocade.terminal.arrows.picture import TIGHT, draw_board
from gizmocade.terminal.ui.styled_text import plain, wrapped
from tests.arrows.drawn import play_letters, play_to_death
from tests.terminal.arrows.keys import choose, press, start

SIZES = [(40, 12), (80, 24)]


def keys_of(moves):
    return [" " if move is Move.STAY else move.capitalize() for move in moves]


def shows_board(stack, board):
    scene = BoardScene(board, stack.top.attempt.puzzle.level)
    page = press(stack).replace(" ", "")
    return all(row in page for row in plain(draw_board(scene, "@", TIGHT)).replace(" ", "").split())


def test_flags_and_countdowns_show_under_whatever_stands_on_them():
    level = read_level("collect 5 | @F3 .^. .2F | 2> 3v")
    board = level.start._replace(arrow_cells=(1 << 7, 0, 0, 1 << 8))
    assert plain(draw_board(BoardScene(board, level), "@", TIGHT)).split("\n") == [
        "[@][F]3:v",
        "[ ][ ][ ]",
        "[ ]2^>F<F",
    ]
    helped = BoardScene(board, level, deadly=1 << 2, hint=Move.RIGHT)
    assert plain(draw_board(helped, "@", TIGHT)).startswith("[@]{F}3!v")


def test_a_level_is_chosen_solved_and_marked(stack):
    assert "0 of 60 solved" in choose(stack, "Levels")
    assert "Level 1: The turn" in press(stack, "Enter")
    assert "SOLVED. You did it in 7 moves. Perfect!" in press(stack, *"wddddss")
    assert "Level 2: Wait" in press(stack, "Enter")
    assert "1* > 2" in press(stack, "Esc")
    assert "Your best: 7 moves." in press(stack, "Left")
    assert "> Levels 1 of 60 solved" in press(stack, "Esc")
    assert "1* > 2" in press(stack, "Enter")


def test_a_new_puzzle_has_an_id_to_share(stack):
    choose(stack, "Levels")
    assert "Medium puzzle" in press(stack, "Up", "Right", "Enter")
    puzzle = stack.top.attempt.puzzle
    assert f"Game ID {puzzle.id}" in press(stack, *keys_of(solve(puzzle.level)))
    press(stack, "c")
    assert parse_id(stack.copied) == puzzle


@pytest.mark.parametrize("number", range(1, level_count() + 1))
def test_every_level_and_its_hints_are_whole_in_a_small_terminal(stack, number):
    stack.size = 40, 12
    attempt, puzzle = start(stack, f"level:{number}"), numbered_puzzle(number)
    assert set(goal(puzzle.level).split()) <= set(press(stack).split())
    assert not idea_of(puzzle) or idea_of(puzzle).text in press(stack)
    for key in keys_of(solve(puzzle.level)):
        page = press(stack, "?", "?")
        assert attempt.remark in page
        assert "hinted" in page
        page = press(stack, key)
    assert "SOLVED" in page
    assert shows_board(stack, attempt.board)


def test_the_preview_steps_through_the_arrows_future_and_changes_nothing(stack):
    attempt = start(stack, "level:6")
    assert "after 1 move." in press(stack, "p")
    assert "*3*" in press(stack, "p")
    assert "after 5 moves." in press(stack, *["Right"] * 9)
    assert "No star yet" in press(stack, "Esc")
    assert (attempt.letters, attempt.helped) == ("", False)


@pytest.mark.parametrize("height", range(12, 30))
def test_the_board_holds_still_for_the_preview(stack, height):
    def rows():
        lines = plain(stack.draw()).split("\n")
        return [y for y, line in enumerate(lines) if "[" in line]

    stack.size = 80, height
    start(stack, "level:6")
    press(stack, "x")
    before = rows()
    press(stack, "p")
    assert rows() == before


def test_the_preview_is_help_where_arrows_come_by_chance_and_needs_them_to_circle(stack):
    attempt = start(stack)
    assert "without new ones" in press(stack, "p")
    assert attempt.helped
    attempt = start(stack, "5x5-random:a")
    assert "nothing to preview" in press(stack, "p")
    assert not attempt.helped


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game_id", ["5x5:a", "daily:2027-01-02", "level:3"])
def test_a_loss_shows_the_fatal_position_and_the_last_chance(stack, size, game_id):
    stack.size = size
    play_to_death(attempt := start(stack, game_id))
    position, board, move = attempt.result.last_chance
    assert shows_board(stack, attempt.board)
    assert f"{board.round} was your last chance" in press(stack)
    assert f"You chose stay, and {move} would have" in press(stack, "b")
    assert "was your last chance" in press(stack, "Esc")
    press(stack, "b", "Enter")
    assert (attempt.timeline.position, attempt.helped) == (position, True)


@pytest.mark.parametrize("size", SIZES)
def test_a_finished_daily_is_on_the_menu_and_the_calendar(stack, clock, size):
    stack.size = size
    choose(stack, "Daily")
    solution = daily(date(2027, 1, 2)).solution
    assert "Gold medal! Streak: 1 day." in press(stack, *keys_of(solution))
    line = "Dancing Arrows 2027-01-02 [########] 40/40, 430 pts (par 430, gold)"
    assert line in press(stack, "c")
    assert stack.copied == stack.exit_line == line
    assert "Daily 430 of par 430, gold" in press(stack, " ", "Esc")
    page = press(stack, "Enter")
    assert all(part in page for part in ("January 2027, streak 1", "> 2G", "opens in 6 hours"))
    assert "Score 430" in press(stack, "g", "End")


def test_the_calendar_plays_past_days_but_none_to_come_and_keeps_par_until_the_end(stack, clock):
    choose(stack, "Calendar")
    assert "Today: not played" in press(stack, "Right", "Down", "PgDown", "g")
    assert "December 2026" in press(stack, "Up")
    press(stack, "Enter")
    assert stack.top.attempt.puzzle.id == "daily:2026-12-26"
    play_to_death(stack.top.attempt)
    page = press(stack, "Esc")
    assert all(part in page for part in ("streak 0", ">26.", "Played later"))


def test_the_menus_cursor_stays_on_its_row_while_others_come(stack):
    choose(stack, "High scores")
    play_letters(Attempt(stack.store, parse_id("5x5:a")), "u")
    page = press(stack, "Esc")
    assert "Continue" in page
    assert "> High scores" in page


@pytest.mark.parametrize("key", "p?xu")
def test_a_daily_asks_before_its_first_help_and_only_then(stack, clock, key):
    stack.size = 40, 12
    attempt = start(stack, "daily:2027-01-02")
    first, second, *_ = keys_of(daily(date(2027, 1, 2)).solution)
    assert "gives up the medal" in press(stack, first, key)
    assert "gives up the medal" not in press(stack, second)
    assert "Daily 2027-01-02" in press(stack, key)
    assert not attempt.helped
    press(stack, key)
    assert attempt.helped
    page = press(stack, *["Esc"] * (key == "p"), "?")
    assert all(part in page for part in ("Hint:", "2027-01-02", "helped"))


@pytest.mark.parametrize("way", [(), ("Esc", "Enter")], ids=["game", "calendar"])
def test_par_asks_before_it_puts_a_medal_out_of_reach(stack, clock, way):
    choose(stack, "Daily")
    play_to_death(attempt := stack.top.attempt)
    assert "earn no medal" in press(stack, *way, "p", "p", "g")
    assert not attempt.again().helped
    assert "Score 430" in press(stack, "g", "End")
    assert attempt.again().helped


def test_the_calendar_tells_a_day_begun_from_one_never_played(stack, clock):
    play_letters(Attempt(stack.store, parse_id("daily:2027-01-02")), "s")
    assert "Today: not finished" in choose(stack, "Calendar")
    assert "2027-01-01: not played" in press(stack, "Left")


@pytest.mark.parametrize("size", SIZES)
def test_a_new_puzzle_gives_its_id_before_any_move(stack, size):
    stack.size = size
    attempt = start(stack, "level:60")
    press(stack, *keys_of(solve(attempt.puzzle.level)))
    page, game_id = press(stack, "Enter"), stack.top.attempt.puzzle.id
    assert f"Game ID {game_id}" in page
    assert stack.exit_line.endswith(game_id)
    assert "copy id" in page.lower() or size == (40, 12)


@pytest.mark.parametrize("size", SIZES)
def test_the_row_of_new_puzzles_says_what_it_is(stack, size):
    stack.size = size
    choose(stack, "Levels")
    assert "New puzzle: >Easy Medium Hard Expert" in press(stack, "Up")


def test_the_preview_marks_an_arrow_that_lands_on_the_player(stack):
    attempt = start(stack, "level:1")
    play_letters(attempt, "ur")
    page = press(stack, "p", "p")
    assert all(part in page for part in ("@>#", "you would be hit"))
    assert "@>#" not in press(stack, "p")


def test_a_line_is_not_broken_inside_brackets():
    assert plain(wrapped("30 pts (par 430, try 2)", 21)) == "30 pts\n(par 430, try 2)"


@pytest.mark.parametrize("seed", range(4))
def test_a_new_puzzles_hint_is_whole_in_a_small_terminal(stack, seed):
    stack.size = 40, 12
    attempt = start(stack, f"level-expert:abcdefg{seed}")
    assert attempt.puzzle.id in press(stack)
    for key in keys_of(solve(attempt.puzzle.level)):
        page = press(stack, "?", "?")
        assert attempt.remark in page
        press(stack, key)
