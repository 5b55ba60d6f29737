"""Saying what each of a board's keys does."""

from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from gizmocade.desktop.gizmoball.render.looks import LOOKS
from gizmocade.desktop.input.labels import key_label
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.keys import key_name
from gizmocade.gizmoball.model.parts import Gizmo


class KeyUse(NamedTuple):
    """Keys that trigger the same gizmos."""

    codes: tuple[int, ...]
    meaning: str


def cap_label(code: int) -> str:
    name = key_name(code).replace("Escape", "Esc")
    return name if name == "Ctrl" else key_label(name)  # a board's Ctrl is Control on macOS too


def legend_of(board: Board) -> list[KeyUse]:
    """Flippers first, and from left to right as the player's hands are."""
    triggered: dict[int, set[Gizmo]] = defaultdict(set)
    for wire in board.key_connections:
        triggered[wire.code].add(board.gizmos[wire.consumer])
    keys: dict[frozenset[Gizmo], list[int]] = defaultdict(list)
    for code, gizmos in triggered.items():
        keys[frozenset(gizmos)].append(code)
    flippers = [_middle(gizmo) for group in keys for gizmo in group if LOOKS[gizmo.kind].moves]
    between = (min(flippers) + max(flippers)) / 2 if flippers else 0
    groups = sorted(keys, key=_order)
    return [KeyUse(tuple(keys[group]), _meaning(group, between)) for group in groups]


def _order(gizmos: frozenset[Gizmo]) -> tuple[bool, float]:
    return not any(LOOKS[gizmo.kind].moves for gizmo in gizmos), fmean(map(_middle, gizmos))


def _meaning(gizmos: frozenset[Gizmo], between: float) -> str:
    # By where a flipper is and not by its kind: a turned left one often serves on the right.
    places = [_middle(gizmo) for gizmo in gizmos if LOOKS[gizmo.kind].moves]
    words = sorted({LOOKS[g.kind].action for g in gizmos if not LOOKS[g.kind].moves})
    if places:
        side = "left " if max(places) < between else "right " if min(places) > between else ""
        words.insert(0, f"{side}flipper{'s' if len(places) > 1 else ''}")
    return ", ".join(words).capitalize()


def _middle(gizmo: Gizmo) -> float:
    return gizmo.x + gizmo.width / 2
