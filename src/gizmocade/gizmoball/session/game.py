"""A game that is played live: input arrives at any time, and goes into the log tick by tick."""

from gizmocade.core.timeline import Timeline
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.physics.simulation import Simulation, code_of
from gizmocade.gizmoball.session.inputs import Input
from gizmocade.gizmoball.session.session import Events, Session

CHECKPOINT_TICKS = 600


class Game:
    """Input waits for the start of the next tick."""

    def __init__(self, board: Board) -> None:
        self.timeline: Timeline[Session, Input] = Timeline(
            Session(board), spacing=CHECKPOINT_TICKS, coast=Session.coast
        )
        self.held_keys: set[int] = set()
        # Nobody is holding the keys that were down when a game was saved.
        self._waiting = [Input("up", code) for code in sorted(self.simulation.held_keys)]
        self._under_way: list[Input] | None = None  # the inputs of a tick that is partly played

    @property
    def session(self) -> Session:
        return self.timeline.session

    @property
    def simulation(self) -> Simulation:
        return self.timeline.session.simulation

    def press(self, key: int | str) -> None:
        """A key that is already down does nothing."""
        if (code := code_of(key)) not in self.held_keys:
            self.held_keys.add(code)
            self._waiting.append(Input("down", code))

    def release(self, key: int | str) -> None:
        if (code := code_of(key)) in self.held_keys:
            self.held_keys.remove(code)
            self._waiting.append(Input("up", code))

    def nudge(self) -> None:
        self._waiting.append(Input("nudge"))

    def tick(self, speed: float = 1.0, *, effort: int | None = None) -> Events | None:
        """Play a tick. A `speed` below 1, with 0 for a single step, makes the game practice.

        None if the tick needs more than `effort` events. The next call then carries on with it.
        """
        session = self.timeline.session
        if speed < 1 and not session.practice and Input("practice") not in self._waiting:
            self._waiting.append(Input("practice"))
        if self._under_way is None:
            self._under_way, self._waiting = self._waiting, []
        if effort is not None and not session.work_ahead(self._under_way, effort):
            return None
        inputs, self._under_way = self._under_way, None
        events: Events = self.timeline.play(inputs)
        return events
