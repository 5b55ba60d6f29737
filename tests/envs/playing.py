import gymnasium
import numpy as np

BIKE, ARROWS, BALL = "LightBike", "DancingArrows", "Gizmoball"
BESIDE = (4, 5), (5, 4), (5, 6)  # in a view, the cell that each action leads to


def first_open(view):
    return next((action for action, cell in enumerate(BESIDE) if not view[cell]), 0)


def make(name, **options):
    return gymnasium.make(f"gizmocade.envs:{name}-v0", **options).unwrapped


def make_vec(name, rows, **options):
    return gymnasium.make_vec(f"gizmocade.envs:{name}-v0", rows, **options)


def random_actions(env, steps, seed=0):
    return np.random.default_rng(seed).integers(
        env.single_action_space.n, size=(steps, env.num_envs)
    )


def played(env, actions):
    """The observations, rewards, terminations and truncations, each by step and then by row."""
    return [np.array(each) for each in zip(*(env.step(row)[:4] for row in actions), strict=True)]


def same(these, those):
    return all(np.array_equal(one, other) for one, other in zip(these, those, strict=True))
