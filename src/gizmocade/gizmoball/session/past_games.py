"""The replays that the store holds: those of the last games, and of the high scores."""

import os
from typing import TYPE_CHECKING, NamedTuple

from gizmocade.core import records
from gizmocade.core.files import MEGABYTE
from gizmocade.core.records import Fields, RecordError, RecordFormat
from gizmocade.core.storage import SavedGame, SavedGames, Store
from gizmocade.gizmoball.session import replay_file
from gizmocade.gizmoball.session.scores import enter_scores, high_scores
from gizmocade.gizmoball.session.summary import Summary

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.replay import Replay
    from gizmocade.gizmoball.session.session import Session

LAST_GAMES = 10
BEST_GAMES = 10  # of each table
MOST_GAMES = 500
MOST_BYTES = 200 * MEGABYTE

_REPLAY_PREFIX = "gizmoball/replay/"


class PastGame(NamedTuple):
    """A game that has ended. Its replay is stored apart, so that a list is quick to read."""

    summary: Summary
    replay_slot: str
    size: int

    @classmethod
    def read(cls, fields: Fields) -> "PastGame":
        slot = records.text(fields.get("replay_slot"), '"replay_slot"')
        size = records.whole_number(fields.get("size"), records.FROM_0, '"size"')
        return cls(Summary.read(fields), slot, size)


Past = SavedGame[PastGame]
PAST = SavedGames("gizmoball/past/", RecordFormat("a past Gizmoball game"), PastGame.read)


def add_game(store: Store, summary: Summary, replay: "Replay", end: "Session") -> list[int]:
    """Store a game that has ended or was given up. Returns places as `enter_scores` does."""
    slot = _REPLAY_PREFIX + os.urandom(8).hex()
    texts = *replay.board_lines, *replay.input_lines, *(each.packed for each in replay.keyframes)
    fields = summary._asdict() | {"replay_slot": slot, "size": sum(map(len, texts))}
    PAST.keep(store, fields, None)  # first, so that no kill leaves a replay that nothing lists
    places = enter_scores(store, end, slot, summary.identity)
    store.save(slot, replay_file.FORMAT.stamp(replay_file.replay_fields(replay)))
    _make_room(store)
    return places


def last_games(store: Store) -> list[Past]:
    return _latest(PAST.all(store))


def replay_in(store: Store, slot: object) -> "Replay":
    """Raises GizmocadeError, in words for the player, if there is none to watch."""
    if not isinstance(slot, str):
        raise RecordError("that score is from before games were recorded, so it has no replay")
    for save in store.saves(slot):
        return replay_file.replay_from(replay_file.FORMAT.open(save.value))
    raise RecordError("that replay has made room for newer ones")


def _latest(games: list[Past]) -> list[Past]:
    """The last few games, with no more than one test run among them."""
    test_runs = [game.slot for game in games if game.record.summary.is_test_run]
    return [game for game in games if game.slot not in test_runs[1:]][:LAST_GAMES]


def _make_room(store: Store) -> None:
    """The last games stay, then each table's best, then each table's second best, and so on."""
    games = PAST.all(store)
    places = {
        str(score.detail.get("replay")): place
        for ranking in {game.record.summary.ranking for game in games}
        # The best last, as it is the one that counts for a game of several players.
        for place, score in reversed([*enumerate(high_scores(store, ranking, BEST_GAMES), 1)])
    }
    places |= {game.record.replay_slot: 0 for game in _latest(games)}
    size = 0
    for count, (slot, game, _) in enumerate(
        sorted(games, key=lambda each: places.get(each.record.replay_slot, BEST_GAMES + 1))
    ):
        size += game.size
        if game.replay_slot not in places or count >= MOST_GAMES or size > MOST_BYTES:
            store.discard(game.replay_slot)
            store.discard(slot)
