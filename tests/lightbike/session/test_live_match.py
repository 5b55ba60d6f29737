"""A live match, with no window."""

from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.rules import Input
from gizmocade.lightbike.session.match import Phase
from gizmocade.lightbike.session.settings import Settings


def lose_a_round(match, player):
    match.steer(player, Action.LEFT)
    while match.phase is Phase.RIDING:
        match.tick()


def riding(**settings):
    match = Settings(**settings).new_match()
    match.prepare()
    match.resume()
    return match


def test_nothing_moves_until_the_match_is_both_prepared_and_started():
    match, phases = Settings().new_match(), []
    for step in (match.resume, match.pause, match.resume, match.prepare, match.pause):
        step()
        match.tick()
        phases.append((match.phase.name, match.round.ticks))
    assert phases == [("STARTING", 0), ("READY", 0), ("STARTING", 0), ("RIDING", 1), ("PAUSED", 1)]


def test_the_score_runs_to_the_target_and_then_starts_again():
    match, scores = riding(target=2), []
    for loser in (0, 1, 0, 1):
        lose_a_round(match, loser)
        match.session.step()  # a finished round is not counted again
        scores.append((match.session.wins, match.session.match_winner))
        match.restart()
    assert scores == [
        ((0, 1), None),
        ((1, 1), None),
        ((1, 2), 1),
        ((1, 0), None),
    ]


def test_taking_a_crash_back_takes_the_win_back():
    match = riding()
    lose_a_round(match, 0)
    match.timeline.seek(125)
    assert match.session.wins == (0, 0)


def test_a_persons_compass_keys_become_turns_and_never_reverse():
    match = riding()
    for action in (Action.WEST, Action.NORTH, Action.SOUTH, Action.WEST):
        match.steer(0, action)
    match.tick()
    assert match.timeline.inputs == [(1, Input(0, Action.LEFT))] * 2
