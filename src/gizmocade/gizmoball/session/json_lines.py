"""A run as the lines of JSON that `simulate` prints.

There may be millions of hits or balls among a few names, so each name is quoted once and the lines
are filled in by hand. Python writes a finite float just as JSON does.
"""

import heapq
import json
from functools import cache
from operator import itemgetter
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from gizmocade.gizmoball.physics.simulation import Simulation

_TIME = itemgetter(0)
_PINBALL = (
    *("turn", "balls_in_play", "multiplier", "multiball", "ball_save", "tilted", "tilt_meter"),
    *("lamps", "counts", "timers", "targets_down", "open_gates", "pulls", "spins", "locks"),
)
"""The properties of `Pinball` that a state has."""


class JsonLines:
    def __init__(self, simulation: "Simulation") -> None:
        self._simulation = simulation
        self._quoted = cache(json.dumps)
        self._ball_name = cache(lambda ball_id: json.dumps(simulation.name_of(ball_id)))
        self._flipper_names = list(map(json.dumps, simulation.flipper_names))
        self._told = 0, 0  # how many of the rules' events and messages have been printed

    def hits(self, hits: "NDArray[np.void]") -> str:
        """A line for each record of a `Simulation.hit_array`."""
        times = hits["time"].tolist()
        names = map(self._simulation.gizmo_names.__getitem__, hits["gizmo"].tolist())
        gizmos, balls = map(self._quoted, names), map(self._ball_name, hits["ball"].tolist())
        return "".join(
            [
                f'{{"time": {time!r}, "hit": {gizmo}, "ball": {ball}}}\n'
                for time, gizmo, ball in zip(times, gizmos, balls, strict=True)
            ]
        )

    def hits_and_rules(self, hits: "NDArray[np.void]") -> str:
        """With a line for each event and message since the last call, all in order of time."""
        pinball, (fired, said) = self._simulation.pinball, self._told
        self._told = pinball.fired_count, pinball.message_count
        lines: list[dict[str, Any]] = [
            {"time": time, "fired": event, "part": part}
            for time, part, event in pinball.fired(fired)
        ]
        lines += (
            {"time": time, "message": text, "part": part, "fanfare": fanfare}
            for time, part, text, fanfare in pinball.messages(said)
        )
        if missed := sum(self._told) - fired - said - len(lines):
            lines.insert(0, {"time": min(line["time"] for line in lines), "missed": missed})
        of_rules = sorted(((each["time"], json.dumps(each) + "\n") for each in lines), key=_TIME)
        of_hits = zip(hits["time"].tolist(), self.hits(hits).splitlines(True), strict=True)
        return "".join(line for _, line in heapq.merge(of_hits, of_rules, key=_TIME))

    def state(self, **further: object) -> str:
        """A line for the present moment, with any further fields at its end."""
        simulation = self._simulation
        time = simulation.time
        if abs(time - round(time, 9)) < 1e-13:  # 0.005, not 0.004999999999999999
            time = round(time, 9)
        line = f'{{"time": {time!r}, "score": {simulation.score}'
        line += f', "flippers": [{self._flippers()}], "balls": [{self._balls()}]'
        if simulation.lives is not None:
            line += f', "lives": {simulation.lives}, "over": {self._quoted(simulation.game_over)}'
        if simulation.has_rules:
            line += f', "pinball": {json.dumps(self._pinball())}'
        for name, value in further.items():
            line += f', "{name}": {json.dumps(value)}'
        return line + "}\n"

    def _pinball(self) -> dict[str, Any]:
        simulation, pinball = self._simulation, self._simulation.pinball
        names, countdown = simulation.ball_names, pinball.countdown
        return {name: getattr(pinball, name) for name in _PINBALL} | {
            "locked": [
                name for name, locked in zip(names, simulation.locked, strict=True) if locked
            ],
            "ramps": {
                name: ramp for name, ramp in zip(names, simulation.ramps, strict=True) if ramp
            },
            "countdown": countdown and countdown.text,
        }

    def _flippers(self) -> str:
        if not self._flipper_names:
            return ""
        flippers = zip(self._flipper_names, self._simulation.flipper_angles.tolist(), strict=True)
        return ", ".join([f'{{"name": {name}, "angle": {angle!r}}}' for name, angle in flippers])

    def _balls(self) -> str:
        simulation = self._simulation
        names = map(self._ball_name, simulation.ball_ids.tolist())
        holders = map(self._quoted, simulation.held_by)
        return ", ".join(
            [
                f'{{"name": {name}, "x": {x!r}, "y": {y!r}, "vx": {vx!r}, "vy": {vy!r}, '
                f'"held_by": {holder}}}'
                for name, x, y, vx, vy, holder in zip(
                    names, *simulation.balls.T.tolist(), holders, strict=True
                )
            ]
        )
