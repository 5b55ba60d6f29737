"""Lamps, and groups of lamps and drop targets."""

from gizmocade.gizmoball.physics.kernels.records import inlined, kernel
from gizmocade.gizmoball.physics.kernels.rule_state import Command, Light, PartRule, Role, Signal
from gizmocade.gizmoball.physics.kernels.rules import events
from gizmocade.gizmoball.physics.kernels.state import World


@kernel
def obey_lamp(world: World, lamp: PartRule, command: Command) -> None:
    state = world.part_states[lamp.number]
    is_on = state.light == Light.ON
    if command == Command.TEST:
        events.fire(world, lamp, Signal.FAIL if state.light == Light.OFF else Signal.PASS)
    elif command == Command.BLINK:
        state.light = Light.BLINK
    elif command != Command.OFF and not is_on:
        _turn_on(world, lamp)
    elif command != Command.ON and state.light != Light.OFF:
        state.light = Light.OFF
        events.fire(world, lamp, Signal.UNLIT)


@kernel
def _turn_on(world: World, lamp: PartRule) -> None:
    world.part_states[lamp.number].light = Light.ON
    events.fire(world, lamp, Signal.LIT)
    look_at_groups(world, lamp)


@kernel
def obey_group(world: World, group: PartRule, command: Command) -> None:
    world.events += group.end_tie - group.first_tie
    if command == Command.RESET:
        _reset(world, group)
    elif command == Command.ADVANCE:
        for tie in range(group.first_tie, group.end_tie):
            member = world.parts[world.ties[tie]]
            if member.role == Role.LAMP and world.part_states[member.number].light != Light.ON:
                _turn_on(world, member)
                break
    elif command == Command.LEFT or command == Command.RIGHT:
        _shift(world, group, command == Command.RIGHT)


@kernel
def look_at_groups(world: World, changed: PartRule) -> None:
    """A lamp has come on, or a target has been hit."""
    for place in range(changed.first_tie, changed.end_tie):
        group, count = world.parts[world.ties[place]], 0
        for tie in range(group.first_tie, group.end_tie):
            member = world.part_states[world.ties[tie]]
            count += member.down or member.light == Light.ON
        left = group.end_tie - group.first_tie - count
        world.events += count + left
        world.part_states[group.number].completed = left == 0
        if left:
            events.say(world, group, count, left)
        else:
            events.fire(world, group, Signal.COMPLETE)
    for place in range(changed.first_tie, changed.end_tie):
        group = world.parts[world.ties[place]]
        if group.repeat and world.part_states[group.number].completed:
            _reset(world, group)


@inlined
def _reset(world: World, group: PartRule) -> None:
    for tie in range(group.first_tie, group.end_tie):
        state = world.part_states[world.ties[tie]]
        state.light, state.down = world.parts[world.ties[tie]].start, False


@inlined
def _shift(world: World, group: PartRule, to_right: bool) -> None:
    """Swap each lamp in turn with the one at the end that the lights move away from."""
    end = -1
    for step in range(group.end_tie - group.first_tie):
        number = world.ties[group.first_tie + step if to_right else group.end_tie - 1 - step]
        if world.parts[number].role == Role.LAMP:
            end = number if end < 0 else end
            first, lamp = world.part_states[end], world.part_states[number]
            first.light, lamp.light = lamp.light, first.light
