"""A game that is played live: input arrives at any time, and goes into the log tick by tick."""

from collections.abc import Sequence

from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.physics.simulation import Simulation, code_of
from gizmocade.gizmoball.session.inputs import Input, nudge_of
from gizmocade.gizmoball.session.recording import Recording
from gizmocade.gizmoball.session.replay import Replay
from gizmocade.gizmoball.session.session import Events, Session

_PRACTICE = Input("practice")


class Game:
    """A session that is played live, with its log. Input waits for the start of the next tick."""

    def __init__(self, board: Board | Recording, players: Sequence[str] = ("",)) -> None:
        """Given a recording, the game goes on from its position, with every key let go."""
        self.timeline = Recording(Session(board, players)) if isinstance(board, Board) else board
        self.held_keys: set[int] = set()
        self._waiting: list[Input] = []
        self._under_way: list[Input] | None = None  # the inputs of a tick that is partly played
        self._keys_differ = True  # nobody is holding those that were down in a saved game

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

    def nudge(self, direction: str | None = None) -> None:
        """See `Simulation.nudge`."""
        self._waiting.append(nudge_of(direction))

    def make_practice(self) -> None:
        """From its next tick on, the game is not ranked."""
        if not self.session.practice and _PRACTICE not in self._waiting:
            self._waiting.append(_PRACTICE)

    def tick(self, speed: float = 1.0, *, effort: int | None = None) -> Events | None:
        """Play a tick. A `speed` below 1, with 0 for a single step, makes the game practice.

        So does playing on from an earlier place in the `timeline`, which forgets the rest.
        None if the tick needs more than `effort` events. The next call then carries on with it.
        """
        timeline = self.timeline
        session = timeline.session
        if self._keys_differ or session.ticks < timeline.length:
            if timeline.goal is not None:
                timeline.work()
                return None
            self._go_on_from_here()
        if speed < 1:
            self.make_practice()
        if effort is None and not (self._waiting or session.mid_tick):
            return timeline.play()
        if (inputs := self._under_way) is None:
            inputs, self._waiting = self._waiting, []
        if effort is not None and not session.over and not session.work_ahead(inputs, effort):
            self._under_way = inputs
            return None
        self._under_way = None
        return timeline.play(inputs)

    def replay(self) -> Replay:
        """The whole game so far."""
        return Replay.of(self.timeline)

    def _go_on_from_here(self) -> None:
        """Let go of the keys that the session holds, and then press the player's."""
        waiting, down = self._waiting, set()
        self._waiting = [Input("up", code) for code in sorted(self.simulation.held_keys)]
        for given in waiting:
            if given.action != "up" or given.key in down:  # else that was pressed in the past
                self._waiting.append(given)
                down.add(given.key)
        self._waiting += [Input("down", code) for code in sorted(self.held_keys - down)]
        self._under_way, self._keys_differ = None, False
        if self.session.ticks < self.timeline.length:
            self._waiting.insert(0, _PRACTICE)
            self.timeline.cut()
