"""Stepping many games at once, each by the engine's own `loop.advance`.

A game's step is paused when its world must grow, or has taken long enough to look for Ctrl+C.
"""

from typing import Any

from gizmocade.core.scrambling import LARGEST_WORD
from gizmocade.envs.batch.compiling import draw, entry, shared
from gizmocade.envs.batch.records import Array
from gizmocade.envs.gizmoball.kernels.observing import observe
from gizmocade.envs.gizmoball.kernels.records import NO_KEY
from gizmocade.gizmoball.physics.kernels import loop
from gizmocade.gizmoball.physics.kernels.state import World, world_at

DONE = 0
"""The `stage` of a game that is between steps."""
_EFFORT = 2**20  # events
_entry = entry(__package__)


@_entry
def look(
    setups: Array, chords: Array, shown: Array, games: Array, worlds: Array, seen: Array
) -> None:
    for index in range(len(games)):
        game = games[index]
        observe(setups[0], game, worlds[index], chords[game["held"]], shown, seen[index])


@_entry
def step(
    first: int,
    end: int,
    setups: Array,
    chords: Array,
    shown: Array,
    games: Array,
    worlds: Array,
    wires: Array,
    stops: Array,
    log: Array,
    actions: Array,
    seen: Array,
    rewards: Array,
    terminated: Array,
    truncated: Array,
) -> None:
    """Begin each game's step, or go on with it. A negative action only observes.

    `chords` has the keys of each action. For key K's release and press, `wires[2 * K]` and the
    next two bound the stretches of `wires` that say who listens. `stops` has the engine's step at
    each tick, or is empty if those are whole numbers.
    """
    setup = setups[0]
    for index in range(first, end):
        game, address = games[index], worlds[index]
        if actions[index] >= 0:
            played = log[index, game["steps"]]
            if game["stage"] == DONE:
                played["action"], played["delay"] = actions[index], _delay(setup, game)
            if not _play(setup, game, address, chords, wires, stops, played):
                continue
            world = world_at(address)
            rewards[index], game["score"] = world.score - game["score"], world.score
            game["over"] = world.game_over or game["steps"] == log.shape[1]
            terminated[index] = world.game_over
            truncated[index] = game["over"] and not world.game_over
        observe(setup, game, address, chords[game["held"]], shown, seen[index])


@shared
def _delay(setup: Any, game: Any) -> int:
    ticks = 0
    while setup["sticky"] and ticks < setup["ticks"]:
        if draw(game) >= setup["sticky"] * LARGEST_WORD:
            break
        ticks += 1
    return ticks


@shared
def _play(
    setup: Any, game: Any, address: int, chords: Array, wires: Array, stops: Array, played: Any
) -> bool:
    """Wait for the delay, let go of keys, press keys, and run on. False if it was paused.

    `stage` counts how many of those have been begun.
    """
    world, old, new = world_at(address), chords[game["held"]], chords[played["action"]]
    start, size = game["steps"] * setup["ticks"], len(old)
    changes = played["action"] != game["held"] and played["delay"] < setup["ticks"]
    last, resuming = 2 * size + 2, game["stage"] != DONE
    for stage in range(max(game["stage"], 1 if changes else last), last + 1):
        if stage in (1, last):
            tick = start + (played["delay"] if stage == 1 else setup["ticks"])
            until = stops[tick] if len(stops) else setup["origin"] + tick * setup["steps_per_tick"]
            due = tick > start
        else:
            until = 0.0
            due = resuming or _change_key(world, old, new, stage - 2, wires)
        game["stage"], resuming = stage, False
        if due and not _run(address, until):
            return False
    if changes:
        _note_keys(game, old, new, start + played["delay"])
        game["held"] = played["action"]
    game["stage"], game["steps"] = DONE, game["steps"] + 1
    return True


@shared
def _change_key(world: World, old: Array, new: Array, number: int, wires: Array) -> bool:
    """Hand the engine one of the old keys' releases or, after those, one of the new's presses."""
    down, place = divmod(number, len(old))
    key, other = (new[place], old[place]) if down else (old[place], new[place])
    if key in (NO_KEY, other):
        return False
    first, end = wires[2 * key + down], wires[2 * key + down + 1]
    if world.has_rules and first < end:
        world.chain[0], world.chain_length = wires[first], 1
        world.key_repeats, world.busy = False, True
    else:
        for at in range(first, end):
            world.triggered[at - first] = wires[at]
        world.triggered_count = end - first
    return bool(first < end)


@shared
def _note_keys(game: Any, old: Array, new: Array, tick: int) -> None:
    for place in range(len(new)):
        if new[place] != old[place]:
            game["held_since"][place] = tick


@shared
def _run(address: int, until: float) -> bool:
    reached, _, _, _, needs_room, busy = loop.advance(
        address, until, _EFFORT, world_at(address).hit_count
    )
    return reached == until and not (needs_room or busy)
