import pytest

from gizmocade.gizmoball import parse
from gizmocade.gizmoball.challenges.bundled import bundled_challenge
from gizmocade.gizmoball.challenges.mentions import things_to_label
from gizmocade.gizmoball.challenges.trial import judge


def test_what_the_words_name_is_labelled_unless_artwork_does_it():
    board = bundled_challenge("breakfast-machine").fixed
    assert {thing.name for thing in things_to_label(board)} == {"Shot", "Cat", "Cannon"}
    board = parse("Absorber A1 1 1 3 3\nNeed A1 hit 1\nNeed OuterWalls hit 1")
    assert [thing.name for thing in things_to_label(board)] == ["A1"]


@pytest.mark.parametrize(
    ("below", "lost"),
    [
        ("Drain D 0 19 20 19\nLives 1", (("B", "drain"),)),
        ("Sink S 5 10", (("B", "sink"),)),
        ("Absorber S 4 10 8 11", ()),
    ],
)
def test_a_verdict_says_what_took_a_ball(below, lost):
    assert judge(parse(f"Ball B 5.5 2 0 0\nSquare G 15 2\nNeed G hit 1\n{below}")).lost == lost
