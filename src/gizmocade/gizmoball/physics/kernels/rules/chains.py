"""Running the rules: hearing of an event, and acting on the wires of its chain one by one."""

from gizmocade.gizmoball.physics.kernels import gizmos
from gizmocade.gizmoball.physics.kernels.records import inlined, kernel
from gizmocade.gizmoball.physics.kernels.reports import clock
from gizmocade.gizmoball.physics.kernels.rule_state import Command, PartRule, Phase, Role, Signal
from gizmocade.gizmoball.physics.kernels.rules import (
    counters,
    events,
    lamps,
    mechanisms,
    saucers,
    turns,
)
from gizmocade.gizmoball.physics.kernels.state import NONE, Gizmo, World


@kernel
def work(world: World, effort: int) -> bool:
    """Do the work of this instant. False if it stopped short, for want of effort or of room."""
    world.event_limit = effort
    while world.events < effort and not world.needs_room:
        world.events += 1
        if world.has_report:
            _hear(world, world.gizmos[world.reporter])
        elif world.has_request or world.chain_done < world.chain_length:
            _take_order(world)
        else:
            world.chain_done = world.chain_length = world.paid = 0
            world.key_repeats, world.from_game = False, world.games_left > 0
            if world.games_left:
                part = world.parts[
                    world.ties[world.timed_count + world.game_count - world.games_left]
                ]
                world.games_left -= 1
                events.enqueue(world, events.source_of(world, part, world.announcement))
            elif world.phase != Phase.IDLE:
                turns.take_phase(world)
            else:
                world.busy = False
                return True
    return False


@inlined
def _hear(world: World, gizmo: Gizmo) -> None:
    """Give a reported event its own effect, and start its chain."""
    world.has_report = False
    if gizmo.index < world.first_part:
        events.score(world, int(gizmo.points))
        events.enqueue(world, int(gizmo.index))
        return
    part = world.parts[gizmo.index - world.first_part]
    if world.reported == Signal.ARRIVED:
        world.part_states[part.number].flipping = False
        mechanisms.bind_flipper(world, part)
        return
    if part.role == Role.SPINNER:
        mechanisms.spin(world, part, world.reported_speed)
    elif world.reported == Signal.HIT:
        events.score(world, part.points)
    events.fire(world, part, world.reported)
    if part.role == Role.SAUCER:
        shot_from = world.balls[world.reported_slot].absorber
        saucers.catch(world, part, world.balls[world.reported_slot])
        if shot_from != NONE:
            gizmos.end_shot(world, world.gizmos[shot_from])
    elif part.role == Role.DROP_TARGET:
        mechanisms.drop(world, part)
        if events.reaches_rule_parts(world):
            lamps.look_at_groups(world, part)


@inlined
def _take_order(world: World) -> None:
    """Act on a program's request, or else on the next wire of the oldest event."""
    consumer, command = world.requested_of, world.requested
    if world.has_request:
        world.has_request = False
    else:
        source = world.chain[world.chain_done]
        place = world.first_order[source] + world.orders_done
        consumer, command = world.orders[place].consumer, world.orders[place].command
        world.orders_done += 1
        if place + 1 == world.first_order[source + 1]:
            world.chain_done, world.orders_done = world.chain_done + 1, 0
    if consumer < world.first_part:
        gizmos.trigger(world, world.gizmos[consumer])
    elif not (world.key_repeats and (command == Command.KEY_DOWN or command == Command.KEY_UP)):
        _obey(world, world.parts[consumer - world.first_part], command)


@inlined
def _obey(world: World, part: PartRule, command: Command) -> None:
    role = part.role
    if role >= Role.LAMP and not events.reaches_rule_parts(world):
        return
    if command == Command.FLASH:
        world.lit[part.index] = clock(world)
    elif role < Role.LAMP:
        _obey_mechanism(world, part, command)
    elif role == Role.LAMP:
        lamps.obey_lamp(world, part, command)
    elif role == Role.GROUP:
        lamps.obey_group(world, part, command)
    elif role == Role.COUNTER:
        counters.obey_counter(world, part, command)
    elif role == Role.TIMER:
        counters.set_timer(world, part, command == Command.START)
    else:
        counters.give(world, part)


@inlined
def _obey_mechanism(world: World, part: PartRule, command: Command) -> None:
    role = part.role
    if role == Role.FLIPPER:
        mechanisms.obey_flipper(world, part, command)
    elif role == Role.PLUNGER:
        mechanisms.obey_plunger(world, part, command)
    elif role == Role.SAUCER:
        saucers.obey(world, part, command)
    elif role == Role.GATE:
        mechanisms.set_absent(world, part, command == Command.OPEN)
    elif command == Command.DROP:
        mechanisms.drop(world, part)
    else:
        world.part_states[part.number].down = False
