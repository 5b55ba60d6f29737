"""High scores, which belong to how a board plays and not to its file, names or colours."""

import hashlib
import json
from typing import TYPE_CHECKING, Any

from gizmocade.core.storage.store import Score, Store
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Gizmo

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.session import Session


def enter_score(store: Store, session: "Session", replay_slot: str | None = None) -> int:
    """Returns the game's place among the high scores, from 1, or 0 if it is not ranked."""
    if not session.ranked:
        return 0
    detail = {"seconds": round(session.simulation.time, 2), "replay": replay_slot}
    return store.add_score(ranking_of(session.board), session.simulation.score, detail)


def high_scores(store: Store, ranking: str, count: int) -> list[Score]:
    """The best first. A store may hold games that scored nothing, which are left out."""
    return [score for score in store.top_scores(ranking, count) if score.points > 0]


def ranking_of(board: Board) -> str:
    """The store's name for a board's scores. Any change to this would orphan people's scores."""
    board = board.table
    places = {name: [gizmo.x, gizmo.y] for name, gizmo in board.gizmos.items()}
    places[OUTER_WALLS] = []
    rules = board.settings
    physics = _reals(rules.gravity, rules.mu, rules.mu2, rules.wall_bounce)
    content = [
        [rules.width, rules.height, rules.lives, *physics],
        sorted(map(_essence, board.gizmos.values()), key=lambda essence: essence[0]),
        sorted(_reals(ball.x, ball.y, ball.vx, ball.vy) for ball in board.balls.values()),
        sorted([places[wire.producer], places[wire.consumer]] for wire in board.connections),
        sorted((key.code, key.down, places[key.consumer]) for key in board.key_connections),
    ]
    return f"gizmoball/1/{hashlib.sha256(json.dumps(content).encode()).hexdigest()[:32]}"


def _essence(gizmo: Gizmo) -> tuple[Any, ...]:
    bounce = _reals(gizmo.effective_bounce or 0)
    return gizmo.box, gizmo.kind.keyword, gizmo.turns, bounce, gizmo.points, *gizmo[9:]


def _reals(*numbers: float) -> list[float]:
    """So that 1 is 1.0, and -0.0 is 0.0."""
    return [number + 0.0 for number in numbers]
