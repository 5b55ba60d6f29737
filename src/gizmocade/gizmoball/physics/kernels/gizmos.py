"""What each kind of gizmo does when a ball touches it, and when it is triggered."""

from gizmocade.gizmoball.physics.kernels import (
    absorbers,
    balls,
    bounce,
    flippers,
    portals,
    rest,
    spawners,
)
from gizmocade.gizmoball.physics.kernels.geometry import Surface, motion_at, nearest, surface_speed
from gizmocade.gizmoball.physics.kernels.parts import crossings, ramps
from gizmocade.gizmoball.physics.kernels.records import inlined, kernel
from gizmocade.gizmoball.physics.kernels.reports import can_catch, clock, report
from gizmocade.gizmoball.physics.kernels.rule_state import Signal
from gizmocade.gizmoball.physics.kernels.state import (
    MAX_HITS,
    NONE,
    TABLE,
    Ball,
    Behaviour,
    Gizmo,
    ShapeCode,
    World,
)
from gizmocade.gizmoball.physics.kernels.tuning import CRUSH_RATTLES, NEW_HIT_HOP, PARTING


@inlined
def touch(world: World, ball: Ball, gizmo: Gizmo) -> None:
    """A ball has reached a gizmo or a wall."""
    ax, ay = ball.ax, ball.ay
    rest.begin_contact(world, ball, False)
    is_mouth = gizmo.shape_code == ShapeCode.MOUTH
    surface = (
        ramps.front_of(world, gizmo)
        if is_mouth
        else nearest(world, gizmo, ball.x, ball.y, world.now)
    )
    nx, ny = surface.nx, surface.ny
    advance = surface_speed(world, gizmo, ball.x, ball.y, surface)
    impact = advance - ball.vx * nx - ball.vy * ny
    x, y = ball.x, ball.y
    is_hit = _arrives(ball, gizmo, impact)

    if gizmo.behaviour == Behaviour.ABSORBER or gizmo.behaviour == Behaviour.SINK:
        _swallow(world, gizmo, ball)
        is_hit = True
    elif gizmo.behaviour == Behaviour.PORTAL and portals.carry(world, gizmo, ball, surface):
        is_hit = True
    elif is_mouth and ramps.pass_mouth(world, ball, gizmo):
        is_hit = ball.layer == TABLE and ball.from_far != world.profiles[gizmo.profile].is_far
        signal = Signal.BACK if ball.layer == TABLE else Signal.ENTER
        report(world, world.gizmos[gizmo.owner], signal, ball.slot, impact)  # a hit replaces this
    elif advance >= PARTING and ball.rattles > CRUSH_RATTLES:
        flippers.set_spin(world, gizmo, 0.0)
        _try_later(world, gizmo)
        ball.vx = ball.vy = 0.0  # all that it has is what the squeeze pumped into it
    else:
        bounce.off_solid(world, ball, gizmo, surface, impact, -(ax * nx + ay * ny))
        if is_hit and gizmo.profile:
            is_hit = _strikes(world, ball, gizmo, surface, impact)

    if is_hit:
        _hit(world, world.gizmos[gizmo.owner], ball, max(impact, 0.0), x, y)


@kernel
def _strikes(world: World, ball: Ball, part: Gizmo, surface: Surface, impact: float) -> bool:
    """Whether a ball that has arrived at a part and bounced has hit it. If so, it is kicked."""
    profile = world.profiles[part.profile]
    if part.behaviour == Behaviour.GATE or part.behaviour == Behaviour.RAMP:
        return False
    if not profile.kick:
        return True
    if impact < profile.threshold:
        return False
    if world.tilted:
        return True
    balls.interrupt(world, ball)
    ball.vx += profile.kick * surface.nx
    ball.vy += profile.kick * surface.ny
    balls.limit_speed(ball)
    return True


@kernel
def cross(world: World, ball: Ball, border: Gizmo) -> None:
    """A ball's centre has just crossed a line or a circle, one way or the other."""
    ball.crossed = border.index
    if border.behaviour == Behaviour.RAMP:
        ramps.cross_top(world, ball, border)
        return
    if border.behaviour == Behaviour.SAUCER and not can_catch(world, border):
        return
    m = motion_at(ball, world.now)
    in_front = crossings.height_over(world, border, m.x, m.y) > 0
    if border.behaviour == Behaviour.SPINNER or in_front == (border.behaviour == Behaviour.GATE):
        speed = abs(crossings.speed_across(world, border, m))
        _hit(world, world.gizmos[border.owner], ball, speed, m.x, m.y)


@inlined
def _hit(world: World, gizmo: Gizmo, ball: Ball, speed: float, x: float, y: float) -> None:
    hit = world.hits[(world.hit_count - world.first_hit) & (MAX_HITS - 1)]
    hit.time, hit.speed, hit.x, hit.y = clock(world), speed, x, y
    hit.ball, hit.gizmo = ball.id, gizmo.index
    world.hit_count += 1
    if world.hit_count - world.first_hit == world.hit_room < MAX_HITS:
        world.needs_room, world.event_limit = True, 0
    world.lit[gizmo.index] = hit.time
    if world.has_rules:
        report(world, gizmo, Signal.HIT, ball.slot, speed)
        return
    world.score += 0 if world.game_over else gizmo.points
    for link in range(gizmo.first_link, gizmo.end_link):
        trigger(world, world.gizmos[world.links[link]])


@inlined
def _arrives(ball: Ball, gizmo: Gizmo, impact: float) -> bool:
    """Whether a contact is a hit, and not part of resting or rolling. Notes the contact too."""
    if gizmo.owner == ball.touched:
        known, airtime = True, ball.airtime
    else:
        known, airtime = gizmo.owner == ball.touched_before, ball.airtime_before
        ball.touched_before, ball.airtime_before = ball.touched, ball.airtime
    ball.touched, ball.airtime = gizmo.owner, 0.0
    return (
        not known or impact * airtime / 4 > NEW_HIT_HOP
    )  # the height of the hop that has just ended


@kernel
def _swallow(world: World, gizmo: Gizmo, ball: Ball) -> None:
    balls.take_off_grid(world, ball)
    shot_from = ball.absorber
    if gizmo.behaviour == Behaviour.ABSORBER:
        absorbers.hold(world, gizmo, ball)
    else:
        balls.destroy(world, ball)
    if shot_from != NONE:
        end_shot(world, world.gizmos[shot_from])


@kernel
def end_shot(world: World, absorber: Gizmo) -> None:
    """A shot is out or has been caught, so the next may follow."""
    world.mechanisms[absorber.mechanism].leaving -= 1
    _act(world, absorber)


@kernel
def trigger(world: World, gizmo: Gizmo) -> None:
    world.lit[gizmo.index] = clock(world)
    if gizmo.mechanism == NONE:
        world.events += 1
        return
    state = world.mechanisms[gizmo.mechanism]
    if gizmo.behaviour == Behaviour.FLIPPER and world.tilted:
        state.raised_after_tilt = not state.raised_after_tilt
        return
    if gizmo.behaviour == Behaviour.FLIPPER:
        state.raised = not state.raised
    elif gizmo.behaviour == Behaviour.ABSORBER:
        state.pending = min(state.pending + 1, state.held)
    else:
        state.pending += 1
    _act(world, gizmo)


@kernel
def _act(world: World, gizmo: Gizmo) -> None:
    """Do what a gizmo's triggers have asked of it, now or as soon as it can."""
    world.events += 1
    done = True
    if gizmo.behaviour == Behaviour.FLIPPER:
        flippers.swing(world, gizmo)
    elif gizmo.behaviour == Behaviour.ABSORBER:
        done = absorbers.shoot(world, world.mechanisms[gizmo.mechanism])
    else:
        done = spawners.spawn(world, gizmo)
    if not done:
        _try_later(world, gizmo)


@kernel
def _try_later(world: World, gizmo: Gizmo) -> None:
    if not world.mechanisms[gizmo.mechanism].waiting:
        world.mechanisms[gizmo.mechanism].waiting = True
        world.waiting[world.waiting_count] = gizmo.index
        world.waiting_count += 1


@kernel
def try_again(world: World) -> None:
    """Give stalled flippers, blocked shots and blocked spawners another go."""
    count, world.waiting_count = world.waiting_count, 0
    for place in range(count):  # those that fail again go back in, at or before their place
        gizmo = world.gizmos[world.waiting[place]]
        world.mechanisms[gizmo.mechanism].waiting = False
        _act(world, gizmo)
