import math
from collections import Counter

import pytest

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.bike import Action, Cause, Crash, Pace
from gizmocade.lightbike.maps.arena import CLASSIC
from gizmocade.lightbike.rules import Input
from gizmocade.lightbike.session.replay import Replay
from gizmocade.lightbike.tournament.referee import Result
from gizmocade.lightbike.tournament.schedule import RoundRobin, map_source
from gizmocade.lightbike.tournament.standings import Standings


def result(winner, crashes=(None, None), game=1):
    replay = Replay(CLASSIC, Pace(), (), (), ((game, Input(0, Action.NORTH)),))
    return Result(replay, winner, 9, crashes, ([2.0, 0.1, 0.3], [0.1]), ("", ""))


def tally(bots, games):
    standings = Standings(bots)
    for number, (seats, winner) in enumerate(games):
        standings.add(seats, result(winner, game=number))
    return standings


def test_two_bots_are_rated_by_their_odds_with_one_draw_added():
    standings = tally(2, [((0, 1), 0)] * 6 + [((1, 0), None)] * 2 + [((1, 0), 0)])
    first, second = standings.ratings()
    assert first.points - second.points == pytest.approx(400 * math.log10(7.5 / 2.5), abs=0.01)
    assert first.points + second.points == pytest.approx(3000)
    assert first.margin == pytest.approx(124.3, abs=0.1)
    record = standings.tallies[0]
    assert (record.wins, record.draws, record.losses, record.slowest_move) == (6, 2, 1, 0.3)


def test_clean_sweeps_rank_in_order_and_a_circle_is_level():
    best, middle, worst = tally(3, [((0, 1), 0), ((1, 2), 0), ((0, 2), 0)] * 50).ratings()
    assert 3000 > best.points > middle.points > worst.points > 0
    circle = tally(3, [((0, 1), 0), ((1, 2), 0), ((2, 0), 0)]).ratings()
    assert [each.points for each in circle] == pytest.approx([1500] * 3)


def test_a_repeated_game_is_tallied_but_is_no_more_evidence():
    games, repeated = [((0, 1), 0), ((1, 0), 1)], Standings(2)
    for seats, winner in games * 15:
        repeated.add(seats, result(winner))
    assert repeated.ratings() == tally(2, games).ratings()
    assert (repeated.tallies[0].wins, len(repeated.distinct)) == (30, 2)


def test_a_game_that_both_forfeit_is_lost_by_both():
    standings = Standings(2)
    standings.add((0, 1), result(None, [Crash(1, Cause.FORFEIT, "late")] * 2))
    assert [(each.losses, each.points, each.forfeits) for each in standings.tallies] == [
        (1, 0, {"late": 1})
    ] * 2
    assert [each.points for each in standings.ratings()] == pytest.approx([1500] * 2)


def test_every_pair_plays_every_map_from_both_seats():
    schedule = RoundRobin(3, [map_source("pocket", 1), map_source("generated-9x7", 1)], legs=2)
    played = Counter((each.arena.name, each.seats) for each in schedule)
    seats = [(a, b) for a in range(3) for b in range(3) if a != b]
    maps = {"pocket": 2, "generated-9x7-2": 1, "generated-9x7-4": 1}
    assert played == {(name, pair): count for name, count in maps.items() for pair in seats}
    assert [each.number for each in schedule] == list(range(1, len(schedule) + 1))


@pytest.mark.parametrize("seed", [-1, 0, 7])
def test_a_generated_maps_name_gives_it_again(seed):
    arena = map_source("generated", seed)(0)
    assert map_source(arena.name, 99)(5) == arena


def test_a_bad_size_is_refused_at_once():
    with pytest.raises(GizmocadeError, match="7 to 250"):
        map_source("generated-300", 1)
