import os
from pathlib import Path

import pytest
from hypothesis import settings

from gizmocade.storage import Store

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test, and every process it starts, away from the user's own data."""
    folder = tmp_path / "home"
    monkeypatch.setenv("GIZMOCADE_HOME", str(folder))
    return folder


@pytest.fixture
def store(home):
    store = Store(home)
    yield store
    store.close()


@pytest.fixture(scope="session")
def published():
    """The folder of other people's `boards/` and `maps/`, which are not ours to ship."""
    folder = os.environ.get("GIZMOCADE_PUBLISHED")
    if not folder:
        pytest.skip("GIZMOCADE_PUBLISHED names no folder of published boards and maps")
    return Path(folder)
