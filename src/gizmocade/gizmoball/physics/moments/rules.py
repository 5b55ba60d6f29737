"""The rules' share of a moment: reading it out of a run's memory, and writing it back."""

from collections.abc import Iterator, Mapping
from typing import Any

from gizmocade.gizmoball.model.moment import Moment, MomentError
from gizmocade.gizmoball.model.pinball.free_kinds import RAMP
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.rule_moment import (
    METER_SECONDS,
    TURN_TICKS,
    RuleMoment,
)
from gizmocade.gizmoball.model.rule_checks import check_fact
from gizmocade.gizmoball.physics.kernels.rule_state import Role
from gizmocade.gizmoball.physics.kernels.state import NONE, TABLE, BallState
from gizmocade.gizmoball.physics.memory import Memory
from gizmocade.gizmoball.physics.names import Names
from gizmocade.gizmoball.physics.pinball.view import LIGHTS, clock_of, states_of
from gizmocade.gizmoball.physics.pinball.wiring import Wiring

_AS_BEGUN = RuleMoment()
_WORLD_FIELDS = {
    **{name: name for name in ("turn", "multiplier", "ball_locked", "multiball", "tilted")},
    "saves": "to_save",
    "feeds": "to_feed",
}
_PART_FIELDS = {
    "counts": (Role.COUNTER, "count"),
    "turns_made": (Role.SPINNER, "turns"),
    "turns_owed": (Role.SPINNER, "count"),
    "kept_up": (Role.FLIPPER, "kept_up"),
    "flipping": (Role.FLIPPER, "flipping"),
}
"""What the engine keeps just as a moment does."""
_DELAYS = {"timers": Role.TIMER, "next_turns": Role.SPINNER, "ejects": Role.SAUCER}
_ROUNDING = 1e-3  # s: of a clock that has run for as long as any may


def capture_rules(memory: Memory, names: Names, wiring: Wiring) -> RuleMoment:
    """The state of the rules, which is equal for two runs whose rules will act alike."""
    if not wiring.has_rules:
        return _AS_BEGUN
    world, tick = memory.world, int(memory.world["tick"])
    fields: dict[str, Any] = {name: world[field].item() for name, field in _WORLD_FIELDS.items()}
    fields["ball_save"] = max(int(world["save_due"]) - tick, 0)
    fields["calm_at"] = float(world["calm_at"]) * bool(world["calm_at"] > clock_of(world))

    def each(role: Role, *columns: str) -> list[Any]:
        return states_of(memory, wiring, role, *columns)

    for field, (role, column) in _PART_FIELDS.items():
        fields[field] = {name: value for name, value in each(role, column) if value}
    for field, role in _DELAYS.items():
        fields[field] = {name: max(due - tick, 1) for name, due in each(role, "due") if due}
    starts = memory["parts"]["start"][wiring.by_role[Role.LAMP]].tolist()
    lamps = zip(each(Role.LAMP, "light"), starts, strict=True)
    fields["lamps"] = {name: LIGHTS[light] for (name, light), start in lamps if light != start}
    fields["open_gates"] = {name: True for name, absent in each(Role.GATE, "absent") if absent}
    fields["down"], fields["rising"] = {}, {}
    for name, absent, down, due in each(Role.DROP_TARGET, "absent", "down", "due"):
        if absent:
            fields["down" if down else "rising"][name] = max(due - tick, 0)
    plungers = each(Role.PLUNGER, "keys", "pulled_at")
    fields["pulled_at"] = {name: since for name, keys, since in plungers if keys}
    owners = memory["owners"][memory["mechanisms"]["raised_after_tilt"]].tolist()
    fields["up_after_tilt"] = {names.gizmos[index]: True for index in owners}
    return RuleMoment(**fields, **_saucers(memory, names, wiring), **_balls(memory, names))


def _saucers(memory: Memory, names: Names, wiring: Wiring) -> dict[str, Any]:
    ids, following = memory["balls"]["id"], memory["balls"]["next"]

    def queue(slot: int, count: int) -> Iterator[str]:
        for _ in range(count):
            yield names.ball_name(int(ids[slot]))
            slot = following[slot]

    found: dict[str, Any] = {"caught": {}, "locked": {}, "released": {}, "next_releases": {}}
    columns = "holding", "caught", "first_queued", "released", "count", "release_due"
    for name, *state in states_of(memory, wiring, Role.SAUCER, *columns):
        holding, caught, first, released, locked, due = state
        queued = tuple(queue(first, released + locked))
        if holding:
            found["caught"][name] = names.ball_name(int(ids[caught]))
        if locked:
            found["locked"][name] = queued[released:]
        if released:
            found["released"][name] = queued[:released]
            found["next_releases"][name] = max(due - int(memory.world["tick"]), 1)
    return found


def _balls(memory: Memory, names: Names) -> dict[str, Any]:
    found: dict[str, Any] = {"copies": {}, "ramps": {}, "from_far": {}}
    balls = memory["balls"][: memory.world["slots_used"]]
    is_copy = (balls["origin"] != NONE) & (balls["origin"] != balls["id"])
    is_copy &= balls["state"] != BallState.GONE.value
    for ball, origin in balls[["id", "origin"]][is_copy].tolist():
        found["copies"][names.ball_name(ball)] = names.ball_name(origin)
    is_up = (balls["layer"] != TABLE) & (balls["state"] > BallState.HELD.value)
    for ball, ramp, from_far in balls[["id", "layer", "from_far"]][is_up].tolist():
        found["ramps"][names.ball_name(ball)] = names.gizmos[ramp]
        if from_far:
            found["from_far"][names.ball_name(ball)] = True
    return found


def check_rules(moment: Moment, names: Names, wiring: Wiring) -> None:
    """Raises `MomentError` unless each fact is possible, and they agree."""
    rules = moment.rules
    for fact in rules.facts():
        check_fact(fact, wiring.things.get(fact.name), wiring.settings, bool(wiring.parts))
    for name in sorted(rules.down.keys() & rules.rising.keys()):
        raise MomentError(f"the drop target {name} cannot be both down and rising")
    for name in sorted(rules.ejects.keys() - rules.caught.keys()):
        raise MomentError(f"the saucer {name} is about to eject a ball, but holds none")
    if rules.feeds and not names.own_balls:
        raise MomentError("more balls are due to come into play, but the board has none to copy")
    if rules.up_after_tilt and not rules.tilted:
        raise MomentError("a flipper waits for the end of a tilt, but the table is not tilted")
    own = {ball.name for ball in names.own_balls} if rules.copies else set()
    held = moment.holders
    places = {ball.name: ball for ball in moment.balls} if rules.ramps else {}
    for name, ramp_name in rules.ramps.items():
        ball, ramp = places.get(name), wiring.things.get(ramp_name)
        if not isinstance(ramp, Part) or ramp.kind is not RAMP:
            raise MomentError(f"the board has no ramp named {ramp_name!r}")
        if not ball or name in held or name in moment.shots or not ramp.distance(*ball[1:3]) <= 0:
            raise MomentError(f"the ball {name!r} is not on {ramp}")
    for name, origin in rules.copies.items():
        if origin not in own or name in own:
            raise MomentError(
                f"the ball {name!r} cannot be a copy of {origin!r}; only a ball that was "
                "added in play is a copy, and only of one of the board's own"
            )


def restore_rules(
    memory: Memory, names: Names, wiring: Wiring, moment: Moment, slot_of: Mapping[str, int]
) -> None:
    """Write rules that have been checked, once the clock, the balls and the mechanisms are in."""
    if not wiring.has_rules:
        return
    rules, world, states = moment.rules, memory.world, memory["part_states"]
    tick, now, numbers = int(world["tick"]), clock_of(world), wiring.numbers
    for name, field in _WORLD_FIELDS.items():
        world[field] = getattr(rules, name)
    world["save_due"], world["calm_at"] = tick + rules.ball_save, rules.calm_at
    if rules.calm_at > now + METER_SECONDS * (world["safe_nudges"] + 1) + _ROUNDING:
        raise MomentError("the tilt meter is higher than any nudges could have made it")

    def write(column: str, values: Mapping[str, Any], plus: int = 0) -> None:
        states[column][[numbers[name] for name in values]] = [plus + n for n in values.values()]

    for field, (_, column) in _PART_FIELDS.items():
        write(column, getattr(rules, field))
    turning = {
        n: rules.next_turns.get(n, TURN_TICKS) for n, owed in rules.turns_owed.items() if owed
    }
    for delays in (rules.timers, rules.ejects, rules.down, rules.rising, turning):
        write("due", delays, tick)
    write("release_due", rules.next_releases, tick)
    states["light"] = memory["parts"]["start"]
    write("light", {name: LIGHTS.index(light) for name, light in rules.lamps.items()})
    write("down", dict.fromkeys(rules.down, True))
    absent = [numbers[name] for name in (*rules.down, *rules.rising, *rules.open_gates)]
    memory["absent"][memory["parts"]["profile"][absent]] = True
    for number, codes in wiring.own_keys.items():
        states["keys"][number], states["pulled_at"][number] = len(codes & moment.held_keys), now
    for name in (name for name, since in rules.pulled_at.items() if since > now + _ROUNDING):
        raise MomentError(f"the plunger {name} was pulled at a time that is yet to come")
    write("pulled_at", rules.pulled_at)
    flippers = [names.gizmo_indices[name] for name in rules.up_after_tilt]
    memory["mechanisms"]["raised_after_tilt"][memory["gizmos"]["mechanism"][flippers]] = True

    for name, ramp in rules.ramps.items():
        memory["balls"]["layer"][slot_of[name]] = names.gizmo_indices[ramp]
        memory["balls"]["from_far"][slot_of[name]] = name in rules.from_far

    write("holding", dict.fromkeys(rules.caught, True))
    write("caught", {name: slot_of[ball] for name, ball in rules.caught.items()})
    write("count", {name: len(queue) for name, queue in rules.locked.items()})
    write("released", {name: len(queue) for name, queue in rules.released.items()})
    world["locked_count"] = sum(map(len, rules.locked.values()))
    for name in {*rules.locked, *rules.released}:
        queue = [slot_of[b] for b in (*rules.released.get(name, ()), *rules.locked.get(name, ()))]
        if queue:
            memory["balls"]["next"][queue] = [*queue[1:], NONE]
            write("first_queued", {name: queue[0]})
            write("last_queued", {name: queue[-1]})
