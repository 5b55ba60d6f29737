"""The middle layer: one game in play, with its undo, help, save and score.

A front end turns keys into calls here and draws what it finds; it decides nothing itself.
"""

import os
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from gizmocade.arrows.ids import fresh_seed
from gizmocade.arrows.rules.board import Board
from gizmocade.arrows.rules.grid import Cells, Move
from gizmocade.arrows.rules.puzzle import Puzzle
from gizmocade.arrows.session import saves, scores
from gizmocade.arrows.session.preferences import Preferences
from gizmocade.arrows.session.record import Record
from gizmocade.arrows.session.state import Timeline
from gizmocade.arrows.solver.daily import daily
from gizmocade.arrows.solver.hint import best_move
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import Store

ASSIST_ON = "The assist is on, which counts as help."
MOST_TRIES = 99  # at one daily puzzle, as far as its result line counts


class Answer(Enum):
    """What came of asking for a move."""

    PLAYED = auto()
    REFUSED = auto()
    QUESTIONED = auto()  # the assist stopped a fatal move; the same move again plays it


class Result(NamedTuple):
    place: int | None  # among the top scores
    tries: int  # at this daily puzzle, counting this one


class Attempt:
    def __init__(self, store: Store, puzzle: Puzzle) -> None:
        self.store = store
        self.puzzle = puzzle
        self.timeline = Timeline(puzzle)
        self.helped = False
        self.assist = Preferences(store).assist
        self.hint: Move | None = None
        self.questioned: Move | None = None
        self.remark = ASSIST_ON if self.assist else ""  # a line for the player
        self.result: Result | None = None  # set while the game is over
        self._attempt = os.urandom(8).hex()
        self._slot: str | None = None
        self._best: dict[scores.Ranking, int] = {}

    @classmethod
    def resume(cls, store: Store, saved: saves.SavedGame) -> "Attempt | None":
        """None if the save cannot be opened. It is then set aside, with a notice in the store."""
        try:
            timeline = saved.record.timeline()
        except GizmocadeError as error:
            store.set_aside(saved.slot, str(error))
            return None
        attempt = cls(store, timeline.puzzle)
        attempt.timeline, attempt.helped = timeline, saved.record.helped
        attempt._slot = saved.slot
        if attempt.helped:  # it may have been undone from an end that already holds a place
            attempt._attempt = saved.record.attempt
        return attempt

    @classmethod
    def latest(cls, store: Store) -> "Attempt | None":
        """The game played last, by this copy or another, as it stands now."""
        games = saves.saved_games(store)
        return cls.resume(store, games[0]) if games else None

    @classmethod
    def open(cls, store: Store, puzzle: Puzzle) -> "Attempt":
        """A new game, except that an unfinished daily puzzle goes on from where it was left."""
        games = saves.saved_games(store) if puzzle.day else []
        resumed = (cls.resume(store, saved) for saved in games if saved.record.id == puzzle.id)
        return next(filter(None, resumed), None) or cls(store, puzzle)

    def again(self) -> "Attempt":
        """The same puzzle from its start."""
        return Attempt(self.store, self.puzzle)

    def another(self) -> "Attempt":
        """A new puzzle with the same rules."""
        return Attempt(self.store, replace(self.puzzle, seed=fresh_seed(), day=None))

    @property
    def board(self) -> Board:
        return self.timeline.board

    @property
    def ranking(self) -> scores.Ranking:
        return scores.Ranking.of(self.puzzle, helped=self.helped)

    @property
    def best(self) -> int:
        """The best finished game in this one's ranking."""
        if self.ranking not in self._best:
            top = scores.top_scores(self.store, self.ranking, 1)
            self._best[self.ranking] = top[0].record.score if top else 0
        return self._best[self.ranking]

    @property
    def par(self) -> int | None:
        return daily(self.puzzle.day).par if self.puzzle.day else None

    @property
    def marked(self) -> Cells:
        """The deadly cells, if the assist is showing them."""
        return self.board.danger if self.assist and not self.board.over else 0

    @property
    def record(self) -> Record:
        line, board = self.timeline, self.board
        return Record(
            id=self.puzzle.id,
            moves=line.letters,
            position=line.position,
            helped=self.helped,
            attempt=self._attempt,
            round=self.puzzle.round_shown(board.round),
            score=board.score,
        )

    def move(self, move: Move) -> Answer:
        confirmed, self.questioned = self.questioned == move, None
        if move not in self.board.moves:
            self.remark = "" if self.board.over else "That way is off the grid."
            return Answer.REFUSED
        if self.assist and not confirmed and move not in self.board.safe_moves:
            self.questioned = move
            self.remark = f"That ends the game. Choose {move} again if you mean it."
            return Answer.QUESTIONED
        self.timeline.play(move)
        self.helped |= self.assist
        self._arrive()
        return Answer.PLAYED

    def undo(self) -> bool:
        return self._step(-1, "There is nothing to undo.")

    def redo(self) -> bool:
        return self._step(+1, "There is nothing to redo.")

    def ask_hint(self) -> None:
        if self.board.over:
            return
        self.hint = best_move(self.board, self.puzzle.rules.spin)
        self.questioned = None
        self.remark = f"Hint: {self.hint}." if self.hint else "No move is safe. Try undo."
        self._note_help()

    def toggle_assist(self) -> None:
        self.assist = Preferences(self.store).assist = not self.assist
        self.questioned = None
        self.remark = ASSIST_ON if self.assist else "Assist off."
        # Marks that were on show count as help, unless the game had not begun.
        if self.timeline.position and not self.board.over:
            self._note_help()

    def _step(self, moves: int, otherwise: str) -> bool:
        if not self.timeline.seek(self.timeline.position + moves):
            self.remark = otherwise
            return False
        self.helped = True
        self._arrive()
        return True

    def _note_help(self) -> None:
        if not self.helped:
            self.helped = True
            self._save()

    def _arrive(self) -> None:
        """Settle on a new board, and put it on disk before anyone draws it."""
        self.hint = self.questioned = self.result = None
        self.remark = ""
        if self.board.over:
            self._finish()
        else:
            self._save()

    def _save(self) -> None:
        if self.timeline.letters:  # a game that has not begun would only clutter the list
            self._slot = saves.save(self.store, self.record, replacing=self._slot)

    def _finish(self) -> None:
        place = scores.enter(self.store, self.ranking, self.record)
        if self._slot:
            self.store.discard(self._slot)
        self._slot = None
        self._best.clear()
        self.result = Result(place, self._count_tries() if self.puzzle.day else 1)

    def _count_tries(self) -> int:
        rankings = (self.ranking._replace(helped=helped) for helped in (False, True))
        tables = (scores.top_scores(self.store, ranking, MOST_TRIES) for ranking in rankings)
        return len({entry.record.attempt for table in tables for entry in table})
