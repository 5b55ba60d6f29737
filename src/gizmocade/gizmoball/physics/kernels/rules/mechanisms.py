"""Flippers, plungers, gates, drop targets and spinners: what they do when told or hit."""

import math

from gizmocade.gizmoball.model.pinball.rule_moment import DOWN_TICKS, MOST_TURNS, TURN_TICKS
from gizmocade.gizmoball.physics.kernels import balls, flippers
from gizmocade.gizmoball.physics.kernels.geometry import motion_at, nearest
from gizmocade.gizmoball.physics.kernels.records import inlined, kernel
from gizmocade.gizmoball.physics.kernels.reports import clock
from gizmocade.gizmoball.physics.kernels.rule_state import STOPPED, Command, PartRule, Signal
from gizmocade.gizmoball.physics.kernels.rules import events
from gizmocade.gizmoball.physics.kernels.state import TABLE, BallState, World
from gizmocade.gizmoball.physics.kernels.tuning import GRAZE

_SPEED_PER_TURN = 4.0  # L/s
PLUNGER_REACH = 0.25  # L
_TAP_PULL, _TAP_RISE = 0.5, 5.0  # a shot with less pull, that lifts a ball no more L, is no launch
_BALLS_PER_EVENT = 4  # what a look at every ball costs


@kernel
def obey_flipper(world: World, flipper: PartRule, command: Command) -> None:
    state = world.part_states[flipper.number]
    if command == Command.FLIP:
        motion = world.mechanisms[world.gizmos[flipper.index].mechanism]
        is_there = motion.raised and not (motion.spin or motion.waiting)
        state.flipping = not (is_there or world.tilted)
    elif command == Command.RAISE or command == Command.LOWER:
        state.kept_up = command == Command.RAISE
    else:
        state.keys += 1 if command == Command.KEY_DOWN else -1
    bind_flipper(world, flipper)


@kernel
def bind_flipper(world: World, flipper: PartRule) -> None:
    """Send a flipper towards where it should be, unless it is bound there already."""
    state, gizmo = world.part_states[flipper.number], world.gizmos[flipper.index]
    raised = (state.keys > 0 or state.kept_up or state.flipping) and not world.tilted
    if world.mechanisms[gizmo.mechanism].raised != raised:
        world.mechanisms[gizmo.mechanism].raised = raised
        flippers.swing(world, gizmo)


@kernel
def obey_plunger(world: World, plunger: PartRule, command: Command) -> None:
    state, pull = world.part_states[plunger.number], 1.0
    if command == Command.KEY_DOWN:
        state.keys += 1
        if state.keys == 1:
            state.pulled_at = clock(world)
        return
    if command == Command.KEY_UP:
        state.keys -= 1
        if state.keys:
            return
        pull = min((clock(world) - state.pulled_at) / plunger.pull_time, 1.0)
    least = min(plunger.least_speed, plunger.speed)
    speed = least + pull * (plunger.speed - least)
    is_tap = pull < _TAP_PULL and speed * speed <= 2 * abs(world.gravity) * _TAP_RISE
    if _shoot(world, plunger, speed) and not is_tap:
        events.fire(world, plunger, Signal.LAUNCH)


@inlined
def _shoot(world: World, plunger: PartRule, speed: float) -> bool:
    """Whether there was a ball to shoot."""
    found = False
    world.events += world.slots_used // _BALLS_PER_EVENT
    for slot in range(world.slots_used):
        ball = world.balls[slot]
        m = motion_at(ball, world.now)
        ahead = (m.x - plunger.x) * plunger.aim_x + (m.y - plunger.y) * plunger.aim_y
        if ahead > 0 and _gap(world, plunger, slot) <= PLUNGER_REACH:
            found = True
            balls.interrupt(world, ball)
            gain = max(speed - ball.vx * plunger.aim_x - ball.vy * plunger.aim_y, 0.0)
            ball.vx += gain * plunger.aim_x
            ball.vy += gain * plunger.aim_y
            ball.still_for = 0.0
    return found


@kernel
def _gap(world: World, part: PartRule, slot: int) -> float:
    """From a part to the ball in a slot: endless unless that ball is on the table."""
    ball = world.balls[slot]
    if ball.state < BallState.ASLEEP or ball.layer != TABLE:
        return math.inf
    m = motion_at(ball, world.now)
    return nearest(world, world.gizmos[part.index], m.x, m.y, world.now).gap


@inlined
def set_absent(world: World, part: PartRule, absent: bool) -> None:
    """Open or close a gate, or make a drop target solid or not."""
    if world.absent[part.profile] != absent:
        world.absent[part.profile] = absent
        balls.stir_around(world, world.gizmos[part.index])


@kernel
def drop(world: World, target: PartRule) -> None:
    state = world.part_states[target.number]
    if not world.absent[target.profile]:
        state.due = world.tick + DOWN_TICKS
    state.down = True
    set_absent(world, target, True)


@kernel
def end_target_tick(world: World, target: PartRule) -> None:
    state = world.part_states[target.number]
    if world.absent[target.profile] and not state.down and state.due <= world.tick:
        world.events += world.slots_used // _BALLS_PER_EVENT
        for slot in range(world.slots_used):
            if _gap(world, target, slot) < -GRAZE:
                return
        set_absent(world, target, False)


@inlined
def spin(world: World, spinner: PartRule, speed: float) -> None:
    state = world.part_states[spinner.number]
    if not state.count:
        state.due = world.tick + TURN_TICKS
    turns = math.ceil(min(abs(speed) / _SPEED_PER_TURN, MOST_TURNS))
    state.count = max(state.count, turns, 1)


@inlined
def end_spinner_tick(world: World, spinner: PartRule) -> None:
    state = world.part_states[spinner.number]
    if state.count and state.due <= world.tick:
        state.count -= 1
        state.turns += 1
        state.due = world.tick + TURN_TICKS if state.count else STOPPED
        events.score(world, spinner.points)
        events.fire(world, spinner, Signal.TURN)
