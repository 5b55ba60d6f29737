import tracemalloc

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from gizmocade.core.errors import GizmocadeError
from gizmocade.envs import lightbike_parallel
from gizmocade.envs.lightbike.observations import observe
from gizmocade.lightbike.atlas import load_map
from gizmocade.lightbike.bike import Action, Cause
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import Map, parse_map
from gizmocade.lightbike.players.protocol import position_of
from gizmocade.lightbike.rules import Input
from gizmocade.lightbike.session.replay_file import read_replay
from tests.envs.playing import BIKE, first_open, make, make_vec, played, random_actions, same

NO_BORDER = parse_map("6 5\n1    3\n\n  #\n\n4    2\n", "open")
CRASHES = {None: 0, Cause.EDGE: 1, Cause.WALL: 1, Cause.TRAIL: 2, Cause.BIKE: 3}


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
            seen, rewards, ended, _, infos = env.step(actions)
            turns = [(int(name[-1]), action) for name, action in actions.items() if action]
            game.tick([Input(seat, [Action.LEFT, Action.RIGHT][n - 1]) for seat, n in turns])
            for name in actions:
                bike = game.bikes[seat := int(name[-1])]
                assert ended[name] == (game.over or not bike.alive)
                lost = not bike.alive and bool(game.survivors)
                assert rewards[name] == (game.winner == seat) - lost
                assert infos[name]["crash"] == CRASHES[bike.crash and bike.crash.cause]
                expected = observe(position_of(game, seat), bike.heading, observation)
                assert np.array_equal(seen[name], expected)
        assert game.over
        causes |= {bike.crash.cause for bike in game.bikes if bike.crash}
    assert {Cause.TRAIL, Cause.WALL} <= causes
    env.save_replay(tmp_path / "round.json")
    replay = read_replay(tmp_path / "round.json")
    assert (replay.play().bikes, list(replay.names)) == (game.bikes, env.possible_agents)


def test_rows_of_self_play_are_the_seats_of_one_game():
    vector, pair = make_vec(BIKE, 4, opponent="self"), lightbike_parallel()
    vector.reset(seed=0)
    pair.reset(seed=2)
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


def test_the_agent_takes_each_seat_in_turn_unless_it_is_given_one():
    starts = load_map("pocket").starts
    for seat, expected in [(None, {0, 1}), (0, {0}), (1, {1})]:
        env = make_vec(BIKE, 20, seat=seat)
        seats = env.reset(seed=0)[1]["seat"]
        assert [starts.index(env.game(row).bikes[0].cell) for row in range(20)] == seats.tolist()
        assert set(seats) == expected


@pytest.mark.parametrize(("name", "shape"), [("generated-11x9", (9, 11)), ("generated", (50, 50))])
def test_a_generated_name_with_no_seed_means_new_maps(name, shape):
    env, names = make(BIKE, map=name, observation="grid"), set()
    for seed in range(10):
        grid, info = env.reset(seed=seed)
        arena = load_map(info["map"])
        assert (env.game().map, grid.shape) == (arena, shape)
        expected = observe(position_of(env.game(), 0), Heading.UP, "grid")
        assert np.array_equal(grid[: arena.height, : arena.width], expected)
        names.add(arena.name)
    assert len(names) == 10


def test_a_policy_as_the_opponent_plays_as_it_does_in_self_play():
    def policy(views):
        return [first_open(view) for view in views]

    env, both = make_vec(BIKE, 2, opponent=policy), make_vec(BIKE, 4, opponent="self")
    env.reset(seed=[0, 2])
    seen = both.reset(seed=0)[0]
    for actions in random_actions(env, 60):
        seen, *figures, _ = both.step(np.column_stack([actions, policy(seen[1::2])]).ravel())
        assert same(env.step(actions)[:4], [each[::2] for each in (seen, *figures)])


def test_an_opponents_bad_action_is_refused_and_changes_nothing():
    env = make(BIKE, opponent=lambda view: 3)
    env.reset()
    with pytest.raises(GizmocadeError, match="the opponent's action must be from 0 to 2"):
        env.step(0)
    assert env.game().ticks == 0


def test_a_level_takes_no_more_memory_for_more_rows():
    def bytes_for(rows):
        tracemalloc.start()
        env = make_vec(BIKE, rows, opponent="easy")
        env.reset()
        env.step([0] * rows)
        held, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return held

    warm = make(BIKE, opponent="easy")  # so that the kernels are loaded
    warm.reset()
    warm.step(0)
    assert bytes_for(101) - bytes_for(1) < 1_000_000


def test_pettingzoo_has_a_state_and_a_limit():
    env = lightbike_parallel(3, map=NO_BORDER, seat=1, max_steps=1)
    env.reset()
    assert env.state() in env.state_space
    assert [env.state()[y, x] for x, y in NO_BORDER.starts[:3]] == [4, 2, 3]
    _, rewards, terminated, truncated, _ = env.step(dict.fromkeys(env.agents, 0))
    assert [set(each.values()) for each in (rewards, terminated, truncated)] == [{0}, {0}, {1}]
    assert not env.agents
