import pytest

from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.rules import Input, Round
from gizmocade.lightbike.session.scoring import match_winner, places
from gizmocade.lightbike.session.session import Session


def knock_out(session, *ticks):
    for players in ticks:
        session.step([Input(player, Action.FORFEIT) for player in players])
    return session


@pytest.mark.parametrize(
    ("ticks", "points"),
    [
        (([2], [0], [3]), (1, 3, 0, 2)),
        (([0, 1], [2]), (0, 0, 2, 3)),
        (([0], [1], [2, 3]), (0, 1, 2, 2)),
        (([0, 1, 2, 3],), (0, 0, 0, 0)),
    ],
)
def test_a_bike_gets_a_point_for_each_rival_that_it_outlasts(ticks, points):
    session = Session(Round(players=4), (0,) * 4, points=(0,) * 4)
    assert knock_out(session, *ticks, []).score == points


@pytest.mark.parametrize(
    ("score", "target", "winner"),
    [((4, 3), 5, None), ((3, 5), 5, 1), ((6, 7, 0), 5, 1), ((6, 6, 0), 5, None), ((9, 0), 0, None)],
)
def test_a_match_goes_to_a_sole_leader_at_the_target(score, target, winner):
    assert match_winner(score, target) == winner


def test_equal_scores_share_a_place():
    assert places((3, 7, 3, 1)) == (2, 1, 2, 4)


def test_wins_and_points_both_start_again_after_a_match():
    session = knock_out(Session(Round(players=3), (0,) * 3, 2, (0,) * 3), [0], [1])
    assert (session.wins, session.points, session.match_winner) == ((0, 0, 1), (0, 1, 2), 2)
    after = session.copy().next_round()
    assert (after.wins, after.points, after.number) == ((0, 0, 0), (0, 0, 0), 1)
