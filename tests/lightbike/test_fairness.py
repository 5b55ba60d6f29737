"""Properties of whole rounds, between riders who turn at random and swerve from what is ahead."""

import random
from dataclasses import replace
from functools import partial
from itertools import pairwise
from unittest.mock import Mock, patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gizmocade.core.playback import Playback
from gizmocade.desktop.shell.ticker import Ticker
from gizmocade.lightbike.bike import Action, Pace
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.maps.lineup import Start
from gizmocade.lightbike.rules import Input, Round
from gizmocade.lightbike.session.replay import Replay, record
from gizmocade.lightbike.session.replay_file import format_replay, parse_replay
from gizmocade.lightbike.session.session import Session
from tests.core.sessions import check_rollback, check_seeking

MIRRORED = {Action.LEFT: Action.RIGHT, Action.RIGHT: Action.LEFT}


def random_start(dice):
    width, height = dice.randint(4, 14), dice.randint(4, 14)
    cells = [(x, y) for y in range(height) for x in range(width)]
    starts = dice.sample(cells, dice.randint(2, 4))
    walls = bytes(cell not in starts and dice.random() < 0.05 for cell in cells)
    arena = Map(width, height, walls, tuple(starts))
    speed = max(1, round(arena.cell_size * dice.choice([0.21, 0.5, 0.7, 1, 1.5, 3.3])))
    pace = Pace(speed, dice.choice([150, 200, 400]), dice.choice([25, 50]), 4, 9)
    game = Round(arena, pace, [Start(cell, dice.choice(list(Heading))) for cell in starts])
    return Session(game, (0,) * len(starts))


def random_inputs(dice, session):
    game = session.round
    return [
        Input(player, dice.choice(list(Action)[: 4 if game.is_free(bike.next_cell) else 2]))
        for player, bike in enumerate(game.bikes)
        if dice.random() < 0.2 or not game.is_free(bike.next_cell)
    ]


def random_round(seed):
    """A finished round, and its replay."""
    dice = random.Random(seed)
    timeline = record(random_start(dice))
    while not timeline.session.over:
        timeline.play(random_inputs(dice, timeline.session))
    return timeline.session.round, Replay.of(timeline)


many_rounds = st.lists(st.integers(0, 2**32).map(random_round), min_size=6, max_size=6)
rounds = st.integers(0, 2**32).map(random_round)


@pytest.mark.parametrize("seed", range(20))
def test_a_session_can_be_rolled_back_and_sought_in(seed):
    dice = random.Random(seed)
    start, choose = random_start(dice), partial(random_inputs, dice)
    check_rollback(start, choose, 300)
    check_seeking(start, choose, 300, dice, spacing=3, coast=Session.coast)


@given(many_rounds)
def test_mirroring_the_players_mirrors_the_result(games):
    for game, replay in games:
        arena, last = game.map, len(game.bikes) - 1

        def flipped(cell, width=arena.width):
            return width - 1 - cell[0], cell[1]

        cells = [(x, y) for y in range(arena.height) for x in range(arena.width)]
        mirror = replace(
            replay,
            map=replace(arena, walls=bytes(arena.walls[arena.index(flipped(c))] for c in cells)),
            starts=[Start(flipped(c), Heading.of(-way.dx, way.dy)) for c, way in game.starts[::-1]],
            inputs=[
                (tick, Input(last - player, MIRRORED.get(action, action)))
                for tick, (player, action, _) in replay.inputs
            ],
        ).play()
        assert mirror.winner == (None if game.winner is None else last - game.winner)
        for bike, image in zip(game.bikes, reversed(mirror.bikes), strict=True):
            assert (image.trail, image.crash) == (list(map(flipped, bike.trail)), bike.crash)


@given(many_rounds)
def test_no_bike_crosses_a_trail_or_a_wall_at_any_speed(games):
    for game, _ in games:
        ridden = [cell for bike in game.bikes for cell in bike.trail]
        assert len(set(ridden)) == len(ridden)
        assert all(map(game.map.is_open, ridden))
        steps = (step for bike in game.bikes for step in pairwise(bike.trail))
        assert all(abs(x0 - x1) + abs(y0 - y1) == 1 for (x0, y0), (x1, y1) in steps)


@given(rounds)
def test_a_saved_replay_reproduces_its_round(played):
    game, replay = played
    again = parse_replay(format_replay(replay)).play()
    assert (again.ticks, again.bikes, again.cells) == (game.ticks, game.bikes, game.cells)


@given(rounds, st.lists(st.integers(-5, 150), max_size=8))
def test_seeking_gives_the_same_state_as_playing(played, ticks):
    _, replay = played
    timeline = replay.timeline()
    for tick in ticks:
        timeline.seek(tick)
        stepped, sought = replay.start(), timeline.session.round
        for now in range(1, tick + 1):
            stepped.tick([given for at, given in replay.inputs if at == now])
        assert (sought.ticks, sought.bikes) == (stepped.ticks, stepped.bikes)


def test_a_crawling_round_is_played_by_its_moves_and_not_by_its_ticks(monkeypatch):
    arena = Map(5, 2, bytes(10), ((0, 0), (0, 1)))
    brakes = [(tick, Input(p, Action.BRAKE)) for tick in (1, 3601, 7201) for p in (0, 1)]
    starts = tuple(Start(cell, Heading.RIGHT) for cell in arena.starts)
    replay = Replay(arena, Pace(1, 200, 10, 3600, 3600), starts, ("", ""), tuple(brakes))
    timeline = replay.timeline()
    timeline.seek(8001)
    assert (timeline.length, timeline.session.round.bikes[0].cell) == (10_000, (4, 0))
    played, tick = [], Round.tick
    monkeypatch.setattr(Round, "tick", lambda *args: played.append(1) or tick(*args))
    assert (replay.play().ticks, len(played)) == (10_000, 9)


@pytest.mark.usefixtures("qapp")
@given(rounds, st.lists(st.floats(1 / 500, 1 / 3), min_size=1, max_size=5))
def test_the_result_does_not_depend_on_the_frame_rate(played, frame_times):
    game, replay = played
    playback, now = Playback(replay.timeline()), 0.0
    ticker = Ticker(playback.advance, None)
    with patch("gizmocade.desktop.shell.ticker.time", Mock(perf_counter=lambda: now)):
        ticker.resume()
        while not playback.at_end:
            for seconds in frame_times:
                now += seconds
                ticker.catch_up()
    ticker.pause()
    again = playback.timeline.session.round
    assert (again.ticks, again.bikes) == (game.ticks, game.bikes)
