"""The real program, which also writes down what its game is doing for a test to wait on."""

import json
import os
from pathlib import Path

from gizmocade.cli.main import main
from gizmocade.core.files import write_file
from gizmocade.gizmoball.physics.simulation import Simulation
from gizmocade.gizmoball.session.game import Game

state = {"presses": [], "hits": {}, "flippers": {}}
tick, press = Game.tick, Simulation.press


def watched_tick(game, speed, effort):
    events = tick(game, speed, effort=effort)
    for hit in game.simulation.hits:
        state["hits"][hit.gizmo] = state["hits"].get(hit.gizmo, 0) + 1
    state.update(flippers=game.simulation.flippers, time=game.simulation.time)
    write_file(Path(os.environ["WATCHED"]), json.dumps(state))
    return events


def watched_press(simulation, key):
    state["presses"].append(key)
    press(simulation, key)


if __name__ == "__main__":
    Game.tick, Simulation.press = watched_tick, watched_press
    main()
