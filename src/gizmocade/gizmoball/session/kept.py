"""Unfinished games, kept in the store so that they can be continued."""

from typing import TYPE_CHECKING, NamedTuple

from gizmocade.core.records import Fields, RecordFormat
from gizmocade.core.storage import SavedGame, SavedGames, Store
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.session import replay_file
from gizmocade.gizmoball.session.summary import Summary

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.replay import Replay

MOST_KEPT = 8  # with points, and as many without, so that machines cannot push those out
NO_SLOT = ""  # of a game from a file, which is not in the store until it is played


class KeptGame(NamedTuple):
    """An unfinished game as it is stored. Its methods raise GizmocadeError if it is damaged."""

    summary: Summary
    record: object
    """Of its replay, which holds the board."""

    @classmethod
    def read(cls, fields: Fields) -> "KeptGame":
        return cls(Summary.read(fields), fields.get("replay"))

    def table(self) -> Board:
        return replay_file.board_from(replay_file.FORMAT.open(self.record)).table

    def replay(self) -> "Replay":
        return replay_file.replay_from(replay_file.FORMAT.open(self.record))


Kept = SavedGame[KeptGame]
KEPT = SavedGames("gizmoball/game/", RecordFormat("a kept Gizmoball game"), KeptGame.read)


def kept_fields(summary: Summary, replay: "Replay") -> Fields:
    record = replay_file.FORMAT.stamp(replay_file.replay_fields(replay))
    return summary._asdict() | {"replay": record}


def to_play_on(replay: "Replay", summary: Summary) -> Kept:
    """An unfinished game from a file, which goes on as practice."""
    return SavedGame(NO_SLOT, KeptGame.read(kept_fields(summary, replay)), replay.date)


def on_table(kept: list[Kept], ranking: str) -> list[Kept]:
    return [each for each in kept if each.record.summary.ranking == ranking]


def to_continue(on_its_table: list[Kept], *, for_test_run: bool) -> Kept | None:
    """The latest. A test run starts afresh unless points are at stake."""
    offered = (each for each in on_its_table if each.record.summary.points or not for_test_run)
    return next(offered, None)


def make_room(store: Store) -> list[Summary]:
    """Drop the oldest games beyond the limits, and return them so that the player can be told."""
    dropped = KEPT.make_room(store, _sort_of, {"with points": MOST_KEPT, "without": MOST_KEPT})
    return [game.record.summary for game in dropped]


def drop_old_test_runs(store: Store) -> None:
    """Keep only the latest test run."""
    KEPT.make_room(store, _sort_of, {"test run": 1})


def _sort_of(game: KeptGame) -> str:
    summary = game.summary
    return "test run" if summary.is_test_run else "with points" if summary.points else "without"
