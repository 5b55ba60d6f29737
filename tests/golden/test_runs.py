"""The same inputs give the very games that they gave in the first release."""

import pytest

from tests.golden import runs

PINNED = runs.pinned("own")


@pytest.mark.parametrize("name", PINNED)
def test_a_game_is_as_it_was_pinned(name):
    assert runs.own_games()[name]() == PINNED[name]


def test_every_game_is_pinned():
    assert runs.own_games().keys() == PINNED.keys()


def test_published_boards_run_as_they_were_pinned(published):
    pinned = runs.pinned("published")
    assert {name: runs.published_run(published, name) for name in pinned} == pinned
