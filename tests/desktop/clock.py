"""The time by which the window's tickers run, in a test's hands."""

from gizmocade.desktop.shell import ticker


class Clock:
    """Stands still until a test moves it, so that a game runs only as far as it is told to."""

    def __init__(self, monkeypatch):
        self.now = 0.0
        monkeypatch.setattr(ticker, "time", self)

    def perf_counter(self):
        return self.now
