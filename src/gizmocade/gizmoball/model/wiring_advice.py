"""Wires that are allowed but are probably mistakes: loops, and those that can never act."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from gizmocade.gizmoball.model.contents import Contents
from gizmocade.gizmoball.model.kinds import Event
from gizmocade.gizmoball.model.limits import MAX_CHAIN
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Connection, Gizmo, Wire
from gizmocade.gizmoball.model.pinball.free_kinds import DROP_TARGET
from gizmocade.gizmoball.model.pinball.rule_kinds import GROUP, LAMP

Signal = tuple[str, str]
"""The name of a thing, and one of its events."""
Graph = dict[Signal, set[Signal]]


class Advice(NamedTuple):
    message: str
    """The cause and the remedy."""
    wires: list[Connection]
    is_loop: bool = False


def wiring_advice(board: Contents) -> list[Advice]:
    """The loops, and then the wires that can never act, in the board's order."""
    flow = _Flow(board)
    return [*flow.loops(), *flow.dead_ends()]


class _Flow:
    """Which events can lead to which."""

    def __init__(self, board: Contents) -> None:
        self._board = board
        self._connections = board.connections
        self._at_once: Graph = defaultdict(set)
        ever: Graph = defaultdict(set)
        sources = {(OUTER_WALLS, "hit")}
        wired = (board.gizmos.get(wire.producer) for wire in self._connections)
        sources |= {(gizmo.name, "hit") for gizmo in wired if gizmo and gizmo.kind.event}
        for name, part in board.parts.items():
            sources |= {(name, event) for event in part.kind.spontaneous}
        for key in board.key_connections:
            sources.update(self._effects(key))
        for wire in self._connections:
            if not self._joins(wire):
                self._at_once[self._cause(wire)].update(self._effects(wire, later=False))
                ever[self._cause(wire)].update(self._effects(wire))
            elif board.parts[wire.producer].kind is LAMP:
                ever[wire.producer, "lit"].add((wire.consumer, "complete"))
                self._at_once[wire.producer, "lit"].add((wire.consumer, "complete"))
                ever[wire.consumer, "advance"].add((wire.producer, "lit"))
                self._at_once[wire.consumer, "advance"].add((wire.producer, "lit"))
            else:
                ever[wire.producer, "hit"].add((wire.consumer, "complete"))
        self._possible = _reached(ever, sources)

    def _joins(self, wire: Connection) -> bool:
        part = self._board.parts.get(wire.consumer)
        return part is not None and part.kind is GROUP and not wire.action

    def _cause(self, wire: Connection) -> Signal:
        return wire.producer, self._board.event_of(wire)

    def _effects(self, wire: Wire, later: bool = True) -> list[Signal]:
        if (part := self._board.parts.get(wire.consumer)) is None:
            return []
        action = self._board.action_of(wire)
        if part.kind is GROUP:  # what it does to its members counts as an event of its own
            return [(part.name, action)]
        delayed = part.kind.causes_later.get(action, ()) if later else ()
        return [(part.name, event) for event in (*part.kind.causes.get(action, ()), *delayed)]

    def loops(self) -> Iterator[Advice]:
        loop_of = _components(self._at_once)
        wires: dict[Signal, list[Connection]] = defaultdict(list)
        for wire in self._connections:
            if not self._joins(wire):
                loop = loop_of[self._cause(wire)]
                if any(loop_of[effect] == loop for effect in self._effects(wire, later=False)):
                    wires[loop].append(wire)
        for found in wires.values():
            names = list(dict.fromkeys(end for wire in found for end in wire.ends))
            listed = ", ".join(names[:6]) + (" and others" if len(names) > 6 else "")
            reason = f"triggers can go round a loop through {listed}"
            remedy = "remove a connection, or put a Timer in the loop"
            yield Advice(
                f"{reason}, which is cut after {MAX_CHAIN:,} events; {remedy}", found, True
            )

    def dead_ends(self) -> Iterator[Advice]:
        board = self._board
        passing_on = {wire.producer for wire in self._connections if not self._joins(wire)}
        for wire in self._connections:
            if self._joins(wire):
                continue
            name, event = cause = self._cause(wire)
            if cause not in self._possible:
                reason = f"{board[name]} never fires {event}, so {wire.consumer} is not triggered"
                yield Advice(f"{reason}; {self._remedy(name, event)}", [wire])
            elif wire.consumer in passing_on and self._only_flashes(wire):
                reason = f"a trigger from {name} only flashes {board[wire.consumer]}"
                remedy = f"connect {name} straight to what it should trigger"
                yield Advice(
                    f"{reason}, and does not go on along its connections; {remedy}", [wire]
                )

    def _only_flashes(self, wire: Connection) -> bool:
        """Portals, a gizmo that flashes itself and a flash asked for by name are all meant."""
        board = self._board
        ends = [board.gizmos.get(end) for end in wire.ends]
        carries = all(end and end.kind.event is Event.CARRY for end in ends)
        if carries or wire.action or wire.producer == wire.consumer:
            return False
        return board.action_of(wire) == "flash"

    def _remedy(self, name: str, event: str) -> str:
        thing = self._board.wired(name)
        if isinstance(thing, Gizmo):
            return "connect from something that a ball hits"
        if thing.kind is GROUP:
            return f"connect a {DROP_TARGET.label.lower()} to it, or lamps that can all be lit"
        causes = {**thing.kind.causes, **thing.kind.causes_later}
        actions = " or ".join(action for action, events in causes.items() if event in events)
        return f"connect something that can fire to its action {actions}"


def _reached(graph: Mapping[Signal, set[Signal]], starts: Iterable[Signal]) -> set[Signal]:
    found = set(starts)
    waiting = list(found)
    while waiting:
        new = graph.get(waiting.pop(), set()) - found
        found |= new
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
