"""One attempt at a puzzle: a session with its undo, help, save and score.

A front end turns keys into calls here and draws what it finds; it decides nothing itself.
"""

import os
from dataclasses import replace
from typing import NamedTuple

from gizmocade.arrows.ids import fresh_seed
from gizmocade.arrows.rules.board import Board
from gizmocade.arrows.rules.grid import Cells, Move
from gizmocade.arrows.rules.puzzle import Puzzle
from gizmocade.arrows.rules.turn import Turn
from gizmocade.arrows.session import scores
from gizmocade.arrows.session.record import SAVES, Record
from gizmocade.arrows.session.state import timeline_of
from gizmocade.arrows.solver.daily import is_future_daily, refuse_future_daily
from gizmocade.arrows.solver.hint import best_move
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import SavedGame, Setting, Store

ASSIST = Setting("arrows/assist", False)
ASSIST_ON = "The assist is on, which counts as help."
MOST_TRIES = 99  # at one daily puzzle, as far as its result line counts


class Placing(NamedTuple):
    place: int | None  # among the top scores
    tries: int  # at this daily puzzle, counting this one


class Attempt:
    def __init__(self, store: Store, puzzle: Puzzle) -> None:
        """Raises GizmocadeError for a daily puzzle whose day has not come."""
        refuse_future_daily(puzzle)
        self.store = store
        self.puzzle = puzzle
        self.timeline = timeline_of(puzzle)
        self.letters = ""  # the timeline's moves; spelling them for each save would be slow
        self.helped = False
        self.assist = ASSIST.get(store)
        self.hint: Move | None = None
        self.questioned: Move | None = None
        self.remark = ASSIST_ON if self.assist else ""  # a line for the player
        self.result: Placing | None = None  # set while the game is over
        self._name = os.urandom(8).hex()
        self._slot: str | None = None
        self._best: dict[scores.Ranking, int] = {}

    @classmethod
    def resume(cls, store: Store, saved: SavedGame[Record]) -> "Attempt | None":
        """None if the save cannot be opened. It is then set aside, with a notice in the store."""
        try:
            timeline = saved.record.timeline()
        except GizmocadeError as error:
            store.set_aside(saved.slot, str(error))
            return None
        attempt = cls(store, timeline.session.puzzle)
        attempt.timeline, attempt.helped = timeline, saved.record.helped
        attempt.letters, attempt._slot = saved.record.moves, saved.slot
        if attempt.helped:  # it may have been undone from an end that already holds a place
            attempt._name = saved.record.attempt
        return attempt

    @classmethod
    def latest(cls, store: Store) -> "Attempt | None":
        """The game played last, by this copy or another, as it stands now."""
        saved = latest_playable(SAVES.all(store))
        return cls.resume(store, saved) if saved else None

    @classmethod
    def open(cls, store: Store, puzzle: Puzzle) -> "Attempt":
        """A new game, except that an unfinished daily puzzle goes on from where it was left."""
        games = SAVES.all(store) if puzzle.day else []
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
        return self.timeline.session.board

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
    def marked(self) -> Cells:
        """The deadly cells, if the assist is showing them."""
        return self.board.danger if self.assist and not self.board.over else 0

    @property
    def record(self) -> Record:
        return Record(
            id=self.puzzle.id,
            moves=self.letters,
            position=self.timeline.position,
            helped=self.helped,
            attempt=self._name,
            round=self.puzzle.round_shown(self.board.round),
            score=self.board.score,
        )

    def move(self, move: Move) -> Turn | None:
        """None if it was refused. The assist refuses a fatal move until it is chosen twice."""
        confirmed, self.questioned = self.questioned == move, None
        if move not in self.board.moves:
            self.remark = "" if self.board.over else "That way is off the grid."
            return None
        if self.assist and not confirmed and move not in self.board.safe_moves:
            self.questioned = move
            self.remark = f"That ends the game. Choose {move} again if you mean it."
            return None
        self.letters = self.letters[: self.timeline.position] + move[0]
        turn: Turn = self.timeline.play([move])
        self.helped |= self.assist
        self._arrive()
        return turn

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
        self.assist = not self.assist
        ASSIST.set(self.store, self.assist)
        self.questioned = None
        self.remark = ASSIST_ON if self.assist else "Assist off."
        # Marks that were on show count as help, unless the game had not begun.
        if self.timeline.position and not self.board.over:
            self._note_help()

    def _step(self, moves: int, otherwise: str) -> bool:
        goal = self.timeline.position + moves
        if not 0 <= goal <= self.timeline.length:
            self.remark = otherwise
            return False
        self.timeline.seek(goal)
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
        if self.letters:  # a game that has not begun would only clutter the list
            self._slot = SAVES.keep(self.store, self.record._asdict(), replacing=self._slot)

    def _finish(self) -> None:
        place = scores.enter(self.store, self.ranking, self.record)
        if self._slot:
            self.store.discard(self._slot)
        self._slot = None
        self._best.clear()
        self.result = Placing(place, self._count_tries() if self.puzzle.day else 1)

    def _count_tries(self) -> int:
        rankings = (self.ranking._replace(helped=helped) for helped in (False, True))
        tables = (scores.top_scores(self.store, ranking, MOST_TRIES) for ranking in rankings)
        return len({entry.record.attempt for table in tables for entry in table})


def latest_playable(games: list[SavedGame[Record]]) -> SavedGame[Record] | None:
    """What Continue opens. The save of a daily puzzle whose day has not come waits for it."""
    return next((game for game in games if not is_future_daily(game.record.id)), None)
