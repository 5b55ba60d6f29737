"""What holds for every game."""

import copy
import pickle
import re
import subprocess
import sys
from contextlib import suppress

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode

from gizmocade.core.errors import GizmocadeError
from tests.envs.playing import ARROWS, BALL, BIKE, make, make_vec, played, random_actions, same

SETUPS = [
    (BIKE, {}),
    (BIKE, {"observation": "grid", "map": ["pocket", "generated-9x12-a"]}),
    (BIKE, {"opponent": "normal", "map": "generated-9x9-b"}),
    (BIKE, {"opponent": "champion", "map": "generated-7", "max_steps": 4}),
    (ARROWS, {}),
    (ARROWS, {"size": "9x8", "spin": "random", "max_steps": 7}),
    (BALL, {"sticky": 0.3, "max_steps": 25}),
]
each_setup = pytest.mark.parametrize(("name", "options"), SETUPS, ids=str)
each_game = pytest.mark.parametrize("name", [BIKE, ARROWS, BALL])


@each_setup
@pytest.mark.filterwarnings("error")
def test_gymnasium_finds_no_fault(name, options):
    check_env(make(name, render_mode="rgb_array", **options))


@each_setup
def test_a_vector_plays_as_gymnasiums_own_vector_of_single_games(name, options):
    ours, theirs = (
        make_vec(name, 3, **options),
        make_vec(name, 3, vectorization_mode="sync", **options),
    )
    assert ours.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    assert np.array_equal(ours.reset(seed=5)[0], theirs.reset(seed=5)[0])
    actions = random_actions(ours, 60)
    results = played(ours, actions)
    assert same(results, played(theirs, actions))
    assert (results[2] | results[3]).any(axis=0).all()
    assert all(observations in ours.observation_space for observations in results[0])


@each_setup
def test_a_seed_decides_the_games_whatever_the_threads(name, options):
    def run(seed, threads):
        env = make_vec(name, 7, threads=threads, **options)
        env.reset(seed=seed)
        results = played(env, random_actions(env, 40))
        env.close()
        return results

    assert same(run(1, 1), run(1, 3))
    assert not same(run(1, 1), run(100, 1))


@each_setup
def test_a_saved_state_goes_on_alike_here_and_elsewhere(name, options):
    env, other = (make_vec(name, 4, **options) for _ in range(2))
    env.reset(seed=2)
    actions = random_actions(env, 45)
    seen = played(env, actions[:5])[0][-1]
    state, twin = env.save_state(), copy.deepcopy(env)
    future = played(env, actions[5:])
    assert same(played(twin, actions[5:]), future)
    for where, saved in [(env, state), (env, state), (other, pickle.loads(pickle.dumps(state)))]:
        assert np.array_equal(where.restore_state(saved), seen)
        assert same(played(where, actions[5:]), future)


@each_setup
def test_one_rows_state_goes_on_alike_in_a_new_single_game_or_another_row(name, options):
    env, single = (
        make_vec(name, 3, **options),
        gymnasium.make(f"gizmocade.envs:{name}-v0", **options),
    )
    env.reset(seed=4)
    seen = env.step([0, 0, 0])[0]
    state = env.save_state(row=1)
    assert np.array_equal(single.unwrapped.restore_state(state), seen[1])
    assert same(env.restore_state(state, row=2), seen[[0, 1, 1]])
    over = False
    while not over:
        *results, infos = env.step([1, 1, 1])
        *expected, info = single.step(1)
        for row in (1, 2):
            assert same([each[row] for each in results], expected)
            assert all(infos[key[1:]][row] == info[key[1:]] for key in infos if key[0] == "_")
        over = any(expected[2:])


@each_game
def test_gymnasiums_own_arguments_and_lists_of_infos_work_in_a_vector(name):
    env = make_vec(name, 2, max_episode_steps=1, autoreset_mode=AutoresetMode.NEXT_STEP)
    env = gymnasium.wrappers.vector.DictInfoToList(env)
    env.reset(seed=0)
    _, _, terminated, truncated, infos = env.step([0, 0])
    assert (terminated | truncated).all()
    assert infos[1].keys() & {"score", "crash"}


@each_game
@pytest.mark.parametrize("value", [None, -1, 2.5, "?", [[]], {}, np.zeros(2), len], ids=str)
@pytest.mark.filterwarnings("ignore")
def test_nonsense_in_any_argument_is_taken_or_gets_a_plain_error(name, value):
    with pytest.raises(GizmocadeError, match="no argument 'zzz'; it has") as refused:
        make_vec(name, 1, zzz=value)
    names = re.findall(r"\w+", str(refused.value).split("it has")[1].replace(" and ", " "))
    for argument in [*names, "threads", "max_episode_steps", "autoreset_mode"]:
        with suppress(GizmocadeError):
            make_vec(name, 1, **{argument: value})


@each_game
def test_a_mask_resets_only_its_rows(name):
    env = make_vec(name, 2)
    first, _ = env.reset(seed=3)
    later = env.step([1, 1])[0]
    seen, _ = env.reset(seed=3, options={"reset_mask": np.array([True, False])})
    assert same(seen, [first[0], later[1]])
    assert not np.array_equal(first[1], later[1])


@each_game
def test_pictures_follow_the_game(name):
    env = make_vec(name, 2, render_mode="rgb_array")
    env.reset(seed=0)
    before = env.render()
    env.step([1, 1])
    assert [(frame.dtype, frame.shape[2]) for frame in before] == [(np.uint8, 3)] * 2
    assert not np.array_equal(before[0], env.render()[0])


@each_game
@pytest.mark.parametrize("action", [-1, 99, 2**63, 2**70, 1.0, "1", None, [0], True])
def test_a_bad_action_is_refused_and_changes_nothing(name, action):
    env, vector = make(name), make_vec(name, 2)
    env.reset(seed=0)
    first, _ = vector.reset(seed=0)
    with pytest.raises(ValueError, match="an action must be"):
        env.step(action)
    for actions in ([action, action], [0, 0, 0], 0, [[0], 0]):
        with pytest.raises(ValueError, match=r"actions? must be"):
            vector.step(actions)
    assert np.array_equal(vector.restore_state(vector.save_state()), first)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        (BIKE, {"map": "nowhere"}, "neither a file nor a bundled map"),
        (BIKE, {"map": 5}, "map must be"),
        (BIKE, {"map": []}, "map must be"),
        (BIKE, {"opponent": "eazy"}, "one of random, easy"),
        (BIKE, {"opponent": "self", "num_envs": 3}, "a multiple of 2"),
        (BIKE, {"observation": "pixels"}, "one of view, grid"),
        (BIKE, {"num_envs": 0}, "num_envs must be"),
        (BIKE, {"threads": 0}, "threads must be"),
        (BIKE, {"render_mode": "human"}, "one of rgb_array"),
        (BIKE, {"seat": 2}, "seat must be"),
        (BIKE, {"players": 3}, "lightbike_parallel takes it"),
        (BIKE, {"maps": "pocket"}, "no argument 'maps'; it has map, opponent"),
        (BIKE, {"autoreset_mode": "SameStep"}, "must be NextStep"),
        (BIKE, {"max_episode_steps": 0}, "max_episode_steps must be"),
        (BIKE, {"max_episode_steps": 1, "max_steps": 2}, "give either"),
        (ARROWS, {"size": (9, 7)}, '"9x7"'),
        (BALL, {"sticky": 1}, "less than 1"),
        (ARROWS, {"size": 2}, "from 3 to 30"),
        (ARROWS, {"size": 5.0}, "size must be"),
        (ARROWS, {"size": "big"}, "is not a size"),
        (ARROWS, {"spin": "left"}, "one of clockwise, random"),
        (ARROWS, {"max_steps": 0}, "max_steps must be"),
        (BALL, {"board": "supernovae"}, "did you mean supernova"),
        (BALL, {"board": None}, "board must be"),
        (BALL, {"keys": ["Q"]}, "its keys are"),
        (BALL, {"keys": "Left"}, "keys must be"),
        (BALL, {"sticky": float("nan")}, "sticky must be"),
        (BALL, {"ticks_per_step": 0}, "ticks_per_step must be"),
    ],
)
def test_a_bad_argument_is_named(name, options, message):
    with pytest.raises(GizmocadeError, match=message):
        gymnasium.make_vec(f"gizmocade.envs:{name}-v0", **options)


@each_game
def test_calls_that_make_no_sense_are_refused(name, tmp_path):
    env = make_vec(name, 2)
    for call in (lambda: env.step([0, 0]), env.save_state, env.game):
        with pytest.raises(ResetNeeded):
            call()
    env.reset()
    for call in (
        lambda: env.reset(seed=-1),
        lambda: env.reset(seed=[1]),
        lambda: env.reset(options={"reset_mask": [True]}),
        lambda: env.save_replay(tmp_path / "replay", row=2),
        lambda: env.restore_state({}),
        lambda: env.reset(options="mask"),
        lambda: env.save_replay(None),
        lambda: env.save_state(row=2),
        lambda: env.restore_state(env.save_state(), row=0),
        lambda: make(name).reset(seed=-1),
        lambda: make(name, threads=2),
        lambda: make_vec(name, 4).restore_state(env.save_state()),
    ):
        with pytest.raises(GizmocadeError):
            call()


def test_a_single_game_that_is_over_must_be_reset():
    env = make(ARROWS, max_steps=1)
    env.reset(seed=0)
    state = env.save_state()
    assert any(env.step(4)[2:4])
    with pytest.raises(ResetNeeded):
        env.step(4)
    env.restore_state(state)
    assert any(env.step(4)[2:4])


def test_without_the_extra_the_error_says_how_to_get_it():
    code = "import sys; sys.modules['gymnasium'] = None; import gizmocade.envs"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'pip install ".[learn]"' in result.stderr
