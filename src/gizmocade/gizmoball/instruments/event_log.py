"""What has happened in a run, each event with the wires that it fired."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.keys import key_name
from gizmocade.gizmoball.model.pinball.rule_kinds import GAME
from gizmocade.gizmoball.model.wires import Wire
from gizmocade.gizmoball.session.inputs import Input

if TYPE_CHECKING:
    from gizmocade.gizmoball.physics.simulation import Simulation
    from gizmocade.gizmoball.session.session import Events

MOST_LOGGED = 2000
MOST_HITS = 40  # of one tick. In a crowd, those that fire wires come first.


class LoggedEvent(NamedTuple):
    time: float
    source: str
    """A gizmo, a part, a key or "Game"."""
    event: str
    wires: tuple[Wire, ...]
    remark: str = ""


class EventLog:
    def __init__(self, board: Board) -> None:
        self.entries: deque[LoggedEvent] = deque(maxlen=MOST_LOGGED)
        """The oldest first."""
        self._board = board = board.table
        self._wires: dict[tuple[str | int | None, str], tuple[Wire, ...]] = defaultdict(tuple)
        for wire in board.connections:
            is_game = wire.producer in board.parts and board.parts[wire.producer].kind is GAME
            if not board.joins_group(wire):
                self._wires[None if is_game else wire.producer, board.event_of(wire)] += (wire,)
        for key in board.key_connections:
            self._wires[key.code, "down" if key.down else "up"] += (key,)

    def record(self, simulation: "Simulation", inputs: Iterable[Input], events: "Events") -> None:
        """Add a tick. Each input has its time."""
        entries = [
            LoggedEvent(time or 0, f"Key {key_name(key)}", action, self._wires[key, action])
            for action, key, time in inputs
            if action in ("down", "up")
        ]
        entries += self._hits(simulation, events)
        entries += (
            LoggedEvent(time, part or "Game", event, self._wires[part, event])
            for time, part, event in events.fired
        )
        self.entries += sorted(entries, key=attrgetter("time"))

    def cut(self, time: float) -> None:
        """Forget the ticks after the one that ends at a time."""
        entries = self.entries
        while entries and entries[-1].time > time + (
            -1e-9 if entries[-1].event in ("down", "up") else 1e-9  # a key's begins the next tick
        ):
            entries.pop()

    def _hits(self, simulation: "Simulation", events: "Events") -> Iterator[LoggedEvent]:
        """Those on parts are among the fired events."""
        names, hits = simulation.gizmo_names, events.hits[-25 * MOST_HITS :].tolist()
        hits = [hit for hit in hits if names[hit[-1]] not in self._board.parts]
        hits.sort(key=lambda hit: not self._wires[names[hit[-1]], "hit"])
        for time, speed, _, _, ball, index in hits[:MOST_HITS]:
            remark = f"by {simulation.name_of(ball)} at {speed:,.1f} L/s"
            yield LoggedEvent(time, names[index], "hit", self._wires[names[index], "hit"], remark)
