"""The memory of a run: the world's record, and the tables of its scene, state and scratch."""

import ctypes
import math
from functools import lru_cache
from typing import Any, cast

import numba
import numpy as np
from numpy.typing import NDArray

from gizmocade.gizmoball.physics.kernels.records import dtype_of, tables_of
from gizmocade.gizmoball.physics.kernels.state import MAX_HITS, Scene, Scratch, State, World

_CACHE_LINE = 64  # bytes
_SPARE_HITS = 256
_SPARE_BALLS = 16
_PART_OF = {name: part for part in (Scene, State, Scratch) for name in tables_of(part)}


class Tables:
    """The tables of one part of the world, end to end in one allocation, and zero at first."""

    def __init__(self, part: type, world: np.void) -> None:
        self._part = part
        self._lengths = {name: world[table.length_field] for name, table in tables_of(part).items()}
        self._starts, size = _lay_out(part, *self._lengths.values())
        spare = np.zeros(size + _CACHE_LINE, np.uint8)
        skipped = -_address_of(spare) % _CACHE_LINE
        self.bytes = spare[skipped : skipped + size]

    def __getitem__(self, name: str) -> NDArray[Any]:
        row = tables_of(self._part)[name].row
        return np.ndarray(self._lengths[name], row, self.bytes, self._starts[name])

    def attach_to(self, world: np.void) -> None:
        address = _address_of(self.bytes)
        for name, start in self._starts.items():
            world[name] = address + start


def _address_of(array: NDArray[Any]) -> int:
    return ctypes.addressof(ctypes.c_char.from_buffer(array.data))  # `array.ctypes` is far slower


@lru_cache
def _lay_out(part: type, *lengths: int) -> tuple[dict[str, int], int]:
    """The byte at which each table starts, and the size of them all."""
    starts, size = {}, 0
    for (name, table), length in zip(tables_of(part).items(), lengths, strict=True):
        starts[name] = size
        size += math.ceil(length * table.row.itemsize / _CACHE_LINE) * _CACHE_LINE
    return starts, size


class Memory:
    """All that a run holds: `memory["balls"]` is a table, and `memory.world["score"]` a number."""

    def __init__(self, world: bytes, scene: Tables) -> None:
        """Take a copy of a world's record, and its scene. The other tables start as zeros."""
        record = np.frombuffer(bytearray(world), np.uint8)
        self.world = cast("np.void", record.view(dtype_of(World))[0])
        self.handle: Any = _Uncompiled(self) if numba.config.DISABLE_JIT else _address_of(record)
        """What the engine's entry points take: the address of the world."""
        self._parts: dict[type, Tables] = {Scene: scene}
        scene.attach_to(self.world)
        if not self.world["queue_length"]:
            self._set_ball_room(self.world["serve_count"])
        self._allocate()

    def __getitem__(self, name: str) -> NDArray[Any]:
        if name not in self._views:
            self._views[name] = self._parts[_PART_OF[name]][name]
        return self._views[name]

    def __reduce__(self) -> tuple[Any, ...]:
        contents = self._parts[State].bytes, self["hits"][: self._hits_kept]
        return Memory, (self.world.tobytes(), self._parts[Scene]), contents

    def __setstate__(self, contents: tuple[NDArray[np.uint8], NDArray[np.void]]) -> None:
        self._parts[State].bytes[:], hits = contents
        if len(hits):
            self["hits"][: len(hits)] = hits

    def copy(self) -> "Memory":
        """A twin with the same state and hits, which shares the scene."""
        _, arguments, contents = self.__reduce__()
        twin = Memory(*arguments)
        twin.__setstate__(contents)
        return twin

    def make_room(self, balls: int = 0) -> None:
        """Grow for the hits and balls that may come next, or for so many balls if that is more."""
        world, hits = self.world, self["hits"]
        before = {name: self[name] for name in tables_of(State)}
        balls = max(balls, world["ball_count"] + world["to_serve"])
        if balls + world["spawner_count"] + world["has_rules"] > world["ball_room"]:
            self._set_ball_room(2 * balls)
            self._allocate()
            for name, table in before.items():
                self[name][: len(table)] = table
            _widen_queue(before["queue"], self["queue"])
        else:
            self._allocate(keep_state=True)
        kept = min(len(hits), self._hits_kept)
        self["hits"][:kept] = hits[:kept]
        world["needs_room"] = False

    @property
    def _hits_kept(self) -> int:
        return min(int(self.world["hit_count"] - self.world["first_hit"]), MAX_HITS)

    def _set_ball_room(self, balls: int) -> None:
        """Leave room for each spawner to add a ball, which is the most that one event can do."""
        world = self.world
        room = int(min(balls + world["spawner_count"] + _SPARE_BALLS, world["capacity"]))
        world["ball_room"] = room
        world["queue_length"] = 2 << (max(int(world["flipper_count"]) + room, 1) - 1).bit_length()

    def _allocate(self, keep_state: bool = False) -> None:
        self.world["hit_room"] = min(_SPARE_HITS + 4 * self._hits_kept, MAX_HITS)
        self._views: dict[str, NDArray[Any]] = {}
        for part in (Scratch,) if keep_state else (State, Scratch):
            self._parts[part] = Tables(part, self.world)
            self._parts[part].attach_to(self.world)


def _widen_queue(old: NDArray[np.void], new: NDArray[np.void]) -> None:
    """Make the old tournament the leftmost branch of the new, so that ties keep their winners."""
    factor = len(new) // len(old)
    new["time"] = math.inf
    new[[1 << level for level in range(factor.bit_length())]] = old[1]
    for width in (1 << level for level in range(len(old).bit_length() - 1)):
        new[width * factor : width * factor + width] = old[width : 2 * width]


class _Uncompiled:
    """Stands in for the world when the engine runs as plain Python."""

    def __init__(self, memory: Memory) -> None:
        vars(self)["_memory"] = memory

    def __getattr__(self, name: str) -> Any:
        return self._memory[name] if name in _PART_OF else self._memory.world[name]

    def __setattr__(self, name: str, value: Any) -> None:
        self._memory.world[name] = value
