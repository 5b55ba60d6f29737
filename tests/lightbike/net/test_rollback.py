"""What riders see and hear on a bad network, and that every side ends alike."""

import random

import pytest

from gizmocade.lightbike.bike import Action, Pace
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.net.protocol.messages import Entry
from gizmocade.lightbike.net.protocol.updates import MOST_A_TICK, Inputs
from gizmocade.lightbike.net.sync.clock import EASING, HostClock
from gizmocade.lightbike.net.sync.confirmed import WINDOW
from gizmocade.lightbike.net.sync.rollback import RollbackRound
from gizmocade.lightbike.net.sync.round_inputs import RoundInputs
from gizmocade.lightbike.players.fallback_bot import sensible_move
from gizmocade.lightbike.players.pilot import Pilot
from gizmocade.lightbike.players.player import Player
from gizmocade.lightbike.rules import Crashed, Input, Round
from gizmocade.lightbike.session.session import Session
from gizmocade.lightbike.session.settings import Settings
from tests.lightbike.net.simulation import (
    AWFUL,
    FRAME,
    PERFECT,
    POCKET,
    POOR,
    Conditions,
    Simulation,
    play_and_compare,
)
from tests.lightbike.rounds import drawn, ride

KEYS = Action.LEFT, Action.RIGHT, Action.BOOST, Action.BRAKE


@pytest.mark.parametrize("seed", range(12))
def test_every_side_ends_with_the_round_that_was_played(seed):
    assert play_and_compare(seed, rounds=4) > 0


@pytest.mark.parametrize("seed", range(6))
def test_rolling_back_every_frame_changes_nothing(seed):
    """One side rolls back only when it must, one at every frame, and one never."""
    dice, start = random.Random(seed), Session(Round(POCKET, Pace(speed=9), 4), (0,) * 4)
    plain, truth, checksums = start.copy(), RoundInputs(4), [start.checksum()]
    while not plain.over:
        inputs = [Input(n, dice.choice(KEYS)) for n in plain.round.survivors if dice.random() < 0.1]
        plain.step(inputs)
        checksums.append(plain.checksum())
        for seat in range(4):
            truth.extend(seat, plain.ticks, [(plain.ticks, each) for each in inputs])
    sparing, eager = RollbackRound(start, [0]), RollbackRound(start, [0])
    while not sparing.over:
        tick = sparing.shown.ticks + 1
        through = tuple(max(0, tick - dice.randrange(1, 12)) for _ in range(4))
        given = truth.since([0] * 4, range(4), most=10_000).given
        heard = Inputs(through, tuple(p for p in given if p[0] <= through[p[1].player]))
        for side in sparing, eager:
            side.tick([each for each in truth.at(tick) if each.player == 0])
            side.receive(heard)
        eager.roll_back()
        assert (sparing.shown.bikes, sparing.shown.cells) == (eager.shown.bikes, eager.shown.cells)
        assert eager.confirmed.session.checksum() == checksums[eager.confirmed.round.ticks]
    assert sparing.confirmed.session.checksum() == plain.checksum()


@pytest.mark.parametrize(("bikes", "round_trip"), [(1, 0.3), (3, 0.5), (3, 0.7)])
def test_a_guest_who_gives_all_the_inputs_it_may_holds_up_no_distant_rival(bikes, round_trip):
    game = Simulation(settings=Settings(pace=Pace(speed=1)))
    [ann] = game.gather("Ann", conditions=AWFUL._replace(round_trip=round_trip))
    bob = game.join("Bob", *[Entry("Bob")] * bikes)
    game.until(lambda: bob.guest.roster)
    game.start()
    for _ in range(420):
        for seat in [*range(1, bikes + 1)] * MOST_A_TICK:
            bob.press(seat, Action.BRAKE)
        game.frame()
    assert game.host.round.confirmed.round.bikes[0].alive
    assert ann.guest.round.stalled == 0


@pytest.mark.parametrize("conditions", [PERFECT, POOR, AWFUL, Conditions(0.7)])
def test_your_own_turn_shows_on_the_next_frame_at_any_ping(conditions):
    game = Simulation(conditions=conditions, settings=Settings(pace=Pace(speed=8)))  # a cell a tick
    ann, _ = game.gather("Ann", "Bob")
    game.start()
    game.run(0.2)
    before = ann.shown.ticks
    ann.press(0, Action.LEFT)
    game.frame()
    assert ann.shown.ticks == before + 1
    assert ann.shown.bikes[0].heading is Heading.UP
    assert ann.events == [Input(0, Action.LEFT)]


def test_a_crash_is_shown_only_once_it_is_confirmed():
    """Bob turns at the last moment, so all that Ann knows has him hit the wall."""
    start = drawn(">........ ......... ......... ........> ......... ......... .........")
    ann = RollbackRound(Session(start), [0])
    events = [event for _ in range(4) for event in ann.tick([])]
    assert not events
    assert ann.shown.survivors == [0, 1]
    assert not ann.is_riding(1)
    assert ann.shown.bikes[0].cell == (4, 0), "her own bike must not stop for a guess"
    turn = Input(1, Action.LEFT)
    assert ann.receive(Inputs((2, 2), ((1, turn),))) == [turn]
    assert ann.shown.bikes[1].trail[:3] == [(8, 3), (8, 2), (8, 1)]


def test_your_own_crash_waits_for_the_host_and_then_is_heard_once():
    game = Simulation(conditions=POOR)
    ann, bob = game.gather("Ann", "Bob")
    game.start()
    ann.press(0, Action.LEFT)
    game.until(lambda: not ann.guest.round.rollback.is_riding(0))
    assert ann.shown.bikes[0].alive
    assert not ann.guest.results
    assert Crashed(0) not in ann.events
    game.finish()
    game.run(1)
    assert ann.events.count(Crashed(0)) == bob.events.count(Crashed(0)) == 1


def test_a_rival_who_is_not_yet_heard_is_taken_to_dodge_a_wall():
    ann = RollbackRound(Session(drawn(">.... ..... ..... ....>")), [0])
    ann.tick([])
    assert ann.shown.bikes[1].cell == (4, 2)
    assert ann.receive(Inputs((1, 1))) == [Crashed(1)]
    assert ann.shown.bikes[1].trail == [(4, 3)]


def test_a_pilot_rides_on_when_its_own_turns_are_taken_back():
    """As they are when the host gives up on a guest who has not yet heard so."""

    class Northwards(Player):
        def route(self, position, due=0):
            return [Heading.UP.step(position.starts[0])]

    guess, truth = ride(Round(), (0, "left"), ticks=21), ride(Round(), ticks=23)
    pilot = Pilot(Northwards, uses_effects=False)
    pilot.begin(guess, 0)
    pilot.wait()
    pilot.watch = lambda game: None  # so that the old advice is still the newest
    assert pilot.inputs(truth) == [Input(0, Action.LEFT)]
    pilot.close()


def test_a_guest_rides_only_so_far_beyond_what_is_confirmed():
    ann = RollbackRound(Session(Round()), [0])
    while ann.may_tick:
        ann.tick([])
    assert ann.shown.ticks == WINDOW


def test_the_rider_beside_the_host_has_no_advantage():
    """Both play each tick at the same moment, so a head-on meeting is a draw."""
    game = Simulation()
    [near] = game.gather("Near")
    [far] = game.gather("Far", conditions=AWFUL)
    game.run(2)
    game.start()
    for _ in range(100):
        game.frame()
        assert abs(near.shown.ticks - far.shown.ticks) <= 1
    assert game.finish().winner is None


@pytest.mark.parametrize("conditions", [POOR, AWFUL])
def test_four_riders_never_wait_on_a_bad_network(conditions):
    game = Simulation(conditions=conditions)
    for computer in game.gather("A", "B", "C", "D"):
        computer.care = 1
    game.start()
    assert game.finish().ticks > 300
    assert [computer.guest.results[0].stalled for computer in game.computers] == [0] * 4


def test_clocks_that_drift_are_eased_together():
    game = Simulation(conditions=POOR, settings=Settings(pace=Pace(speed=1)))
    [fast], [slow] = game.gather("Fast", drift=0.01), game.gather("Slow", drift=-0.01)
    game.start()
    seconds = fast.guest.round.seconds
    for _ in range(420):  # in which they would come eight ticks apart
        game.frame()
        seconds, before = fast.guest.round.seconds, seconds
        assert seconds - before == pytest.approx(FRAME, rel=EASING + 0.011)
    assert abs(fast.shown.ticks - slow.shown.ticks) <= 2


def test_a_clock_that_jumps_is_followed_at_once():
    clock = HostClock()
    for now in range(4):
        clock.observe(now + 50 - 0.05, 50 + 0.05, now)
    assert clock.read(4, gently=False) == pytest.approx(4 + 50)
    clock.observe(54.05, 47.05, 7.1)
    assert clock.read(7.1, gently=True) == pytest.approx(7.1 + 47)
    assert clock.ping == pytest.approx(0.1)


def test_keys_beyond_a_ticks_share_are_dropped_and_the_game_goes_on():
    game = Simulation()
    ann = game.join("Ann", Entry("Ann"), Entry("Amy"))
    game.until(lambda: ann.guest.roster)
    game.start()
    for _ in range(50):
        ann.press(0, Action.BOOST)
    assert len(game.finish().replay.inputs) == 4
    assert not ann.guest.ending


@pytest.mark.parametrize("seed", range(3))
def test_computer_players_agree_with_the_host_through_blackouts(seed):
    class Sensible(Player):
        def route(self, position, due=0):
            return [sensible_move(position).step(position.starts[0])]

    game = Simulation(seed, AWFUL, Settings(map=POCKET, pace=Pace(speed=20)))
    for name in "ABC":
        game.join(name, Entry(name, computer=True)).guest.pilots = [Pilot(Sensible)]
    game.until(lambda: len(game.host.seats) == 3)
    for _ in range(2):
        game.start()
        game.run(game.dice.random())
        wire = game.dice.choice([wire for each in game.computers for wire in (each.up, each.down)])
        wire.is_cut = True
        game.run(2.5 * game.dice.random())
        wire.is_cut = False
        checksum = game.finish().checksum
        assert [each.guest.results[-1].checksum for each in game.computers] == [checksum] * 3
