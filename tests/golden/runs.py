"""Seeded games, played through the documented Python API and reduced to a few figures each.

`python -m tests.golden.runs` pins them again. Do that only for a change that is meant to alter
games, and say in the commit which ones moved and why.
"""

import hashlib
import json
import os
import random
import warnings
from functools import partial
from pathlib import Path

from gizmocade import arrows, gizmoball
from gizmocade.lightbike.atlas import load_map
from gizmocade.lightbike.bike import Action, Pace
from gizmocade.lightbike.rules import Input, Round

FOLDER = Path(__file__).parent
PACES = Pace(), Pace(speed=11, boost=300, brake=25, duration=15, recharge=60)
MAPS = "classic", "pocket", "halo", "pinwheel", "generated-40x20-7"
PUZZLES = "5x5", "3x3", "9x5-corner", "7x7-random", "30x30-corner-random"


def digest(states):
    return hashlib.sha256(repr(states).encode()).hexdigest()[:16]


def gizmoball_run(source, seconds):
    """The board's keys go up and down at random, and now and then the table is nudged."""
    with warnings.catch_warnings(action="ignore"):
        board = gizmoball.load(source, skip_errors=True)
    run, dice = gizmoball.Simulation(board), random.Random(1)
    keys = sorted({key.code for key in board.key_connections})
    states, hits = [], 0
    for tick in range(0, seconds * 60, 6):
        for key in keys:
            if dice.random() < 0.3:
                (run.release if key in run.held_keys else run.press)(key)
        if tick % 240 == 120:
            run.nudge()
        run.step(6)
        hits += len(run.hit_array)
        if tick % 60 == 54:
            balls = sorted(zip(run.ball_names, run.balls.tolist(), run.held_by, strict=True))
            states.append((balls, run.flippers, run.lives))
    return {"score": run.score, "hits": hits, "states": digest(states)}


def lightbike_round(map_name, pace, players):
    """Riders who boost, brake and turn at random, and swerve from what is ahead."""
    game, dice, states = Round(load_map(map_name), pace, players), random.Random(1), []
    while not game.over:
        inputs = []
        for player, bike in enumerate(game.bikes):
            if not game.is_free(bike.next_cell):
                inputs.append(Input(player, dice.choice([Action.LEFT, Action.RIGHT])))
            elif dice.random() < 0.02:
                inputs.append(Input(player, dice.choice(list(Action)[:4])))
        game.tick(inputs)
        states.append([(bike.cell, bike.heading.word, bike.alive) for bike in game.bikes])
    return {"winner": game.winner, "ticks": game.ticks, "states": digest(states)}


def arrows_game(game_id):
    """Every other move is the hint, and the rest are safe moves at random."""
    puzzle, dice, states = arrows.parse_id(game_id), random.Random(1), []
    board = arrows.first_board(puzzle)
    while not board.over and board.round < 60:
        hint = board.round % 2 and arrows.best_move(board)
        move = hint or dice.choice(sorted(board.safe_moves or board.moves))
        board = arrows.play(puzzle, board, move)
        states.append((board.player, board.arrows, board.stars))
    return {"round": board.round, "score": board.score, "states": digest(states)}


def own_games():
    games = {f"gizmoball {n}": partial(gizmoball_run, n, 30) for n in gizmoball.bundled_names()}
    for path in sorted(FOLDER.glob("boards/*.txt")):
        games[f"gizmoball {path.name}"] = partial(gizmoball_run, path, 30)
    for name in MAPS:
        for pace in PACES:
            for players in (2, 3, 4):
                label = f"lightbike {name} speed {pace.speed} for {players}"
                games[label] = partial(lightbike_round, name, pace, players)
    for game_id in (f"{rules}:{seed}" for rules in PUZZLES for seed in "ab"):
        games[f"arrows {game_id}"] = partial(arrows_game, game_id)
    return games


def published_run(folder, name):
    return gizmoball_run(folder / "boards" / name, 20)


def pinned(name):
    return json.loads((FOLDER / "pinned" / f"{name}.json").read_text("utf-8"))


def pin(name, results):
    lines = ",\n".join(f" {json.dumps(key)}: {json.dumps(each)}" for key, each in results.items())
    (FOLDER / "pinned" / f"{name}.json").write_text(f"{{\n{lines}\n}}\n", "utf-8")


if __name__ == "__main__":
    pin("own", {name: play() for name, play in own_games().items()})
    if published := os.environ.get("GIZMOCADE_PUBLISHED"):
        pin("published", {n: published_run(Path(published), n) for n in pinned("published")})
