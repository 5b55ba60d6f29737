"""Seeing that a live game is never lost: kept while it lasts, and stored when it ends."""

import os
from collections.abc import Sequence
from functools import partial

from gizmocade.core.files import MEGABYTE
from gizmocade.core.storage import Store
from gizmocade.core.storage.autosave import Autosave
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.session import past_games
from gizmocade.gizmoball.session.game import Game
from gizmocade.gizmoball.session.kept import KEPT, NO_SLOT, Kept, kept_fields
from gizmocade.gizmoball.session.replay import Replay, lines_of
from gizmocade.gizmoball.session.scores import name_score
from gizmocade.gizmoball.session.summary import Summary

QUICK_SAVE_BYTES = MEGABYTE  # of keyframes, since encoding more would hold up a frame
MOST_CATCHING_UP = 600 * TICKS_PER_SECOND  # ticks from the last exact keyframe, after a kill


class Keeper:
    """Looks after one `game`. Call `played` after each of its ticks."""

    def __init__(
        self,
        store: Store,
        summary: Summary,
        start: Board | Kept,
        effort: int | None = None,
        players: Sequence[str] = ("",),
    ) -> None:
        """With an `effort`, a kept game may still be seeking its end. See `Recording.effort`.

        `players` are for a new game: a kept one has its own.
        """
        identity = (
            os.urandom(8).hex() if isinstance(start, Board) else start.record.summary.identity
        )
        self._store, self._summary = store, summary._replace(identity=identity)
        self._is_new = False  # whether it has been played since it was begun, continued or stored
        self._is_kept = False  # whether the store has it whole, as it stands
        if isinstance(start, Board):
            self.game, self._lines, slot = Game(start, players), lines_of(start), None
        else:
            replay = start.record.replay()
            self.game, self._lines, slot = Game(replay.timeline()), replay.board_lines, start.slot
        self._autosave = Autosave(KEPT, store, slot or None)
        self.keeps_unfinished = True
        self._is_from_file = slot == NO_SLOT
        if self._is_from_file:
            self.game.make_practice()
        self.name = self.game.session.names[0]
        """That a game for one is ranked under."""
        timeline = self.game.timeline
        timeline.effort, timeline.reach = effort, MOST_CATCHING_UP
        timeline.seek(timeline.length)
        timeline.reach = 0

    @property
    def slot(self) -> str | None:
        return self._autosave.slot

    @property
    def is_practice(self) -> bool:
        """Also true of a game from a file, which can be opened again until it goes well."""
        return self._is_from_file or self.game.session.practice

    @property
    def is_worth_keeping(self) -> bool:
        """False for a table on which the ball has yet to be played."""
        timeline, board = self.game.timeline, self.game.session.board
        begun = timeline.lines or timeline.end.players != timeline.start.players
        return bool(timeline.length and (begun or board.saved_game or not board.settings.lives))

    def played(self) -> None:
        self._is_new, self._is_kept = True, False
        self.game.timeline.mark()

    def replay(self) -> Replay:
        return Replay.of(self.game.timeline, self._lines)

    def keep(self) -> None:
        """Store the game whole, and wait until that is done."""
        if self._needs_keeping:
            self._autosave.save(partial(kept_fields, self._summarised(), self.replay()))
            self._is_kept = True

    def keep_soon(self) -> None:
        """Store the game on another thread, quickly enough for the middle of a frame."""
        if self._needs_keeping:
            timeline = self.game.timeline
            board, seconds = timeline.start.board, timeline.length / TICKS_PER_SECOND
            keyframes = timeline.keyframes.within(QUICK_SAVE_BYTES)
            inputs, names = tuple(timeline.lines), timeline.start.names
            replay = Replay(board, self._lines, seconds, inputs, keyframes, players=names)
            self._autosave.save_soon(partial(kept_fields, self._summarised(), replay))

    def branch(self) -> bool:
        """Call this before a tick that makes the game practice.

        A game that may still be ranked is first kept by itself. Returns whether it was.
        """
        end = self.game.timeline.end
        is_ranked = not (end.over or end.practice or self._is_from_file)
        if not (is_ranked and end.board.settings.lives and end.best_score):
            return False
        self.keep()
        self._autosave, self._is_new = Autosave(KEPT, self._store), False
        return True

    def finish(self) -> list[int]:
        """The game has ended or is given up. Returns each player's place, or 0 for none."""
        timeline, places = self.game.timeline, [0] * len(self.game.session.names)
        if (self._is_new and self.is_worth_keeping) or self._autosave.slot:
            replay = self.replay()
            places = past_games.add_game(self._store, self._summarised(), replay, timeline.end)
        self._autosave.save(None)
        self._is_new = False
        return places

    def sign(self, name: str) -> None:
        """Put a name to the high score of a finished game for one."""
        self.name = name
        name_score(self._store, self._summary.ranking, self._summary.identity, name)

    @property
    def _needs_keeping(self) -> bool:
        is_due = self.keeps_unfinished and self._is_new and not self._is_kept
        return is_due and self.is_worth_keeping

    def _summarised(self) -> Summary:
        end = self.game.timeline.end
        return self._summary._replace(
            points=end.best_score, ticks=end.ticks, is_practice=end.practice, players=len(end.names)
        )
