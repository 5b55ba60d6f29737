"""The referee's checks on pinball parts."""

import numpy as np

from tests.gizmoball.physics.parts.distances import SOLID, to_ramp_middle, to_solid

TABLE = -1


class PartReferee:
    """Each check gives a gap for every ball, which is negative where it is at fault."""

    def __init__(self, simulation, wires):
        self.radius, self.gravity = simulation.settings.ball_radius, simulation.settings.gravity
        self.columns = {name: column for column, name in enumerate(simulation.flipper_names)}
        opened = {wire.consumer for wire in wires if wire.action == "open"}
        self.solids, self.ramps, self.gates, self.targets = (
            [part for part in simulation.parts if part.kind.keyword in kinds]
            for kinds in (SOLID, ["Ramp"], ["Gate"], ["DropTarget"])
        )
        self.gates = [gate for gate in self.gates if gate.name not in opened]
        self.layer_of = {None: TABLE} | {ramp.name: at for at, ramp in enumerate(self.ramps)}

    def watch(self, simulation, count):
        """Each ball's layer and id, and the targets that are down. Only what matters is asked."""
        return (
            [self.layer_of[name] for name in simulation.ramps] if self.ramps else [TABLE] * count,
            simulation.ball_ids.tolist() if self.gates else [0] * count,
            simulation.pinball.targets_down if self.targets else (),
        )

    def solid_gaps(self, places, layers, moment, angles, down):
        gaps = np.full(len(places), np.inf)
        for part in self.solids:
            meets = (layers != TABLE) == (part.layer == "ramp")
            if part in self.targets:
                meets &= np.array([part.name not in names for names in down])[moment]
            near = np.flatnonzero(meets)
            swung = (
                angles[moment[near], self.columns[part.name]] if part.name in self.columns else 0
            )
            gaps[near] = np.minimum(gaps[near], to_solid(part, places[near], swung) - self.radius)
        return gaps

    def rail_gaps(self, places, layers):
        gaps = np.full(len(places), np.inf)
        for layer, ramp in enumerate(self.ramps):
            on_it = layers == layer
            gaps[on_it] = ramp.geometry[0] / 2 - self.radius - to_ramp_middle(ramp, places[on_it])
        return gaps

    def gate_gaps(self, places, speeds, layers, ids, times):
        """A ball that was clear in front of a gate, and far from its ends, must still be clear."""
        gaps, order = np.full(len(places), np.inf), np.argsort(ids, kind="stable")
        then, now = order[:-1], order[1:]
        span = times[now] - times[then]
        travel = 2 * (np.maximum(speeds[then], speeds[now]) + abs(self.gravity) * span) * span
        steady = (ids[then] == ids[now]) & (layers[then] == layers[now]) & (span < 0.02)
        steady &= abs(places[now] - places[then]) <= travel
        for gate in self.gates:
            start, end = complex(*gate.geometry[:2]), complex(*gate.geometry[2:])
            length = abs(end - start)
            seen = (places - start) / (end - start) * length
            gap, along = -seen.imag - 0.05 - self.radius, seen.real[then]
            held = steady & (gap[then] > -1e-7) & (travel < along) & (along < length - travel)
            held = now[held & ((layers[now] != TABLE) == (gate.layer == "ramp"))]
            gaps[held] = np.minimum(gaps[held], gap[held])
        return gaps
