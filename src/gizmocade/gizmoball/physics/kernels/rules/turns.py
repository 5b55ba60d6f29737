"""The course of a game: turns, the end of a tick, and tilt. A phase starts one chain at most."""

from gizmocade.gizmoball.model.pinball.rule_moment import METER_SECONDS
from gizmocade.gizmoball.physics.kernels import flippers, game
from gizmocade.gizmoball.physics.kernels.records import inlined, kernel
from gizmocade.gizmoball.physics.kernels.reports import clock
from gizmocade.gizmoball.physics.kernels.rule_state import STOPPED, PartRule, Phase, Role, Signal
from gizmocade.gizmoball.physics.kernels.rules import counters, events, mechanisms, saucers
from gizmocade.gizmoball.physics.kernels.state import BallState, World

_METER_SLACK = 1e-9  # so that rounding never decides a tilt


@inlined
def end_tick(world: World) -> None:
    """Call for all that happens at the end of a tick."""
    world.tick += 1
    world.phase, world.timed_done, world.busy = Phase.TIMED_PARTS, 0, True


@inlined
def take_phase(world: World) -> None:
    phase = world.phase
    world.phase = Phase.IDLE
    if phase == Phase.TIMED_PARTS:
        _look_at_timed_parts(world)
    elif phase == Phase.NEW_GAME:
        for number in range(world.part_count):
            world.part_states[number].light = world.parts[number].start
        world.multiplier, world.phase = 1, Phase.FIRST_TURN
        events.announce(world, Signal.START)
    elif phase == Phase.FIRST_TURN:  # no turn has ended, so what `start` has set going goes on
        for number in range(world.part_count):
            _put_back(world, world.parts[number])
        world.turn, world.phase = 1, Phase.SERVE
    elif phase == Phase.NUDGED:
        _count_nudge(world)
    elif phase == Phase.TILT or phase == Phase.NEW_TURN:
        _reset_table(world, phase == Phase.TILT)
    elif world.game_over:
        world.ball_lost = world.ball_locked = False
    elif phase >= Phase.SERVE:
        _bring_in_balls(world, phase)
    else:
        _count_balls(world, phase)


@inlined
def _look_at_timed_parts(world: World) -> None:
    """Go through them until one has started a chain."""
    while world.timed_done < world.timed_count and not world.chain_length:
        part = world.parts[world.ties[world.timed_done]]
        world.timed_done += 1
        if part.role == Role.SPINNER:
            mechanisms.end_spinner_tick(world, part)
        elif part.role == Role.SAUCER:
            saucers.end_tick(world, part)
        elif part.role == Role.DROP_TARGET:
            mechanisms.end_target_tick(world, part)
        elif STOPPED < world.part_states[part.number].due <= world.tick:
            counters.set_timer(world, part, part.repeat)
            events.fire(world, part, Signal.DONE)
        world.events += 1
        if world.events >= world.event_limit:
            break
    world.phase = Phase.TIMED_PARTS if world.timed_done < world.timed_count else Phase.SAVE


@inlined
def _count_balls(world: World, phase: Phase) -> None:
    """Act on the balls that were lost or locked, from this phase until one fires an event."""
    if phase == Phase.SAVE and world.to_save:
        world.to_save -= 1
        counters.feed(world, 1)
        world.phase = Phase.SAVE
        events.announce(world, Signal.SAVED)
        return
    if phase == Phase.SAVE:
        if world.ball_locked and not _balls_in_play(world):
            counters.feed(world, 1)
        world.ball_locked = False
        if world.multiball != (_balls_in_play(world) > 1):
            world.multiball, world.phase = not world.multiball, Phase.DRAIN
            events.announce(world, Signal.MULTIBALL if world.multiball else Signal.MULTIBALL_END)
            return
    drained = (world.ball_lost or phase == Phase.LOSE_LIFE) and not _balls_in_play(world)
    world.ball_lost, world.phase = False, Phase.FEED
    if drained and phase != Phase.LOSE_LIFE:
        world.phase = Phase.LOSE_LIFE
        events.announce(world, Signal.DRAIN)
    elif drained and world.lives == 1:
        world.lives, world.game_over, world.phase = 0, True, Phase.NEW_TURN
    elif drained and (world.lives or world.endless):
        world.lives, world.phase = max(world.lives - 1, 0), Phase.NEW_TURN


@inlined
def _balls_in_play(world: World) -> int:
    return world.ball_count - world.locked_count + world.to_serve + world.to_feed


@inlined
def _bring_in_balls(world: World, phase: Phase) -> None:
    if phase == Phase.SERVE and not world.to_serve:
        game.call_for_serves(world)
    if world.to_serve or world.to_feed:
        most = world.ball_count + world.to_serve + world.spawner_count + 1
        if min(most, world.capacity) > world.ball_room:
            world.needs_room, world.phase = True, phase
            return
        world.events += world.serve_count
        game.serve(world)
    if phase == Phase.SERVE:
        world.phase = Phase.FEED
        events.announce(world, Signal.SERVE)
    elif world.to_feed and game.put_in(world, 0, world.next_id):
        world.next_id += 1
        world.to_feed -= 1
        world.phase = Phase.FEED
        events.announce(world, Signal.FEED)


@inlined
def _count_nudge(world: World) -> None:
    now = clock(world)
    world.calm_at = max(world.calm_at, now) + METER_SECONDS
    meter = (world.calm_at - now) / METER_SECONDS - _METER_SLACK
    if meter > world.safe_nudges:
        world.phase = Phase.TILT
        events.announce(world, Signal.TILT)
    elif meter > world.safe_nudges - 1:
        events.announce(world, Signal.WARNING)


@kernel
def _reset_table(world: World, tilting: bool) -> None:
    """Stop what a tilt stops, or else all that ends with a turn."""
    world.events += world.part_count + world.flipper_count + world.slots_used
    if tilting != world.tilted:
        _swap_grid_flippers(world)
    world.tilted, world.save_due = tilting, STOPPED
    for number in range(world.part_count):
        part = world.parts[number]
        if not (tilting or world.game_over):
            _reset_part(world, part)
        if part.role == Role.TIMER:
            world.part_states[number].due = STOPPED
        elif part.role == Role.SAUCER and tilting:
            saucers.call_for_eject(world, part)
        elif part.role == Role.FLIPPER:
            world.part_states[number].flipping &= not tilting
            mechanisms.bind_flipper(world, part)
    if not (tilting or world.game_over):
        world.turn += 1
        world.multiplier, world.calm_at, world.multiball = 1, 0.0, False
        world.phase = Phase.SERVE
        for slot in range(world.slots_used):  # a locked ball gives up its name to the one served
            ball = world.balls[slot]
            if ball.state == BallState.HELD and ball.id < world.serve_count:
                ball.id = world.next_id
                world.next_id += 1


@inlined
def _swap_grid_flippers(world: World) -> None:
    """Their triggers are counted during a tilt, or a key that was let go would work backwards."""
    for index in range(world.flipper_count):
        gizmo, state = world.gizmos[world.owners[index]], world.mechanisms[index]
        if gizmo.index < world.first_part and (state.raised or state.raised_after_tilt):
            state.raised, state.raised_after_tilt = state.raised_after_tilt, state.raised
            flippers.swing(world, gizmo)


@inlined
def _reset_part(world: World, part: PartRule) -> None:
    state = world.part_states[part.number]
    state.kept_up = False
    if part.role == Role.GATE:
        mechanisms.set_absent(world, part, False)
    elif part.role == Role.SPINNER:
        state.count, state.due = 0, STOPPED
    else:
        _put_back(world, part)


@inlined
def _put_back(world: World, part: PartRule) -> None:
    """Make a lamp, a counter or a drop target as it started, unless it has `Keep yes`."""
    state = world.part_states[part.number]
    if part.role != Role.SAUCER and not part.keep:
        state.light, state.count, state.down = part.start, 0, False
