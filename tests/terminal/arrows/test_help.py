import pytest

from gizmocade.arrows.lesson import POINTS
from tests.terminal.arrows.keys import choose, press, start


@pytest.mark.parametrize("row", ["Levels", "Daily", "Calendar", "New game", "High scores"])
def test_f1_gives_help_and_then_the_screen_as_it_was(stack, row):
    choose(stack, row)
    screen, before = stack.top, press(stack, "Down")
    assert "F1 help" in before
    assert screen.help_text.about in press(stack, "F1")
    assert press(stack, "F1") == before


def test_it_scrolls_to_every_line_in_a_small_terminal(stack):
    stack.size = 40, 12
    pages = [choose(stack, "How to play"), *(press(stack, "Down") for _ in range(60))]
    for part in "clockwise", "*3*", "Q Quit", *(text for _, text in POINTS):
        assert any(part in page for page in pages)


def test_a_question_mark_is_the_hint_in_a_game_and_help_elsewhere(stack):
    assert "HOW TO PLAY" in press(stack, "?")
    press(stack, "Esc")
    attempt = start(stack)
    assert "Hint" in press(stack, "?")
    press(stack, "F1", "Down", "Space", "Esc")
    assert (stack.top.attempt, attempt.letters) == (attempt, "")
