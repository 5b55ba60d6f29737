"""The events and actions that a wire between some things could have."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from gizmocade.gizmoball.edits import Connect
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.kinds import HIT
from gizmocade.gizmoball.model.parts import OUTER_WALLS
from gizmocade.gizmoball.model.wires import Connection, KeyConnection, Wire

Choices = dict[str | None, str]
"""Names with their tips. None is each thing's first, for things that have none in common."""


class Link(NamedTuple):
    """From each of some things to each of some others."""

    producers: list[str]
    consumers: list[str]

    def wires(self, event: str | None = None, action: str | None = None) -> list[Connection]:
        return [Connection(p, c, event, action) for p in self.producers for c in self.consumers]

    def choices(self, board: Board) -> dict[str | None, Choices]:
        """For each event, the actions that the board would accept."""
        few = Link(*(_one_of_each_kind(board, names) for names in self))
        actions = actions_of(board, few.consumers)
        return {
            event: {
                action: tip
                for action, tip in actions.items()
                if not board.refusal(Connect(few.wires(event, action)))
            }
            for event in events_of(board, few.producers)
        }


def events_of(board: Board, names: Iterable[str]) -> Choices:
    return _shared([HIT if n == OUTER_WALLS else board.wired(n).kind.events for n in names])


def actions_of(board: Board, names: Iterable[str]) -> Choices:
    return _shared([board.wired(name).kind.actions for name in names])


def key_actions_of(board: Board, names: Collection[str]) -> Choices:
    """Those that a key may ask for. It cannot join a group."""
    few = _one_of_each_kind(board, names)
    return {
        action: tip
        for action, tip in actions_of(board, few).items()
        if not board.refusal(Connect([KeyConnection(0, True, name, action) for name in few]))
    }


def actions_for(board: Board, wire: Wire) -> Choices:
    """Those that a wire could ask for in place of its own."""
    if isinstance(wire, KeyConnection):
        return key_actions_of(board, [wire.consumer])
    return Link([wire.producer], [wire.consumer]).choices(board)[board.event_of(wire)]


def signals_of(board: Board, wire: Connection) -> str:
    """Its event and action, as in "complete → blink"."""
    return f"{board.event_of(wire)} → {board.action_of(wire)}"


def _shared(offers: list[Mapping[str, str]]) -> Choices:
    shared: Choices = {n: tip for n, tip in offers[0].items() if all(n in each for each in offers)}
    return shared or {None: "What is usual for each"}


def _one_of_each_kind(board: Board, names: Iterable[str]) -> list[str]:
    return list({name != OUTER_WALLS and board.wired(name).kind: name for name in names}.values())
