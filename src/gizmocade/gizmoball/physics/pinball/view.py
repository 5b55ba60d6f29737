"""Reading a run's rules: the state of each part, of the turn, and what has just happened."""

import math
import re
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.rule_kinds import AWARD
from gizmocade.gizmoball.model.pinball.rule_moment import METER_SECONDS, TURN_TICKS
from gizmocade.gizmoball.physics.kernels.rule_state import Light, Role, Signal
from gizmocade.gizmoball.physics.kernels.state import NONE
from gizmocade.gizmoball.physics.memory import Memory
from gizmocade.gizmoball.physics.pinball.wiring import Wiring

LIGHTS = [light.name.lower() for light in Light]
_EVENTS = [signal.name.lower().replace("_", "-") for signal in Signal]
_BLANK = re.compile(r"\{(\w+)\}")


class Fired(NamedTuple):
    """An event of a part or of the game."""

    time: float
    part: str | None
    """None for an event of the game, which every `Game` part fires."""
    event: str


class Message(NamedTuple):
    """What a part has put on the display."""

    time: float
    part: str
    text: str
    """With its blanks filled in. It is empty for an award that has only a fanfare."""
    fanfare: str = "none"


class Pinball:
    """The rules of a run as they stand. Each answer is a new value, quick enough for every frame.

    Get it from `Simulation.pinball` each time: one that is kept does not follow a restart.
    """

    def __init__(self, memory: Memory, wiring: Wiring, origin: float) -> None:
        self._memory, self._world, self._wiring, self._origin = memory, memory.world, wiring, origin

    # Parts

    @property
    def lamps(self) -> dict[str, str]:
        """Whether each lamp is "off", "on" or at "blink"."""
        return {name: LIGHTS[light] for name, light in self._each(Role.LAMP, "light")}

    @property
    def counts(self) -> dict[str, int]:
        """Of each counter."""
        return dict(self._each(Role.COUNTER, "count"))

    @property
    def timers(self) -> dict[str, float]:
        """The seconds that each running timer has left."""
        return {name: self._until(due) for name, due in self._each(Role.TIMER, "due") if due}

    @property
    def targets_down(self) -> list[str]:
        """The drop targets that are not solid, though some may have been reset already."""
        return [name for name, absent in self._each(Role.DROP_TARGET, "absent") if absent]

    @property
    def open_gates(self) -> list[str]:
        return [name for name, absent in self._each(Role.GATE, "absent") if absent]

    @property
    def pulls(self) -> dict[str, float]:
        """How far each plunger is drawn back, from 0 to 1."""
        pulls = {}
        for name, keys, since in self._each(Role.PLUNGER, "keys", "pulled_at"):
            share = (self._clock - since) / self._part(name).value_of(p.PULL_TIME)
            pulls[name] = min(share, 1.0) if keys else 0.0
        return pulls

    @property
    def spins(self) -> dict[str, float]:
        """The turns that each spinner has made, with a fraction for the one that it is making."""
        return {
            name: turns + (1 - self._until(due) * TICKS_PER_SECOND / TURN_TICKS if owed else 0.0)
            for name, turns, owed, due in self._each(Role.SPINNER, "turns", "count", "due")
        }

    @property
    def locks(self) -> dict[str, int]:
        """How many balls each saucer has locked."""
        return dict(self._each(Role.SAUCER, "count"))

    @property
    def flashed(self) -> NDArray[np.float64]:
        """When each part, in the board's order, was last hit or flashed, or minus infinity."""
        first = self._wiring.first_part
        return np.asarray(
            self._memory["lit"][first : first + len(self._wiring.parts)] - self._origin
        )

    # The turn

    @property
    def turn(self) -> int:
        """Which turn this is, from 1."""
        return max(int(self._world["turn"]), 1)

    @property
    def multiplier(self) -> int:
        return max(int(self._world["multiplier"]), 1)

    @property
    def ball_save(self) -> float:
        """The seconds that it has left."""
        return self._until(int(self._world["save_due"]))

    @property
    def balls_in_play(self) -> int:
        """With those that wait to be served or fed, and without locked ones."""
        world = self._world
        waiting = world["to_serve"] + world["to_feed"]
        return int(world["ball_count"] - world["locked_count"] + waiting)

    @property
    def multiball(self) -> bool:
        return bool(self._world["multiball"])

    @property
    def tilted(self) -> bool:
        return bool(self._world["tilted"])

    @property
    def tilt_meter(self) -> float:
        """In nudges. One that takes it above the board's `Tilt` tilts the table."""
        return max(0.0, round((float(self._world["calm_at"]) - self._clock) / METER_SECONDS, 9))

    # What has happened

    @property
    def fired_count(self) -> int:
        """How many events have fired since the run began or was restored."""
        return int(self._world["fired_count"])

    def fired(self, since: int = 0) -> list[Fired]:
        """The events after the first `since`, oldest first. Only the latest 1,024 are kept."""
        parts = self._wiring.parts
        return [
            Fired(time - self._origin, None if part == NONE else parts[part].name, _EVENTS[signal])
            for time, part, signal in self._latest("fired", since, self.fired_count)
        ]

    @property
    def message_count(self) -> int:
        """How many messages there have been since the run began or was restored."""
        return int(self._world["message_count"])

    def messages(self, since: int = 0) -> list[Message]:
        """The messages after the first `since`, oldest first. Only the latest 256 are kept."""
        messages = []
        for time, number, value, left in self._latest("messages", since, self.message_count):
            part = self._wiring.parts[number]
            names = ("points", "paid") if part.kind is AWARD else ("count", "left")
            blanks = dict(zip(names, (value, left), strict=True))
            fanfare = part.value_of(p.FANFARE) if part.kind is AWARD else "none"
            messages.append(Message(time - self._origin, part.name, _filled(part, blanks), fanfare))
        return messages

    @property
    def countdown(self) -> Message | None:
        """The message of the running timer that was started last, with the time of that start."""
        delays, numbers = self._memory["parts"]["delay"], self._wiring.numbers
        running = [
            (due - int(delays[numbers[name]]), numbers[name], due)
            for name, due in self._each(Role.TIMER, "due")
            if due and self._part(name).value_of(p.MESSAGE)
        ]
        if not running:
            return None
        started, number, due = max(running)
        timer = self._wiring.parts[number]
        text = _filled(timer, {"left": math.ceil(self._until(due))})
        return Message(started / TICKS_PER_SECOND - self._origin, timer.name, text)

    @property
    def _clock(self) -> float:
        return clock_of(self._world)

    def _until(self, tick: int) -> float:
        return max(0.0, round(tick / TICKS_PER_SECOND - self._clock, 9))

    def _part(self, name: str) -> Part:
        return self._wiring.parts[self._wiring.numbers[name]]

    def _each(self, role: Role, *fields: str) -> list[Any]:
        return states_of(self._memory, self._wiring, role, *fields)

    def _latest(self, ring: str, since: int, count: int) -> list[Any]:
        rows = self._memory[ring]
        first = max(since, count - len(rows), 0)
        return rows.take(np.arange(first, count) % len(rows)).tolist() if first < count else []


def clock_of(world: np.void) -> float:
    """Seconds since the start of the run, as the rules reckon them."""
    return float(world["epoch"] * world["step_length"] + world["now"])


def states_of(memory: Memory, wiring: Wiring, role: Role, *fields: str) -> list[Any]:
    """The name of each part of a kind, with some fields of its state, or whether it is `absent`."""
    if not (numbers := wiring.by_role[role]):
        return []
    states, absent = memory["part_states"], memory["absent"]
    columns = (
        (
            absent[memory["parts"]["profile"][numbers]]
            if field == "absent"
            else states[field][numbers]
        ).tolist()
        for field in fields
    )
    return list(zip((wiring.parts[number].name for number in numbers), *columns, strict=True))


def _filled(part: Part, blanks: dict[str, int]) -> str:
    def fill(found: re.Match[str]) -> str:
        return f"{blanks[found[1]]:,}" if found[1] in blanks else found[0]

    return _BLANK.sub(fill, part.value_of(p.MESSAGE))
