"""A board in motion: the engine as the window, the command line and Python programs see it."""

import copy
from collections import defaultdict
from typing import Self

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.session import checksum_of
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.keys import key_code
from gizmocade.gizmoball.model.moment import Moment
from gizmocade.gizmoball.model.terms import NO_TERMS
from gizmocade.gizmoball.model.wires import Connection
from gizmocade.gizmoball.physics.kernels import starting
from gizmocade.gizmoball.physics.kernels.state import Nudge
from gizmocade.gizmoball.physics.memory import Memory
from gizmocade.gizmoball.physics.moments.capture import Capture, Clock
from gizmocade.gizmoball.physics.moments.restore import Restoration
from gizmocade.gizmoball.physics.moments.rules import capture_rules
from gizmocade.gizmoball.physics.names import Names
from gizmocade.gizmoball.physics.pinball.wiring import Wiring
from gizmocade.gizmoball.physics.running import AT_ONCE, Running
from gizmocade.gizmoball.physics.scene import build_scene, steps_per_tick
from gizmocade.gizmoball.physics.snapshot import snapshot

_NUDGES = {None: Nudge.HOP, "left": Nudge.LEFT, "right": Nudge.RIGHT, "up": Nudge.UP}


class Simulation(Running):
    """A run of a board. The board is never changed, and later edits to it do not reach the run.

    The same board and the same input at the same times always give the same run, however the time
    is cut into calls. One thread at a time may use a simulation; the engine releases the GIL.
    """

    def __init__(self, board: Board) -> None:
        self._saved = board.saved_game and board.saved_game.moment
        board = board.table
        self.settings = board.settings
        self.gizmos = list(board.gizmos.values())
        self._names = Names(board)
        self.gizmo_names = self._names.gizmos
        self._wires = board.wires
        self._keys: dict[tuple[int, bool], list[int]] = defaultdict(list)
        connections = []
        for wire in self._wires:
            if isinstance(wire, Connection):
                connections.append(wire)
            else:
                self._keys[wire.code, wire.down].append(self._names.gizmo_indices[wire.consumer])
        self._steps_per_tick = steps_per_tick(board.settings)
        self._wiring = Wiring(board, self._names.gizmo_indices)
        self.parts, self.has_rules = self._wiring.parts, self._wiring.has_rules
        self._scene = build_scene(board, self._names.gizmo_indices, connections, self._wiring)
        self.restart()

    def restart(self) -> None:
        """Go back to the start of the run, which for a saved game is where it was saved."""
        if self._saved:
            self.restore(self._saved, from_zero=True)
            return
        self._begin(Memory(*self._scene), self._names.with_added({}), 0.0, frozenset())
        starting.start(self._memory.handle)
        if self.has_rules:
            self._take_input()

    def moment(self, *, detail: bool = True) -> Moment:
        """This instant as a plain value, for `restore` to go on from. `detail` is slow to take."""
        if self._busy:
            (twin := self.copy()).finish_instant()
            return twin.moment(detail=detail)
        clock = Clock(self._steps, self._steps_per_tick, self._gave_up)
        return Capture(self._memory, self._names, self._wiring).moment(
            clock, self._held_keys, detail
        )

    def restore(self, moment: Moment, *, from_zero: bool = False, same_clock: bool = False) -> None:
        """Go on from a moment of a run of this board, to the last bit if it has its detail.

        With `from_zero`, `time` and `ticks` count from here, and with `same_clock` from where they
        did. Raises `MomentError`, and changes nothing, if the moment is impossible on this board.
        """
        memory, origin = Memory(*self._scene), self._origin if same_clock else 0.0
        restored = Restoration(memory, self._names, self._wiring, moment)
        self._begin(memory, restored.names, restored.clock.steps, frozenset(moment.held_keys))
        self._gave_up = restored.clock.gave_up
        self._origin = self._steps if from_zero else origin

    def _begin(self, memory: Memory, names: Names, steps: float, keys: frozenset[int]) -> None:
        self._memory, self._names, self._steps, self._held_keys = memory, names, steps, keys
        self._origin = 0.0
        self._gave_up = self._busy = False
        self.hit_count = int(memory.world["hit_count"])
        self.hardest_knock = 0.0
        self.events = 0

    def __repr__(self) -> str:
        return f"<Simulation at {self.time:g} s, score {self.score}>"

    def copy(self) -> Self:
        """A twin that runs on by itself. It shares the board, so it takes microseconds."""
        twin = copy.copy(self)
        twin._memory = self._memory.copy()
        return twin

    def __deepcopy__(self, _: object) -> Self:
        return self.copy()

    def checksum(self) -> str:
        """Equal for two runs of a board that stand in the same position."""
        memory, slots = self._memory, self._slots()
        balls, mechanisms = memory["balls"], memory["mechanisms"]
        keys = sorted(map(int, self._held_keys))
        game = self._steps, self.score, self.lives, keys, bool(memory.world["nudged_left"])
        arrays = (
            *(memory["seen"][: len(slots)], balls["id"][slots], balls["state"][slots]),
            *(memory["seen_angles"], mechanisms["raised"], mechanisms["pending"]),
            memory["unserved"],
        )
        facts = [*capture_rules(memory, self._names, self._wiring).facts()]
        rules = repr([(topic.word, *rest) for topic, *rest in facts]) if facts else ""
        return checksum_of((repr(game) + rules).encode(), *(array.tobytes() for array in arrays))

    # Input

    def press(self, key: int | str) -> None:
        """Press a key, given by its code or its name. A key that is already down does nothing."""
        code = code_of(key)
        if code not in self._held_keys:
            self._held_keys |= {code}
            self._take_key(code, True)

    def release(self, key: int | str) -> None:
        """Let go of a key. One that is not down does nothing."""
        code = code_of(key)
        if code in self._held_keys:
            self._held_keys -= {code}
            self._take_key(code, False)

    def repeat(self, key: int | str, down: bool) -> None:
        """Act on a key's wires for a press or a release, and leave it up or down as it is."""
        self._take_key(code_of(key), down, repeats=True)

    def tap(self, key: int | str) -> None:
        """Press a key and let go of it in the same instant."""
        self.press(key)
        self.release(key)

    def release_all(self) -> None:
        for code in sorted(self._held_keys):
            self.release(code)

    @property
    def held_keys(self) -> frozenset[int]:
        return self._held_keys

    def trigger(self, gizmo: str, action: str | None = None) -> None:
        """Ask an action of a gizmo or a part, as a connection would: its first, unless named."""
        if (index := self._names.gizmo_indices.get(gizmo)) is None:
            raise GizmocadeError(f"the board has no gizmo named {gizmo!r}")
        command = self._wiring.command_for(gizmo, action)
        if not self.has_rules:
            self._trigger([index])
            return
        self.finish_instant()
        world = self._memory.world
        world["requested_of"], world["requested"] = index, command
        world["has_request"] = world["busy"] = True
        self._take_input()

    def nudge(self, direction: str | None = None) -> None:
        """Push each ball in play "left", "right" or "up".

        With no direction they hop, to the left one time and to the right the next.
        """
        if direction not in _NUDGES:
            raise GizmocadeError(f"a nudge is left, right or up, not {direction!r}")
        self.finish_instant()
        self._memory.world["nudge"] = _NUDGES[direction]
        self._take_input()

    def _listeners(self, code: int, down: bool) -> list[int]:
        """The gizmos that a key triggers or, on a board with rules, the source of its chain."""
        if not self.has_rules:
            return sorted(self._keys.get((code, down), []))
        source = self._wiring.key_sources.get((code, down))
        return [] if source is None else [source]

    def _take_key(self, code: int, down: bool, repeats: bool = False) -> None:
        listeners = self._listeners(code, down)
        if not self.has_rules:
            self._trigger(listeners)
        elif listeners:
            self.finish_instant()
            world, self._memory["chain"][0] = self._memory.world, listeners[0]
            world["chain_length"], world["key_repeats"], world["busy"] = 1, repeats, True
            self._take_input()

    def _trigger(self, indices: list[int]) -> None:
        self._memory["triggered"][: len(indices)] = indices
        self._memory.world["triggered_count"] = len(indices)
        self._take_input()

    def _take_input(self) -> None:
        events, self._busy = self.events, True
        self.finish_instant(AT_ONCE)
        self.events = events

    # Saving

    def to_board(self) -> Board:
        """A new board that shows this moment, and is a saved game that carries on from it."""
        table, released = Board(), self.copy()
        table.configure(**self.settings._replace(terms=NO_TERMS)._asdict())
        table.add(*self.gizmos, *self.parts, *self._names.own_balls, *self._wires)
        released.release_all()  # for programs that read only the standard lines
        raised = released._memory["owners"][released._memory["mechanisms"]["raised"]]
        return snapshot(table, self.moment(), {self.gizmo_names[index] for index in raised})


def code_of(key: int | str) -> int:
    code = key_code(key) if isinstance(key, str) else key
    if code is None:
        raise GizmocadeError(f"no key is named {key!r}; use a name such as Space, Left or Q")
    return code
