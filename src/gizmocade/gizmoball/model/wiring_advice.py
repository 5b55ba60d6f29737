"""Wiring that is probably a mistake: loops, wires that never act, and parts that nothing works."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gizmocade.core.text import first_few, listed
from gizmocade.gizmoball.model.contents import Contents
from gizmocade.gizmoball.model.kinds import Event
from gizmocade.gizmoball.model.limits import MAX_CHAIN
from gizmocade.gizmoball.model.parameters import HOLD, START
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Gizmo
from gizmocade.gizmoball.model.pinball.free_kinds import DROP_TARGET, FLIPPER, PLUNGER, SAUCER
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.rule_kinds import GROUP, LAMP
from gizmocade.gizmoball.model.terms import NO_TERMS
from gizmocade.gizmoball.model.wires import Connection, Wire

Signal = tuple[str, str]
"""The name of a thing, and one of its events, a state of a lamp, or an action asked of it."""
Graph = dict[Signal, set[Signal]]

_SHINING, _DARK = "is on or blinking", "is off"
_LAMP_STATES = {"on": [_SHINING], "blink": [_SHINING], "off": [_DARK], "toggle": [_SHINING, _DARK]}
_LAMP_NEEDS = {"pass": _SHINING, "unlit": _SHINING, "fail": _DARK}
_WORKED_BY = {FLIPPER: ("flip", "raise"), PLUNGER: ("fire",), SAUCER: ("eject", "lock")}


class WiringAdvice(NamedTuple):
    message: str
    """The cause and the remedy."""
    wires: list[Connection]
    is_loop: bool = False


def wiring_advice(board: Contents) -> list[WiringAdvice]:
    """The loops, and then the wires that can never act, in the board's order."""
    flow = _Flow(board)
    return [*flow.loops(), *flow.dead_ends()]


def idle_part_advice(board: Contents) -> list[tuple[str, str]]:
    """A message and a name for each flipper, plunger or saucer that nothing can ever work."""
    parts = [part for part in board.parts.values() if part.kind in _WORKED_BY]
    parts = [part for part in parts if part.kind is not SAUCER or _may_trap(board, part)]
    if not parts or board.settings.terms != NO_TERMS:  # a challenge's cups and wires are its point
        return []
    flow = _Flow(board)
    return [(_why_idle(part), part.name) for part in parts if not flow.works(part)]


def _may_trap(board: Contents, saucer: Part) -> bool:
    """In a machine, which has no keys, a cup that is wired to something is where a run ends."""
    return not saucer.value_of(HOLD) and bool(
        not board.wires_of(saucer.name) or board.key_connections
    )


def _why_idle(part: Part) -> str:
    actions = listed(_WORKED_BY[part.kind], "or")
    if part.kind is SAUCER:
        reason = f"{part} keeps a ball for ever, as its Hold is 0 and nothing ejects or locks it"
        return f"{reason}; give it a Hold, or connect something to its action {actions}"
    return f"nothing operates {part}; bind a key, or connect something to its action {actions}"


class _Flow:
    """Which events can lead to which."""

    def __init__(self, board: Contents) -> None:
        self._board = board
        wires, parts, gizmos = board.wires, board.parts, board.gizmos
        self._connections = [wire for wire in wires if isinstance(wire, Connection)]
        # Only a part passes a trigger on, so the wires to gizmos, which may be many, lead nowhere.
        to_parts = board.in_order(wire for wire in wires if wire.consumer in parts)
        self._to_parts = [wire for wire in to_parts if isinstance(wire, Connection)]
        self._at_once: Graph = defaultdict(set)
        ever: Graph = defaultdict(set)
        self._needs: Graph = defaultdict(set)  # what else must be possible before a signal is
        sources = {(OUTER_WALLS, "hit")}
        wired = (gizmos.get(wire.producer) for wire in self._connections)
        sources |= {(gizmo.name, "hit") for gizmo in wired if gizmo and gizmo.kind.event}
        for name, part in board.parts.items():
            sources |= {(name, event) for event in part.kind.spontaneous}
            if part.kind is LAMP:
                sources.add((name, _DARK if part.value_of(START) == "off" else _SHINING))
                self._needs |= {(name, event): {(name, s)} for event, s in _LAMP_NEEDS.items()}
        for wire in to_parts:
            if not isinstance(wire, Connection):
                sources.update(self._effects(wire), self._states(wire))
            elif not board.joins_group(wire):
                self._at_once[self._cause(wire)].update(self._effects(wire, later=False))
                ever[self._cause(wire)].update(self._effects(wire), self._states(wire))
            elif board.parts[wire.producer].kind is LAMP:
                ever[wire.producer, "lit"].add((wire.consumer, "complete"))
                self._at_once[wire.producer, "lit"].add((wire.consumer, "complete"))
                self._join_lamp(ever, wire.producer, wire.consumer)
                self._at_once[wire.consumer, "advance"].add((wire.producer, "lit"))
            else:
                ever[wire.producer, "hit"].add((wire.consumer, "complete"))
        self._possible = _reached(ever, sources, self._needs)

    def works(self, part: Part) -> bool:
        return any((part.name, f"do {each}") in self._possible for each in _WORKED_BY[part.kind])

    def _join_lamp(self, ever: Graph, lamp: str, group: str) -> None:
        shining, shifts, has_light = (lamp, _SHINING), (group, "shifts"), (group, "has a light")
        ever[group, "advance"] |= {(lamp, "lit"), shining}
        ever[shining].add(has_light)
        ever[group, "left"].add(shifts)
        ever[group, "right"].add(shifts)
        ever[shifts] |= {shining, (lamp, _DARK)}
        self._needs[shifts].add(has_light)
        self._needs[group, "complete"].add(shining)

    def _states(self, wire: Wire) -> list[Signal]:
        """What a wire makes so, whether or not that fires an event."""
        part, action = self._board.parts[wire.consumer], self._board.action_of(wire)
        states = _LAMP_STATES.get(action, []) if part.kind is LAMP else [f"do {action}"]
        return [(part.name, state) for state in states]

    def _cause(self, wire: Connection) -> Signal:
        return wire.producer, self._board.event_of(wire)

    def _effects(self, wire: Wire, later: bool = True) -> list[Signal]:
        part, action = self._board.parts[wire.consumer], self._board.action_of(wire)
        if part.kind is GROUP:  # what it does to its members counts as an event of its own
            return [(part.name, action)]
        delayed = part.kind.causes_later.get(action, ()) if later else ()
        return [(part.name, event) for event in (*part.kind.causes.get(action, ()), *delayed)]

    def loops(self) -> Iterator[WiringAdvice]:
        loop_of = _components(self._at_once)
        wires: dict[Signal, list[Connection]] = defaultdict(list)
        for wire in self._to_parts:
            if not self._board.joins_group(wire):
                loop = loop_of[self._cause(wire)]
                if any(loop_of[effect] == loop for effect in self._effects(wire, later=False)):
                    wires[loop].append(wire)
        for found in wires.values():
            names = list(dict.fromkeys(end for wire in found for end in wire.ends))
            reason = f"triggers can go round a loop through {first_few(names, 6)}"
            remedy = "remove a connection, or put a Timer in the loop"
            yield WiringAdvice(
                f"{reason}, which is cut after {MAX_CHAIN:,} events; {remedy}", found, True
            )

    def dead_ends(self) -> list[WiringAdvice]:
        board = self._board
        memberships = set(filter(board.joins_group, self._to_parts))
        triggers = [wire for wire in self._connections if wire not in memberships]
        passing_on = {wire.producer for wire in triggers}
        found: dict[Connection, str] = {}
        for wire in triggers:
            name, event = cause = self._cause(wire)
            if cause not in self._possible:
                reason = f"{board[name]} never fires its event {event}"
                reason += f", so {wire.consumer} is not triggered"
                found[wire] = f"{reason}; {self._remedy(name, event)}"
            elif wire.consumer in passing_on and self._only_flashes(wire):
                reason = f"a trigger from {name} only flashes {board[wire.consumer]}"
                remedy = f"connect {name} straight to what it should trigger"
                found[wire] = f"{reason}, and does not go on along its connections; {remedy}"
        return [WiringAdvice(found[wire], [wire]) for wire in board.in_order(found)]

    def _only_flashes(self, wire: Connection) -> bool:
        """Whether it flashes by mistake. Portals, a loop to itself and a named flash are meant."""
        board = self._board
        if wire.action or wire.producer == wire.consumer or board.action_of(wire) != "flash":
            return False
        start, end = map(board.gizmos.get, wire.ends)
        return not (start and end and start.kind.event is end.kind.event is Event.CARRY)

    def _remedy(self, name: str, event: str) -> str:
        thing = self._board.wired(name)
        if isinstance(thing, Gizmo):
            return "connect from something that a ball hits"
        if thing.kind is GROUP:
            return f"connect a {DROP_TARGET.label.lower()} to it, or lamps that can all be lit"
        if thing.kind is LAMP and not self._needs.get((name, event), set()) <= self._possible:
            if event == "fail":
                return "nothing puts it out, so connect something to its action off"
            return "nothing lights it, so connect something to its action on or blink"
        causes = {**thing.kind.causes, **thing.kind.causes_later}
        actions = listed((action for action, events in causes.items() if event in events), "or")
        return f"nothing triggers its action {actions}, so connect something to that"


def _reached(graph: Graph, starts: Iterable[Signal], needs: Graph) -> set[Signal]:
    found: set[Signal] = set()
    lacking = {signal: set(needed) for signal, needed in needs.items()}
    needed_by: Graph = defaultdict(set)
    for signal, needed in needs.items():
        for each in needed:
            needed_by[each].add(signal)
    called = set(starts)
    waiting = list(called)
    while waiting:
        signal = waiting.pop()
        if signal in found or lacking.get(signal):
            continue
        found.add(signal)
        for other in needed_by.get(signal, ()):
            lacking[other].remove(signal)
            waiting += [other] * (other in called)
        new = graph.get(signal, set()) - called
        called |= new
        waiting += new
    return found


def _components(graph: Graph) -> dict[Signal, Signal]:
    """For each signal, one that stands for all those on a loop with it (Kosaraju's method)."""
    finished: list[Signal] = []
    seen: set[Signal] = set()
    backward: Graph = defaultdict(set)
    stack = [(signal, False) for signal in graph]
    while stack:
        signal, leaving = stack.pop()
        if leaving:
            finished.append(signal)
        elif signal not in seen:
            seen.add(signal)
            stack.append((signal, True))
            for effect in graph.get(signal, ()):
                backward[effect].add(signal)
                stack.append((effect, False))
    leaders: dict[Signal, Signal] = {}
    for leader in reversed(finished):
        waiting = [leader]
        while waiting:
            if (signal := waiting.pop()) not in leaders:
                leaders[signal] = leader
                waiting += backward[signal]
    return leaders
