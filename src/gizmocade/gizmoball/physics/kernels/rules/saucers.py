"""Saucers: catching, ejecting, locking and releasing balls."""

from gizmocade.gizmoball.model.pinball.rule_moment import RELEASE_TICKS
from gizmocade.gizmoball.physics.kernels import balls, grid
from gizmocade.gizmoball.physics.kernels.records import inlined, kernel
from gizmocade.gizmoball.physics.kernels.rule_state import STOPPED, Command, PartRule, Signal
from gizmocade.gizmoball.physics.kernels.rules import events
from gizmocade.gizmoball.physics.kernels.state import NONE, Ball, BallState, World
from gizmocade.gizmoball.physics.kernels.tuning import GRAZE


@kernel
def catch(world: World, saucer: PartRule, ball: Ball) -> None:
    """Hold a ball that is on the grid."""
    balls.take_off_grid(world, ball)
    ball.state, ball.absorber, ball.next = BallState.HELD, saucer.index, NONE
    ball.x, ball.y = saucer.x, saucer.y
    ball.vx = ball.vy = ball.ax = ball.ay = 0.0
    state = world.part_states[saucer.number]
    state.holding, state.caught = True, ball.slot
    state.due = world.tick + saucer.delay if saucer.delay else STOPPED
    if world.tilted:
        call_for_eject(world, saucer)


@inlined
def call_for_eject(world: World, saucer: PartRule) -> None:
    if world.part_states[saucer.number].holding:
        world.part_states[saucer.number].due = max(world.tick, 1)


@kernel
def obey(world: World, saucer: PartRule, command: Command) -> None:
    state = world.part_states[saucer.number]
    if command == Command.EJECT:
        call_for_eject(world, saucer)
    elif command == Command.RELEASE:
        if not state.released:
            state.release_due = world.tick
        world.locked_count -= state.count
        state.released, state.count = state.released + state.count, 0
    elif state.holding and not world.tilted:
        if state.count or state.released:
            world.balls[state.last_queued].next = state.caught
        else:
            state.first_queued = state.caught
        state.last_queued, state.holding, state.due = state.caught, False, STOPPED
        state.count += 1
        world.locked_count += 1
        world.ball_locked = True
        events.fire(world, saucer, Signal.LOCKED)


@kernel
def end_tick(world: World, saucer: PartRule) -> None:
    """Send off a ball whose time has come, if there is room."""
    state = world.part_states[saucer.number]
    ejecting = STOPPED < state.due <= world.tick
    if not (ejecting or (state.released and state.release_due <= world.tick)):
        return
    if grid.clearance(world, saucer.x, saucer.y, False) < -GRAZE:
        return
    ball = world.balls[state.caught if ejecting else state.first_queued]
    if ejecting:
        state.holding, state.due = False, STOPPED
    else:
        state.first_queued, state.release_due = ball.next, world.tick + RELEASE_TICKS
        state.released -= 1
    ball.absorber = NONE
    vx, vy = saucer.speed * saucer.aim_x, saucer.speed * saucer.aim_y
    balls.launch(world, ball, saucer.x, saucer.y, vx, vy)
    events.fire(world, saucer, Signal.EJECTED)
