import subprocess
import sys
import threading
from functools import partial

import pytest

from gizmocade.lightbike import mapgen
from gizmocade.lightbike.atlas import load_map
from gizmocade.lightbike.bike import Action, Cause, Pace
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import CLASSIC
from gizmocade.lightbike.maps.lineup import Start
from gizmocade.lightbike.players import player
from gizmocade.lightbike.players.pilot import Pilot, make_pilot
from gizmocade.lightbike.players.player import LiveLevelPlayer
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.match import Match
from gizmocade.lightbike.session.replay import Replay
from gizmocade.lightbike.session.session import Session
from tests.desktop.desk import PATIENCE, wait_until
from tests.lightbike.bots import LANES, command, drawn, is_running

KEYS = {Action.LEFT, Action.RIGHT, Action.BOOST, Action.BRAKE}


@pytest.fixture(autouse=True)
def no_time_limit(monkeypatch):
    monkeypatch.setattr(player, "FIRST_MOVE_SECONDS", PATIENCE)


class Stuck:
    """A player that gives one route, if any, and then never answers."""

    def __init__(self, route=None):
        self._route, self._closed = route, threading.Event()

    def route(self, position, seconds):
        route, self._route = self._route, None
        if route is None:
            self._closed.wait()
        return route or []

    def close(self, *, wait):
        self._closed.set()


def level(name, seed=0, **options):
    return Pilot(partial(LiveLevelPlayer, Level(name), seed=seed, work=60), **options)


def ride_match(game, pilots, ticks=None, patient=True):
    """If not `patient`, only the first advice is waited for, and only if `ticks` is given."""
    match = Match(Session(game), dict(enumerate(pilots)))
    match.prepare()
    match.resume()
    while not match.round.over and match.round.ticks != ticks:
        if patient or (ticks and not match.round.ticks):
            for pilot in pilots:
                pilot.wait()
        match.tick()
    match.close()
    return match


def ride(*arguments, **options):
    return ride_match(*arguments, **options).round


def facing_east(picture):
    """A cell a tick, with the second bike far from a crash."""
    arena = drawn(picture)
    starts = [Start(cell, Heading.RIGHT) for cell in arena.starts]
    return Round(arena, Pace(speed=arena.cell_size), starts)


def test_with_no_advice_at_all_a_bike_crashes_only_when_it_is_shut_in():
    game = ride(
        Round(load_map("pocket"), Pace(speed=20)), [Pilot(Stuck), Pilot(Stuck)], None, False
    )
    wrecks = [bike for bike in game.bikes if not bike.alive]
    assert len(wrecks[0].trail) > 50
    assert not any(game.is_free(way.step(bike.cell)) for bike in wrecks for way in Heading)


def test_late_advice_is_followed_until_it_leads_into_a_dead_end():
    game = facing_east("""
        1.....####
        #.########
        #....#####
        #..#######
        #..#######
        #..#######
        ##########
        2.........
    """)
    route = [(1, 0), (1, 1), (1, 2), (2, 2), (3, 2), (4, 2)]
    game = ride(game, [Pilot(partial(Stuck, route), uses_effects=False)], ticks=5, patient=False)
    assert game.bikes[0].trail[1:] == [*route[:4], (2, 3)]


def test_advice_that_has_become_a_crash_is_ignored():
    game = facing_east("1#....\n......\n######\n2.....")
    game = ride(game, [Pilot(partial(Stuck, [(1, 0)]), uses_effects=False)], ticks=1)
    assert game.bikes[0].cell == (0, 1)


def test_a_pilot_swerves_from_a_bike_that_comes_straight_at_it():
    game = ride(Round(), [Pilot(Stuck)], patient=False)
    assert game.winner == 0


@pytest.mark.parametrize(("speed", "ticks"), [(1, 100), (4, 200), (13, 100), (30, 40)])
def test_four_levels_ride_the_classic_arena_with_a_persons_keys(speed, ticks, engine):
    pilots = [level(name) for name in ("hard", "champion", "hard", "champion")]
    match = ride_match(Round(CLASSIC, Pace(speed=speed), 4), pilots, ticks)
    game, replay = match.round, Replay.of(match.timeline)
    # At 4 px or more they have all met by now. At 30, two may be too fast to miss each other.
    assert {bike.crash.cause for bike in game.bikes if bike.crash} <= {Cause.BIKE}
    assert speed == 30 or not game.over
    assert {given.action for _, given in replay.inputs} <= KEYS
    assert replay.play(ticks).cells == game.cells


def test_at_the_top_speed_a_round_still_ends_in_order(engine):
    game = ride(Round(CLASSIC, Pace(speed=1000), 3), [level("hard") for _ in range(3)])
    assert game.over
    assert all(bike.crash.cause is not Cause.FORFEIT for bike in game.bikes if bike.crash)


def test_it_boosts_while_there_is_ground_to_win_and_brakes_once_alone(engine):
    def effects(arena):
        inputs = ride_match(Round(arena), [level("hard")], ticks=20).timeline.inputs
        return [given.action for _, given in inputs if given.action in ("boost", "brake")]

    assert effects(CLASSIC) == [Action.BOOST]
    assert effects(LANES) == [Action.BRAKE]


def test_a_higher_level_wins_under_the_windows_rules(engine):
    winners = []
    for seed in range(6):
        arena = mapgen.generate(seed, 21)
        game = Round(arena, Pace(speed=arena.cell_size // 2))
        winners.append(
            ride(game, [level("hard", seed), level("easy", seed, uses_effects=False)]).winner
        )
    assert winners.count(0) >= 5


def test_a_level_that_had_no_time_to_search_keeps_out_of_a_dead_end(engine):
    position = drawn("""
        ..##......
        ..1.......
        ..##.....2
    """)
    assert list(LiveLevelPlayer(Level.CHAMPION).route(position, 0))[:1] == [(3, 1)]


def test_an_outside_bot_steers_and_is_started_afresh_each_round(tmp_path):
    pids = tmp_path / "pids"
    code = f"print(os.getpid(), file=open({str(pids)!r}, 'a'), flush=True); play()"
    pilot = make_pilot(command(tmp_path, "bot", code))
    for _ in range(2):
        game = ride(facing_east("#####\n#...#\n#1..#\n#####\n2...."), [pilot], ticks=2)
        assert game.bikes[0].trail[1] == (1, 1)  # it likes north best
    assert [is_running(pid) for pid in set(pids.read_text().split())] == [False, False]


def test_an_outside_bot_that_breaks_forfeits_with_the_reason(tmp_path):
    game = ride(Round(), [make_pilot(command(tmp_path, "bot", "sys.exit('oops')"))])
    assert (game.winner, game.bikes[0].crash.reason) == (1, "exited with status 1: oops")


def test_an_outside_bot_forfeits_by_silence(tmp_path, monkeypatch):
    monkeypatch.setattr(player, "FIRST_MOVE_SECONDS", 0.01)
    game = ride(Round(LANES), [make_pilot(command(tmp_path, "bot", "time.sleep(600)"))])
    assert (game.winner, game.bikes[0].crash.reason[:21]) == (1, "timed out after 10 ms")


def test_a_silent_outside_bot_holds_up_no_tick_and_is_killed_on_closing(tmp_path):
    pids = tmp_path / "pids"
    pids.touch()
    code = f"print(os.getpid(), file=open({str(pids)!r}, 'a'), flush=True); time.sleep(60)"
    game, pilot = Round(), make_pilot(command(tmp_path, "bot", code))
    pilot.begin(game, 0)
    wait_until(pids.read_text)
    for _ in range(50):
        game.tick(pilot.inputs(game))
    pilot.close()
    assert game.bikes[0].cell == (31, 62)
    assert not is_running(pids.read_text())


def test_far_from_its_rivals_a_level_rides_in_straight_lines():
    game = ride(Round(CLASSIC, Pace(), 4), [level("hard", seed) for seed in range(4)], ticks=60)
    for bike in game.bikes:
        bends = zip(bike.trail, bike.trail[2:], strict=False)
        corners = sum(x != far_x and y != far_y for (x, y), (far_x, far_y) in bends)
        assert corners <= len(bike.trail) / 8


def test_a_bot_that_has_gone_forfeits_with_the_reason():
    game = ride(Round(), [make_pilot("/gone/bot")])
    assert "no program called /gone/bot" in game.bikes[0].crash.reason


def test_importing_the_players_loads_no_engine():
    modules = "players.computer", "session.settings", "tournament.worker"
    code = f"import sys, {', '.join('gizmocade.lightbike.' + name for name in modules)}"
    subprocess.run([sys.executable, "-c", f"{code}; assert 'numba' not in sys.modules"], check=True)
