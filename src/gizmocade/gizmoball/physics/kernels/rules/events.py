"""What every part may do: fire an event, say something and score."""

from gizmocade.gizmoball.physics.kernels.records import inlined, kernel
from gizmocade.gizmoball.physics.kernels.reports import clock
from gizmocade.gizmoball.physics.kernels.rule_state import SIGNALS, PartRule, Signal
from gizmocade.gizmoball.physics.kernels.state import NONE, World

_MOST_POINTS = 9 * 10**18  # a score stops here, short of what would overflow


@kernel
def fire(world: World, part: PartRule, signal: Signal) -> None:
    _record(world, part.number, signal)
    enqueue(world, source_of(world, part, signal))


@kernel
def announce(world: World, signal: Signal) -> None:
    """Have each game part fire an event, with a chain of its own."""
    _record(world, NONE, signal)
    world.announcement, world.games_left = signal, world.game_count


@inlined
def _record(world: World, number: int, signal: Signal) -> None:
    firing = world.fired[world.fired_count & (world.fired_room - 1)]
    firing.time, firing.part, firing.signal = clock(world), number, signal
    world.fired_count += 1


@inlined
def source_of(world: World, part: PartRule, signal: Signal) -> int:
    return world.first_part + part.number * SIGNALS + signal


@inlined
def enqueue(world: World, source: int) -> None:
    """Put an event at the back of the chain, if anything listens and there is room."""
    listened_to = world.first_order[source] < world.first_order[source + 1]
    if listened_to and world.chain_length < world.chain_room:
        world.chain[world.chain_length] = source
        world.chain_length += 1


@kernel
def say(world: World, part: PartRule, value: int, left: int) -> None:
    if part.speaks:
        saying = world.messages[world.message_count & (world.message_room - 1)]
        saying.time, saying.part, saying.value, saying.left = clock(world), part.number, value, left
        world.message_count += 1


@kernel
def score(world: World, points: int) -> int:
    """Returns what the points came to."""
    if world.game_over or world.tilted:
        return 0
    points *= world.multiplier
    world.score = added(world.score, points)
    return points


@inlined
def added(total: int, points: int) -> int:
    before = max(-_MOST_POINTS, min(total, _MOST_POINTS))
    return max(-_MOST_POINTS, min(before + points, _MOST_POINTS))


@inlined
def reaches_rule_parts(world: World) -> bool:
    """Whether the chain under way may act on lamps, groups, counters, timers and awards."""
    return not world.game_over and (world.from_game or not world.tilted)
