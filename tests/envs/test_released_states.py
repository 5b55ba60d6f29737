"""States that a release pickled restore, and go on as they did in it.

Each release wrote its sample. Beside each state are the arguments of its environment, what was
seen there, and the results of some further actions. Never write one again.
"""

import lzma
import pickle
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from gizmocade.envs import lightbike_parallel
from gizmocade.envs.batch.arguments import ArgumentError
from tests.envs.playing import ARROWS, BALL, BIKE, make, make_vec, played, same

FOLDER = Path(__file__).parents[1] / "golden" / "releases"
RELEASES = SECOND, THIRD = "1.1.0", "1.2.0"
SAMPLES = {
    release: pickle.loads(lzma.decompress((FOLDER / release / "states.pickle.xz").read_bytes()))
    for release in RELEASES
}
SUMMARIES = {
    BIKE: lambda game: [bike.trail for bike in game.bikes],
    ARROWS: lambda game: game.checksum(),
    BALL: lambda game: game.score,
}


def state_of(release, key):
    return pickle.loads(SAMPLES[release][key]["state"])


def restored(release, key, **options):
    sample = SAMPLES[release][key]
    env = make_vec(sample["name"], sample["rows"], **sample["options"] | options)
    assert np.array_equal(env.restore_state(state_of(release, key)), sample["seen"])
    summary = SUMMARIES[sample["name"]]
    assert [summary(env.game(row)) for row in range(env.num_envs)] == sample["games"]
    return env


@pytest.mark.parametrize(
    ("release", "key"),
    [
        *product(RELEASES, ["arrows", "arrows 9x9", "arrows 12x11", "ball rules"]),
        (SECOND, "ball"),
        *product([THIRD], ["bike", "bike maps", "bike self", "bike generated"]),
    ],
)
def test_a_state_goes_on_as_it_did(release, key):
    sample = SAMPLES[release][key]
    assert same(played(restored(release, key), sample["actions"]), sample["future"])


def test_a_state_of_one_row_goes_on_in_another():
    sample = SAMPLES[THIRD]["arrows"]
    env = make_vec(ARROWS, 1, **sample["options"])
    assert np.array_equal(env.restore_state(state_of(THIRD, "one row")), sample["seen"][[2]])
    assert same(played(env, sample["actions"][:, [2]]), [each[:, [2]] for each in sample["future"]])


@pytest.mark.parametrize("options", [{}, {"seat": 0}])
@pytest.mark.parametrize("key", ["bike", "bike maps", "bike self"])
def test_a_round_goes_on_to_its_end_as_it_did(key, options):
    sample = SAMPLES[SECOND][key]
    now = played(restored(SECOND, key, **options), sample["actions"])
    has_ended = np.vstack([sample["over"], sample["future"][2][:-1]]).cumsum(axis=0) > 0
    assert not has_ended[0].all()
    assert same([each[~has_ended] for each in now], [each[~has_ended] for each in sample["future"]])


@pytest.mark.parametrize("release", RELEASES)
def test_a_level_rides_on_from_a_state(release):
    env = restored(release, "bike level")
    env.step([0, 0])
    assert env.game().ticks == 4


@pytest.mark.parametrize("release", RELEASES)
def test_a_state_of_three_agents_goes_on_as_it_did(release):
    env, sample = lightbike_parallel(3), SAMPLES[release]["parallel"]
    assert same(env.restore_state(state_of(release, "parallel")).values(), sample["seen"].values())
    assert same(env.step(dict.fromkeys(env.agents, 2))[0].values(), sample["then"].values())


def test_a_state_on_a_generated_map_names_the_map_that_it_needs():
    with pytest.raises(ArgumentError, match=r"map=\['generated-15x15-1'\]"):
        restored(SECOND, "bike generated")
    restored(SECOND, "bike generated", map=["generated-15x15-1"])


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
@pytest.mark.parametrize("release", RELEASES)
def test_a_state_of_other_arguments_is_refused(release, key, name, options):
    with pytest.raises(ArgumentError, match="other arguments"):
        make_vec(name, 4, **options).restore_state(state_of(release, key))


def test_a_state_of_a_later_release_is_refused():
    env = make(ARROWS)
    env.reset()
    state = env.save_state()
    with pytest.raises(ArgumentError, match="newer Gizmocade"):
        env.restore_state(replace(state, version=state.version + 1))
