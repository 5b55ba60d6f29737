"""High scores, which belong to how a board plays and not to its file, names or colours."""

import hashlib
import json
import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from gizmocade.core.storage.store import Score, Store
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.kinds import Shelf
from gizmocade.gizmoball.model.parameters import BALL_PARAMETERS, POINTS, Parameter
from gizmocade.gizmoball.model.parts import BALL_RADIUS, OUTER_WALLS, Ball, Gizmo
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.rule_kinds import GROUP
from gizmocade.gizmoball.session.players import tidy_name

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.session import Session


def enter_scores(
    store: Store, session: "Session", replay_slot: str | None = None, identity: str = ""
) -> list[int]:
    """Returns each player's place among the high scores, from 1, or 0 if it is not ranked.

    Two running copies can continue one game, and only the first to finish it is ranked.
    """
    players = session.players
    places = [0] * len(players)
    if not session.ranked:
        return places
    ranking = ranking_of(session.board)
    earlier = store.top_scores(ranking, sys.maxsize) if identity else ()
    if any(score.detail.get("game") == identity for score in earlier):
        return places
    detail = {"seconds": round(session.simulation.time, 2), "replay": replay_slot, "game": identity}
    # The best first, so that no later one pushes an earlier one down.
    for seat, (name, points, _) in sorted(enumerate(players), key=lambda each: -each[1].score):
        if points > 0:
            places[seat] = store.add_score(ranking, points, detail | {"name": name})
    return places


def name_score(store: Store, ranking: str, identity: str, name: str) -> None:
    """Put a name to the score of a game that was played alone."""
    for score in store.top_scores(ranking, sys.maxsize):
        if score.detail.get("game") == identity:
            store.amend_score(ranking, score, score.detail | {"name": tidy_name(name)})


def name_on(score: Score) -> str:
    """The name that a score was signed with, or "" if it has none."""
    return tidy_name(name) if isinstance(name := score.detail.get("name"), str) else ""


def has_score(board: Board) -> bool:
    """Whether it has lives, or anything that gives points."""
    return (
        bool(board.settings.lives)
        or any(gizmo.points for gizmo in board.gizmos.values())
        or any(POINTS in p.kind.parameters and p.value_of(POINTS) for p in board.parts.values())
    )


def high_scores(store: Store, ranking: str, count: int) -> list[Score]:
    """The best first. A store may hold games that scored nothing, which are left out."""
    return [score for score in store.top_scores(ranking, count) if score.points > 0]


def ranking_of(board: Board) -> str:
    """The store's name for a board's scores. Any change to this would orphan people's scores."""
    board = board.table
    places = {name: [gizmo.x, gizmo.y] for name, gizmo in board.gizmos.items()}
    places[OUTER_WALLS] = []
    parts = _parts_in_play(board)
    places |= {part.name: [number] for number, part in enumerate(parts)}
    rules = board.settings
    physics = _reals(rules.gravity, rules.mu, rules.mu2, rules.wall_bounce)
    content: list[Any] = [
        [rules.width, rules.height, rules.lives, *physics],
        sorted(map(_essence, board.gizmos.values()), key=lambda essence: essence[0]),
        sorted(_reals(ball.x, ball.y, ball.vx, ball.vy) for ball in board.balls.values()),
        sorted([places[wire.producer], places[wire.consumer]] for wire in board.connections),
        sorted((key.code, key.down, places[key.consumer]) for key in board.key_connections),
    ]
    balls = [_own_values(ball, BALL_PARAMETERS) for ball in board.balls.values()]
    if parts or any(balls) or rules.tilt or rules.ball_radius != BALL_RADIUS:
        # The first ball's place is where further ones are fed, so their order counts.
        content += [
            [*_reals(rules.ball_radius), rules.tilt],
            [
                [_reals(*ball[1:5]), own]
                for ball, own in zip(board.balls.values(), balls, strict=True)
            ],
            list(map(_part_essence, parts)),
            _wiring(board, places),
        ]
    return f"gizmoball/1/{hashlib.sha256(json.dumps(content).encode()).hexdigest()[:32]}"


def _essence(gizmo: Gizmo) -> tuple[Any, ...]:
    bounce = _reals(gizmo.effective_bounce or 0)
    own: list[list[Any]] = _own_values(gizmo, gizmo.kind.parameters) if gizmo[9:] else []
    further = [pair for pair in own if pair[0] not in Gizmo._fields]
    return gizmo.box, gizmo.kind.keyword, gizmo.turns, bounce, gizmo.points, *further


def _parts_in_play(board: Board) -> list[Part]:
    """In an order that their names do not affect, nor their lines unless they are rules."""
    parts = [part for part in board.parts.values() if not part.kind.is_decoration]
    rules = [part for part in parts if part.kind.shelf is Shelf.RULES]
    others = [part for part in parts if part.kind.shelf is not Shelf.RULES]
    return sorted(others, key=lambda part: json.dumps(_part_essence(part))) + rules


def _part_essence(part: Part) -> list[Any]:
    geometry = () if part.kind.shelf is Shelf.RULES else part.geometry
    return [part.kind.keyword, _reals(*geometry), _own_values(part, part.kind.parameters)]


def _own_values(thing: Gizmo | Part | Ball, usual: Mapping[Parameter, Any]) -> list[list[Any]]:
    """Only those that are unusual, so that a new parameter changes no board's key."""
    own = thing.own_parameters
    return sorted(
        [each.name, value if isinstance(value, str) else float(value) + 0.0]
        for each, plain in usual.items()
        if not each.cosmetic and (value := own.get(each.name, plain)) != plain
    )


def _wiring(board: Board, places: dict[str, list[int]]) -> list[Any]:
    """What each event and key does, in the order that it does it, and each group's members."""
    effects: dict[str, list[Any]] = {}
    for wire in board.connections:
        cause = json.dumps([places[wire.producer], wire.event])
        effects.setdefault(cause, []).append([places[wire.consumer], wire.action])
    for key in board.key_connections:
        cause = json.dumps([int(key.code), bool(key.down)])
        effects.setdefault(cause, []).append([places[key.consumer], key.action])
    groups = [name for name, part in board.parts.items() if part.kind is GROUP]
    members = [[places[member.name] for member in board.members(name)] for name in groups]
    return [sorted(effects.items()), members]


def _reals(*numbers: float) -> list[float]:
    """So that 1 is 1.0, and -0.0 is 0.0."""
    return [number + 0.0 for number in numbers]
