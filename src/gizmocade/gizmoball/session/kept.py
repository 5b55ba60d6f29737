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


class KeptGame(NamedTuple):
    """Its methods raise GizmocadeError if the record is damaged."""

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


def on_table(kept: list[Kept], ranking: str) -> list[Kept]:
    return [each for each in kept if each.record.summary.ranking == ranking]


def make_room(store: Store) -> list[Summary]:
    """Drop the oldest games beyond the limits, and return them. Test runs share one place."""
    room = {"test run": 1, "with points": MOST_KEPT, "without": MOST_KEPT}
    dropped = []
    for slot, (summary, _), _ in KEPT.all(store):
        sort = "test run" if summary.is_test_run else "with points" if summary.points else "without"
        room[sort] -= 1
        if room[sort] < 0:
            store.discard(slot)
            dropped.append(summary)
    return dropped
