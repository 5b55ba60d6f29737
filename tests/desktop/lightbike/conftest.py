import pytest

from gizmocade.desktop.lightbike.entry import first_screen


class Player:
    """Someone at the offscreen window, whose ticks pass only when the test says."""

    def __init__(self, arcade, qtbot):
        self.arcade, self.qtbot = arcade, qtbot
        self.screen = None

    @property
    def game(self):
        return self.screen.match.round

    @property
    def message(self):
        banner = self.arcade.top.view.arena.banner
        return banner and [" ".join(line.split()) for line in (banner.headline, *banner.lines)]

    def open(self, adjust=lambda settings: settings):
        self.screen = first_screen(self.arcade, adjust)
        self.arcade.push(self.screen)
        return self

    def press(self, keys):
        from PySide6.QtCore import Qt
        from PySide6.QtWidgets import QApplication

        for name in keys.split():
            self.qtbot.keyClick(QApplication.focusWidget(), Qt.Key[f"Key_{name}"])

    def wait(self, ticks=10_000):
        """Let ticks pass, for as long as the screen's ticker would run them."""
        top = self.arcade.top
        for _ in range(ticks):
            if not top.ticker.running:
                break
            top._tick()
        top.view.draw_frame(1)

    def row(self, name):
        widgets = self.arcade.top.widgets
        widget = next(widgets[row] for row in widgets if row.name.startswith(name))
        widget.setFocus()
        return widget


@pytest.fixture
def visitor(arcade, qtbot, monkeypatch):
    """A player who has not opened the game yet."""
    monkeypatch.setattr("gizmocade.desktop.shell.ticker.Ticker.catch_up", lambda ticker: None)
    return Player(arcade, qtbot)


@pytest.fixture
def player(visitor):
    return visitor.open()
