"""Friction, dv/dt = -(mu + mu2·|v|)·v, which acts between steps so that courses stay parabolas.

A ball crosses a step at the mean speed that friction would leave it, and then takes the speed that
it would end with. Both are exact solutions, so any speed and any coefficients are stable.
"""

import math

from gizmocade.gizmoball.physics.kernels.geometry import length
from gizmocade.gizmoball.physics.kernels.records import inlined
from gizmocade.gizmoball.physics.kernels.state import Ball, World

_SMALL = 0.01  # below this, four terms of a series are good to 2e-9


@inlined
def take_mean_speed(world: World, ball: Ball, span: float) -> None:
    """Slow a ball to its mean speed over the `span` that is left of the step."""
    linear = _mean_decay(world.mu * span)
    scale = linear * _mean_reciprocal(world.mu2 * length(ball.vx, ball.vy) * linear * span)
    ball.vx *= scale
    ball.vy *= scale
    ball.drag_span = span


@inlined
def take_final_speed(world: World, ball: Ball) -> None:
    """Slow a ball from its mean speed over the step to its speed at the end."""
    span = ball.drag_span
    linear = 1 / _mean_decay(world.mu * span) - world.mu * span
    scale = linear * _mean_decay(world.mu2 * length(ball.vx, ball.vy) * span)
    ball.vx *= scale
    ball.vy *= scale
    ball.drag_span = world.step_length


@inlined
def _mean_decay(x: float) -> float:
    """The mean of exp(-t) from 0 to x."""
    return 1 - x * (1 / 2 - x * (1 / 6 - x * (1 / 24))) if x < _SMALL else -math.expm1(-x) / x


@inlined
def _mean_reciprocal(x: float) -> float:
    """The mean of 1 / (1 + t) from 0 to x."""
    return 1 - x * (1 / 2 - x * (1 / 3 - x * (1 / 4))) if x < _SMALL else math.log1p(x) / x
