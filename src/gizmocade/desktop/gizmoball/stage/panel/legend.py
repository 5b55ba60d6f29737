"""Saying what each of a board's keys does, and which of a gamepad's buttons stands for it."""

from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from gizmocade.core.controls import PadButton
from gizmocade.desktop.gizmoball.render.looks import LOOKS
from gizmocade.desktop.input.labels import key_label
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.keys import key_name
from gizmocade.gizmoball.model.parts import Gizmo
from gizmocade.gizmoball.model.pinball.free_kinds import FLIPPER, PLUNGER
from gizmocade.gizmoball.model.wires import KeyConnection

FLIP, PULL, LAUNCH = "flipper", "hold to launch", "launch"
# The other actions of parts are verbs, which the part's name follows.
PHRASES = {
    "flash": "light",
    "fire": LAUNCH,
    "left": "shift lamps",
    "right": "shift lamps",
    "on": "light {name}",
    "off": "put out {name}",
    "add": "add to {name}",
    "subtract": "take from {name}",
}
SHOULDERS = {"left": (PadButton.LEFT_SHOULDER,), "right": (PadButton.RIGHT_SHOULDER,)}
BOTH_SHOULDERS = PadButton.LEFT_SHOULDER, PadButton.RIGHT_SHOULDER
FACE_BUTTONS = PadButton.A, PadButton.X, PadButton.Y


class KeyUse(NamedTuple):
    """Keys that do the same things."""

    codes: tuple[int, ...]
    meaning: str
    buttons: tuple[PadButton, ...] = ()


class Effect(NamedTuple):
    """What a key does to one gizmo or part, which is `across` the board."""

    name: str
    words: str
    across: float


def cap_label(code: int) -> str:
    name = key_name(code).replace("Escape", "Esc")
    return name if name == "Ctrl" else key_label(name)  # a board's Ctrl is Control on macOS too


def legend_of(board: Board) -> list[KeyUse]:
    """Flippers first, from left to right as the player's hands are, and then launchers."""
    effects: dict[int, set[Effect]] = defaultdict(set)
    for wire in board.key_connections:
        effects[wire.code].add(_effect_of(board, wire))
    keys: dict[frozenset[Effect], list[int]] = defaultdict(list)
    for code, group in effects.items():
        keys[frozenset(group)].append(code)
    middles = [fmean(places) for group in keys if (places := _flippers(group))]
    between = (min(middles) + max(middles)) / 2 if middles else 0
    legend, spare = [], list(FACE_BUTTONS)
    for alike in sorted(keys, key=_order):
        words = sorted({effect.words for effect in alike} - {FLIP})
        if places := _flippers(alike):
            # By where a flipper is, not by its kind: a turned left one often serves on the right.
            side = "left" if max(places) < between else "right" if min(places) > between else ""
            words.insert(0, f"{side} flipper{'s' if len(places) > 1 else ''}".strip())
            buttons: tuple[PadButton, ...] = SHOULDERS.get(side, BOTH_SHOULDERS)
        else:
            buttons, spare = tuple(spare[:1]), spare[1:]
        meaning = ", ".join(words)
        legend.append(KeyUse(tuple(keys[alike]), meaning[0].upper() + meaning[1:], buttons))
    return legend


def _effect_of(board: Board, wire: KeyConnection) -> Effect:
    thing, action = board.wired(wire.consumer), board.action_of(wire)
    if isinstance(thing, Gizmo):
        look = LOOKS[thing.kind]
        return Effect(thing.name, FLIP if look.moves else look.action, thing.x + thing.width / 2)
    if thing.kind is FLIPPER:
        words = FLIP
    elif thing.kind is PLUNGER and not wire.action:
        words = PULL
    else:
        words = PHRASES.get(action, f"{action} {{name}}").format(name=thing.name)
    return Effect(thing.name, words, thing.x)


def _flippers(effects: frozenset[Effect]) -> list[float]:
    return [effect.across for effect in effects if effect.words == FLIP]


def _order(effects: frozenset[Effect]) -> tuple[bool, bool, float]:
    flippers = _flippers(effects)
    launches = any(effect.words in (PULL, LAUNCH) for effect in effects)
    return not flippers, not (flippers or launches), fmean(flippers or [e.across for e in effects])
