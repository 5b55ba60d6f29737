"""States that 1.1.0 pickled restore, and go on as they did in it.

That release wrote the sample. Beside each state are the arguments of its environment, what was
seen there, and the results of some further actions. Never write it again.
"""

import lzma
import pickle
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from gizmocade.envs import lightbike_parallel
from gizmocade.envs.batch.arguments import ArgumentError
from tests.envs.playing import ARROWS, BALL, BIKE, make, make_vec, played, same

FILE = Path(__file__).parents[1] / "golden" / "releases" / "1.1.0" / "states.pickle.xz"
SAMPLES = pickle.loads(lzma.decompress(FILE.read_bytes()))
SUMMARIES = {
    BIKE: lambda game: [bike.trail for bike in game.bikes],
    ARROWS: lambda game: game.checksum(),
    BALL: lambda game: game.score,
}


def state_of(key):
    return pickle.loads(SAMPLES[key]["state"])


def restored(key, **options):
    sample = SAMPLES[key]
    env = make_vec(sample["name"], sample["rows"], **sample["options"] | options)
    assert np.array_equal(env.restore_state(state_of(key)), sample["seen"])
    summary = SUMMARIES[sample["name"]]
    assert [summary(env.game(row)) for row in range(env.num_envs)] == sample["games"]
    return env


@pytest.mark.parametrize("key", ["arrows", "arrows 9x9", "arrows 12x11", "ball", "ball rules"])
def test_a_state_goes_on_as_it_did(key):
    assert same(played(restored(key), SAMPLES[key]["actions"]), SAMPLES[key]["future"])


@pytest.mark.parametrize("options", [{}, {"seat": 0}])
@pytest.mark.parametrize("key", ["bike", "bike maps", "bike self"])
def test_a_round_goes_on_to_its_end_as_it_did(key, options):
    sample = SAMPLES[key]
    now = played(restored(key, **options), sample["actions"])
    has_ended = np.vstack([sample["over"], sample["future"][2][:-1]]).cumsum(axis=0) > 0
    assert not has_ended[0].all()
    assert same([each[~has_ended] for each in now], [each[~has_ended] for each in sample["future"]])


def test_a_level_rides_on_from_a_state():
    env = restored("bike level")
    env.step([0, 0])
    assert env.game().ticks == 4


def test_a_state_of_three_agents_goes_on_as_it_did():
    env, sample = lightbike_parallel(3), SAMPLES["parallel"]
    assert same(env.restore_state(state_of("parallel")).values(), sample["seen"].values())
    assert same(env.step(dict.fromkeys(env.agents, 2))[0].values(), sample["then"].values())


def test_a_state_on_a_generated_map_names_the_map_that_it_needs():
    with pytest.raises(ArgumentError, match=r"map=\['generated-15x15-1'\]"):
        restored("bike generated")
    restored("bike generated", map=["generated-15x15-1"])


@pytest.mark.parametrize(
    ("key", "name", "options"),
    [
        ("bike", BIKE, {"seat": 1}),
        ("bike", BIKE, {"map": "halo"}),
        ("bike", ARROWS, {}),
        ("arrows", BIKE, {}),
        ("arrows", ARROWS, {"size": 6}),
    ],
)
def test_a_state_of_other_arguments_is_refused(key, name, options):
    with pytest.raises(ArgumentError, match="other arguments"):
        make_vec(name, 4, **options).restore_state(state_of(key))


def test_a_state_of_a_later_release_is_refused():
    env = make(ARROWS)
    env.reset()
    state = env.save_state()
    with pytest.raises(ArgumentError, match="newer Gizmocade"):
        env.restore_state(replace(state, version=state.version + 1))
