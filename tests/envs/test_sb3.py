"""These need Stable-Baselines3, which is too large to be in the lock."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.envs.playing import ARROWS, BALL, BIKE, make, make_vec, random_actions

vec_env = pytest.importorskip("stable_baselines3.common.vec_env")

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(
    ("name", "options"), [(BIKE, {}), (ARROWS, {"max_steps": 4}), (BALL, {"max_steps": 9})]
)
def test_the_adapter_plays_as_the_librarys_own_vector(name, options):
    from gizmocade.envs.sb3 import SB3VecEnv

    ours = SB3VecEnv(make_vec(name, 3, **options))
    theirs = vec_env.DummyVecEnv([lambda: make(name, **options)] * 3)
    assert ours.seed(7) == theirs.seed(7)
    assert np.array_equal(ours.reset(), theirs.reset())
    ends = 0
    for actions in random_actions(ours.env, 50):
        (*results, infos), (*expected, their_infos) = ours.step(actions), theirs.step(actions)
        np.testing.assert_equal(results, expected)
        for row in np.flatnonzero(results[2]):
            np.testing.assert_equal(infos[row], their_infos[row])
            ends += 1
    assert ends


@pytest.mark.parametrize("game", ["lightbike", "arrows", "gizmoball"])
def test_an_example_trains(game, tmp_path):
    command = [sys.executable, EXAMPLES / f"train_{game}.py", "--steps", "1"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "Trained for" in result.stdout
