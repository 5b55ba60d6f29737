import pytest

from gizmocade.desktop.gizmoball import modes
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.gizmoball import parse
from tests.desktop.clock import Clock


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def play(arcade, qtbot, clock):
    """Puts a board, or its text, on a play screen."""

    def play(board):
        opened = Opened(parse(board) if isinstance(board, str) else board, "board.txt")
        screen = modes.play_screen(arcade, opened)
        arcade.push(screen)
        qtbot.waitUntil(lambda: screen.runner.game is not None, timeout=200_000)
        return screen

    return play


@pytest.fixture
def wait(arcade, clock):
    """Lets real seconds pass, at 64 frames a second."""

    def wait(seconds):
        for _ in range(round(seconds * 64)):
            clock.now += 1 / 64
            if arcade.top.runner.ticker.running:
                arcade.top.runner.ticker.catch_up()

    return wait


@pytest.fixture
def answers(monkeypatch):
    """What the player will say to run mode's questions. An unexpected one fails the test."""
    answers = []

    def ask(parent, question, offered=("OK",)):
        assert answers[0] in offered
        return answers.pop(0)

    for folder in "play", "watch":
        monkeypatch.setattr(f"gizmocade.desktop.gizmoball.{folder}.screen.ask", ask)
    yield answers
    assert not answers, "a question was not asked"
