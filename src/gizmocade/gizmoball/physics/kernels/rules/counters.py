"""Counters, timers and awards."""

from gizmocade.gizmoball.model.limits import MAX_BALLS, MAX_LIVES
from gizmocade.gizmoball.physics.kernels.records import inlined, kernel
from gizmocade.gizmoball.physics.kernels.rule_state import STOPPED, Command, PartRule, Signal
from gizmocade.gizmoball.physics.kernels.rules import events
from gizmocade.gizmoball.physics.kernels.state import World


@kernel
def obey_counter(world: World, counter: PartRule, command: Command) -> None:
    state = world.part_states[counter.number]
    if command == Command.RESET:
        state.count = 0
    elif command == Command.SUBTRACT:
        state.count = max(state.count - 1, 0)
    elif command == Command.PAY:
        world.paid = events.added(world.paid, events.score(world, counter.points * state.count))
    elif state.count + 1 < counter.goal:
        state.count += 1
        events.say(world, counter, state.count, counter.goal - state.count)
        events.fire(world, counter, Signal.STEP)
    elif state.count < counter.goal:
        state.count = 0 if counter.repeat else counter.goal
        events.fire(world, counter, Signal.FULL)


@inlined
def set_timer(world: World, timer: PartRule, running: bool) -> None:
    world.part_states[timer.number].due = world.tick + timer.delay if running else STOPPED


@kernel
def give(world: World, award: PartRule) -> None:
    if world.tilted:
        return
    points = events.score(world, award.points)
    if award.multiplier:
        world.multiplier = award.multiplier
    if world.lives:
        world.lives = min(world.lives + award.extra_balls, MAX_LIVES)
    feed(world, award.add_balls)
    world.save_due = max(world.save_due, world.tick + award.delay)
    events.say(world, award, points, world.paid)
    events.fire(world, award, Signal.GIVEN)


@inlined
def feed(world: World, count: int) -> None:
    """Call for copies of the board's first ball, if it has one."""
    if world.serve_count:
        world.to_feed = min(world.to_feed + count, MAX_BALLS)
