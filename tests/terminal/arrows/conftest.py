import pytest

from gizmocade.terminal.arrows.entry import TerminalFrontEnd


@pytest.fixture
def stack(store):
    return TerminalFrontEnd(store, "@")
