import gc

import pytest

from gizmocade.core.collector import starting_up


def test_collecting_goes_on_after_a_start_that_fails(monkeypatch):
    monkeypatch.setattr(gc, "freeze", lambda: None)
    with pytest.raises(ImportError), starting_up():
        raise ImportError
    assert gc.isenabled()


def test_an_inner_start_does_not_end_the_outer(monkeypatch):
    monkeypatch.setattr(gc, "freeze", lambda: None)
    with starting_up():
        with starting_up():
            pass
        assert not gc.isenabled()
    assert gc.isenabled()
