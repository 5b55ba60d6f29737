import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from gizmocade.core.errors import GizmocadeError
from gizmocade.envs import lightbike_parallel
from gizmocade.envs.lightbike.bot import heading_in
from gizmocade.envs.lightbike.observations import OPEN, REACH, observe
from gizmocade.lightbike.atlas import load_map
from gizmocade.lightbike.bike import Action, Cause
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import Map, parse_map
from gizmocade.lightbike.players.player import ProgramPlayer
from gizmocade.lightbike.players.protocol import position_of
from gizmocade.lightbike.rules import Input, Round
from gizmocade.lightbike.session.replay_file import read_replay
from gizmocade.lightbike.tournament.referee import play_game
from tests.envs.playing import BIKE, make, make_vec, played, random_actions, same

NO_BORDER = parse_map("6 5\n1    3\n\n  #\n\n4    2\n", "open")
BESIDE = (REACH - 1, REACH), (REACH, REACH - 1), (REACH, REACH + 1)


def first_open(view):
    return next((action for action, cell in enumerate(BESIDE) if view[cell] == OPEN), 0)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.filterwarnings("error")
def test_pettingzoo_finds_no_fault(players):
    parallel_api_test(lightbike_parallel(players=players), num_cycles=100)
    parallel_seed_test(lambda: lightbike_parallel(players=players))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("observation", ["view", "grid"])
@pytest.mark.parametrize("arena", [NO_BORDER, "generated-9x7-a"], ids=["open", "walled"])
def test_the_same_turns_give_the_same_round_as_the_game(arena, observation, players, tmp_path):
    env = lightbike_parallel(players, map=arena, observation=observation)
    chance, causes = np.random.default_rng(0), set()
    for _ in range(80):
        env.reset()
        game = env.game()
        while env.agents:
            actions = {name: chance.choice(3, p=[0.7, 0.15, 0.15]) for name in env.agents}
            seen, rewards, ended, _, _ = env.step(actions)
            turns = [(int(name[-1]), action) for name, action in actions.items() if action]
            game.tick([Input(seat, [Action.LEFT, Action.RIGHT][n - 1]) for seat, n in turns])
            for name in actions:
                bike = game.bikes[seat := int(name[-1])]
                assert ended[name] == (game.over or not bike.alive)
                lost = not bike.alive and bool(game.survivors)
                assert rewards[name] == (game.winner == seat) - lost
                expected = observe(position_of(game, seat), bike.heading, observation)
                assert np.array_equal(seen[name], expected)
        assert game.over
        causes |= {bike.crash.cause for bike in game.bikes if bike.crash}
    assert {Cause.TRAIL, Cause.WALL} <= causes
    env.save_replay(tmp_path / "round.json")
    assert read_replay(tmp_path / "round.json").play().bikes == game.bikes


def test_rows_of_self_play_are_the_seats_of_one_game():
    vector, pair = make_vec(BIKE, 4, opponent="self"), lightbike_parallel()
    vector.reset(seed=0)
    pair.reset()
    for actions in random_actions(vector, 99):
        results = vector.step(actions)
        expected = pair.step(dict(zip(pair.agents, actions[2:], strict=True)))
        for rows, by_agent in zip(results[:4], expected[:4], strict=True):
            assert same(rows[2:], by_agent.values())
        if not pair.agents:
            break
    assert results[2][2:].all()


@pytest.mark.parametrize("opponent", ["random", "easy", "champion"])
def test_a_replay_has_the_opponents_moves_and_the_result(opponent, tmp_path):
    env = make(BIKE, map="generated-9x9-b", opponent=opponent)
    for seed in range(4):
        view, over = env.reset(seed=seed)[0], False
        while not over:
            view, reward, over, _, _ = env.step(first_open(view))
        env.save_replay(tmp_path / "round.json")
        replay = read_replay(tmp_path / "round.json")
        game = replay.play()
        assert (replay.names, game.winner) == (("agent", opponent), {1: 0, -1: 1, 0: None}[reward])
        assert np.array_equal(view, observe(position_of(game, 0), game.bikes[0].heading))


def test_the_random_opponent_crashes_only_when_it_is_trapped():
    env = make_vec(BIKE, 50, map="generated-7x7-a")
    seen, crashes = env.reset(seed=0)[0], 0
    for _ in range(15):
        before = [env.game(row) for row in range(50)]
        seen, rewards = env.step([first_open(view) for view in seen])[:2]
        for game in (before[row] for row in np.flatnonzero(rewards == 1)):
            crashes += 1
            assert not any(game.is_free(way.step(game.bikes[1].cell)) for way in Heading)
    assert crashes


def test_each_episode_draws_one_of_the_maps():
    env = make_vec(BIKE, 20, map=["pocket", NO_BORDER])
    env.reset(seed=0)
    played(env, random_actions(env, 20))
    assert {env.game(row).map.name for row in range(20)} == {"pocket", "open"}


@pytest.mark.parametrize("starts", [((0, 0), (9, 9)), ((0, 0),), ((0, 0), (-1, 0))])
def test_a_broken_map_never_reaches_the_kernel(starts):
    with pytest.raises(GizmocadeError, match="a Map must be whole"):
        make(BIKE, map=Map(3, 3, bytes(9), starts))


@pytest.mark.parametrize("actions", [{"player_0": 0}, {"player_0": 0, "player_1": 3}, [0, 0]])
def test_each_agent_needs_an_action(actions):
    env = lightbike_parallel()
    env.reset()
    with pytest.raises(ValueError, match="action"):
        env.step(actions)


def test_an_agent_rides_for_the_referee_as_it_does_in_its_environment():
    code = f"""
from gizmocade.envs.lightbike.bot import play_as_bot
play_as_bot(lambda view: next((n for n, cell in enumerate({BESIDE}) if not view[cell]), 0))
"""
    bots = [ProgramPlayer([sys.executable, "-c", code], 60) for _ in range(2)]
    refereed = play_game(load_map("pocket"), bots).replay.play()
    env = lightbike_parallel()
    seen, _ = env.reset()
    while env.agents:
        seen = env.step({name: first_open(seen[name]) for name in env.agents})[0]
    assert refereed.bikes == env.game().bikes


def test_a_bot_knows_its_heading_when_positions_were_skipped():
    game = Round.contest(load_map("pocket"))
    before = position_of(game, 0)
    for inputs in ([], [], [Input(0, Action.LEFT)], []):
        game.tick(inputs)
        assert heading_in(position_of(game, 0), before) is game.bikes[0].heading


def test_a_bot_starts_without_numba():
    code = "import sys, gizmocade.envs.lightbike.bot; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_example_bot_rides_by_its_weights(tmp_path):
    sees_ahead = np.zeros((1, 121))
    sees_ahead[0, 4 * 11 + REACH] = 1
    np.savez(tmp_path / "bike.npz", sees_ahead, [0], [[0], [2], [0]], [1, 0, 0])  # left at a wall
    script = Path(__file__).parents[2] / "examples" / "lightbike_bot.py"
    positions = "5 3\n1   \n\n    2\n5 3\n#1#  \n\n   2#\n"
    command = [sys.executable, script, tmp_path / "bike.npz"]
    result = subprocess.run(command, input=positions, capture_output=True, text=True)
    assert result.stdout.split() == ["2", "1"]
