import pytest

from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.play import screen as play_screen
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.gizmoball import parse


class Clock:
    """Stands still until a test moves it, so that a game runs only as far as it is told to."""

    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(play_screen, "Ticker", lambda tick, parent: Ticker(tick, parent, clock))
    return clock


@pytest.fixture
def play(arcade, qtbot, clock):
    """Puts a board, or its text, on a run screen."""

    def play(board):
        opened = Opened(parse(board) if isinstance(board, str) else board, "board.txt")
        screen = play_screen.PlayScreen(arcade, opened)
        arcade.push(screen)
        qtbot.waitUntil(lambda: screen.game is not None, timeout=200_000)
        return screen

    return play


@pytest.fixture
def wait(arcade, clock):
    """Lets real seconds pass, at 64 frames a second."""

    def wait(seconds):
        for _ in range(round(seconds * 64)):
            clock.now += 1 / 64
            if arcade.top.ticker.running:
                arcade.top.ticker.catch_up()

    return wait
