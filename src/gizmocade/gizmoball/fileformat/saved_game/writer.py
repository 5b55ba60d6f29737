"""Writing the `Saved` lines of a game."""

from collections.abc import Iterator
from datetime import UTC

from gizmocade.gizmoball.fileformat.saved_game.rules import rule_statements
from gizmocade.gizmoball.fileformat.saved_game.syntax import (
    AT_REST,
    FLAGS,
    NUMBERS,
    RAISED,
)
from gizmocade.gizmoball.fileformat.syntax import SAVED
from gizmocade.gizmoball.model.board import Board, SavedGame
from gizmocade.gizmoball.model.moment import (
    Fields,
)
from gizmocade.gizmoball.model.parts import Ball


def saved_lines(board: Board, renamed: dict[str, str]) -> Iterator[str]:
    """The lines of a board's saved game, if it has one. `renamed` has the names to write."""

    def written(value: object) -> str:
        return renamed.get(value.text, value.text) if isinstance(value, _Name) else str(value)

    for words in _statements(board, board.saved_game) if board.saved_game else ():
        yield f"{SAVED} {' '.join(map(written, words))}\n"


class _Name:
    """A word that names a thing, as opposed to one that merely reads the same."""

    def __init__(self, text: str) -> None:
        self.text = text


def _statements(board: Board, game: SavedGame) -> Iterator[tuple[object, ...]]:
    table, moment = game.table, game.moment
    yield from ((name, n) for name, field in NUMBERS.items() if (n := getattr(moment, field)))
    yield from ((name,) for name, field in FLAGS.items() if getattr(moment, field))
    yield from [("nudge-wait", game.nudge_wait)] * bool(game.nudge_wait)
    if table.settings.lives != board.settings.lives:
        yield "table-lives", table.settings.lives
    if moment.lives == 0:
        yield ("over",)
    yield from (("key", code) for code in sorted(moment.held_keys))
    for ball in table.balls.values():
        yield from _serve_statements(ball, ball.name in board)
    yield from (("unserved", _Name(name)) for name in moment.unserved)
    for name in (*table.gizmos, *(name for name in table.parts if name in moment.flippers)):
        if is_raised := board[name] != table[name]:
            yield "raised", _Name(name)
        if (swing := moment.flippers.get(name, AT_REST)) != (RAISED if is_raised else AT_REST):
            yield "swing", _Name(name), swing.angle, "up" if swing.raised else "down"
    yield from (("triggers", _Name(name), count) for name, count in moment.triggers.items())
    yield from map(tuple, rule_statements(moment.rules, _Name))

    held = moment.holders
    for ball in (ball for ball in moment.balls if ball.name in board):
        if board[ball.name] != ball:
            yield "ball", _Name(ball.name), *ball[1:5]
        under, leaving = board.absorber_under(ball), moment.shots.get(ball.name)
        if ball.name not in held and (board.holder(ball) or leaving != (under and under.name)):
            yield "loose", _Name(ball.name), *([_Name(leaving)] if leaving else [])
    order = [ball.name for ball in moment.balls]
    if order != [*board.balls][: len(order)]:
        yield "order", *map(_Name, order)
    if detail := moment.detail:
        yield "engine", detail.fingerprint, *_notes(detail.run)
        yield from (("part", _Name(name), *_notes(each)) for name, each in detail.parts.items())
        yield from (("slot", *_notes(each)) for each in detail.free_slots)
    # Last, so that a file that was cut short is known by its lack.
    yield "on", game.date.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _serve_statements(ball: Ball, is_shown: bool) -> Iterator[tuple[object, ...]]:
    """A ball that is on the board has its colour and its mass there."""
    color = [ball.color] if ball.color and not is_shown else []
    yield "serve", _Name(ball.name), *map(float, ball[1:5]), *color
    for name, value in ball.own_parameters.items():
        if name == "layer" or not is_shown:
            yield f"serve-{name}", _Name(ball.name), value


def _notes(fields: Fields) -> list[str]:
    return [f"{name}={value}" for name, value in fields.items()]
