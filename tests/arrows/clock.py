from datetime import datetime
from types import SimpleNamespace

import pytest

from gizmocade.arrows.solver import daily


@pytest.fixture
def clock(monkeypatch):
    """Set `now` to move the time by which daily puzzles open."""
    clock = SimpleNamespace(now=datetime.fromisoformat("2027-01-02T18:00Z"))
    monkeypatch.setattr(daily, "now", lambda: clock.now)
    return clock
