"""One attempt at a puzzle: a session with its undo, help, save and score.

A front end turns keys into calls here and draws what it finds; it decides nothing itself.
"""

import os
from typing import NamedTuple

from gizmocade.arrows.ids import fresh_seed, graded_puzzle
from gizmocade.arrows.levels.grading import rating
from gizmocade.arrows.levels.numbered import level_count, number_of, numbered_puzzle
from gizmocade.arrows.levels.solver import Positions
from gizmocade.arrows.rules.board import Board
from gizmocade.arrows.rules.grid import Cells, Move
from gizmocade.arrows.rules.puzzle import Puzzle
from gizmocade.arrows.rules.turn import Turn
from gizmocade.arrows.session import progress, scores
from gizmocade.arrows.session.dailies import DailyHistory, DailyResult, par_watched
from gizmocade.arrows.session.record import SAVES, Record, latest_playable
from gizmocade.arrows.session.state import timeline_of
from gizmocade.arrows.solver.daily import daily, refuse_future_daily, today
from gizmocade.arrows.solver.hint import best_move
from gizmocade.arrows.solver.last_chance import LastChance, last_chance
from gizmocade.arrows.solver.reasons import dodging_reason, level_reason
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.storage import SavedGame, Setting, Store
from gizmocade.core.text import counted

ASSIST = Setting("arrows/assist", False)
ASSIST_ON = "The assist is on, which counts as help."
PAR_WATCHED = "You have watched par, so this try counts as helped."


class Placing(NamedTuple):
    place: int | None  # among the top scores
    daily: DailyResult | None
    streak: int  # of daily puzzles
    last_chance: LastChance | None  # of a lost game


class Attempt:
    """In a level only hints count as help, since a level hides nothing."""

    def __init__(self, store: Store, puzzle: Puzzle) -> None:
        """Raises GizmocadeError for a daily puzzle whose day has not come."""
        refuse_future_daily(puzzle)
        self.store = store
        self.puzzle = puzzle
        self.timeline = timeline_of(puzzle)
        self.letters = ""  # the timeline's moves; spelling them for each save would be slow
        self.helped = par_watched(puzzle.day).get(store) if puzzle.day else False
        self.assist = not puzzle.day and ASSIST.get(store)  # left on, it would spoil a daily
        self.hint: Move | None = None
        self.questioned: Move | None = None
        self.remark = PAR_WATCHED if self.helped else ""  # a line for the player
        if puzzle.level:
            self.helped = progress.hinted_today(store, puzzle.id)
        if self.assist and not puzzle.level:
            self.remark = ASSIST_ON
        self.result: Placing | None = None  # set while the game is over
        self._name = os.urandom(8).hex()
        self._opened = today()  # a daily that is under way at midnight still counts
        self._verdict_given = False  # by a level's first hint on this board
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
        attempt.timeline = timeline
        attempt.helped |= saved.record.helped
        attempt.letters, attempt._slot = saved.record.moves, saved.slot
        if saved.record.helped:  # it may have been undone from an end that already holds a place
            attempt._name = saved.record.attempt
        return attempt

    @classmethod
    def latest(cls, store: Store) -> "Attempt | None":
        """The game played last, by this copy or another, as it stands now."""
        saved = latest_playable(SAVES.all(store))
        return cls.resume(store, saved) if saved else None

    @classmethod
    def open(cls, store: Store, puzzle: Puzzle) -> "Attempt":
        """A new game, except that an unfinished daily or level goes on where it was left."""
        games = SAVES.all(store) if puzzle.day or puzzle.level else []
        resumed = (cls.resume(store, saved) for saved in games if saved.record.id == puzzle.id)
        return next(filter(None, resumed), None) or cls(store, puzzle)

    def again(self) -> "Attempt":
        """The same puzzle from its start. A level's save makes way for it."""
        if self.puzzle.level:
            self._drop_save()
        return Attempt(self.store, self.puzzle)

    def another(self) -> "Attempt":
        """The next level, or a new puzzle with the same rules or of the same grade."""
        if level := self.puzzle.level:
            if (number := number_of(self.puzzle)) and number < level_count():
                return Attempt.open(self.store, numbered_puzzle(number + 1))
            return Attempt(self.store, graded_puzzle(rating(level).grade, fresh_seed()))
        return Attempt(self.store, Puzzle(self.puzzle.rules, fresh_seed()))

    @property
    def board(self) -> Board:
        return self.timeline.session.board

    @property
    def ranking(self) -> scores.Ranking:
        return scores.Ranking.of(self.puzzle, helped=self.helped)

    @property
    def best(self) -> int:
        """The best finished game in this one's ranking: its score, or a level's moves. Or 0."""
        if self.ranking in self._best:
            return self._best[self.ranking]
        if self.puzzle.level:
            solution = progress.best_solution(self.store, self.puzzle.id)
            best = solution.position if solution else 0
        else:
            top = scores.top_scores(self.store, self.ranking, 1)
            best = top[0].record.score if top else 0
        return self._best.setdefault(self.ranking, best)

    @property
    def medal_at_stake(self) -> bool:
        """Whether help, if it were taken now, would cost a daily its medal."""
        return bool(self.puzzle.day) and not (self.helped or self.assist or self.board.over)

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
        self.helped |= self.assist and not self.puzzle.level
        self._arrive()
        return turn

    def undo(self) -> bool:
        return self._step(-1, "There is nothing to undo.")

    def redo(self) -> bool:
        return self._step(+1, "There is nothing to redo.")

    def ask_hint(self) -> None:
        if self.board.over:
            return
        self.questioned = None
        self.note_help()
        if self.puzzle.level:
            self._hint_in_level(Positions(self.puzzle.level, self.board))
            return
        spin = self.puzzle.rules.spin
        self.hint = move = best_move(self.board, spin, for_points=bool(self.puzzle.day))
        self.remark = (
            f"Hint: {move}. {dodging_reason(self.board, spin, move)}"
            if move
            else "No move is safe. Try undo."
        )

    def toggle_assist(self) -> None:
        self.assist = not self.assist
        if not self.puzzle.day:
            ASSIST.set(self.store, self.assist)
        self.questioned = None
        on = "The assist marks deadly cells." if self.puzzle.level else ASSIST_ON
        self.remark = on if self.assist else "Assist off."
        # Marks that were on show count as help, unless the game had not begun.
        if self.timeline.position and not self.board.over and not self.puzzle.level:
            self.note_help()

    def go_to(self, position: int) -> None:
        """Undo or redo until that many moves stand."""
        self.timeline.seek(position)
        self.helped |= not self.puzzle.level
        self._arrive()

    def note_help(self) -> None:
        if self.puzzle.level:
            progress.note_hint(self.store, self.puzzle.id)
        if not self.helped:
            self.helped = True
            if not self.board.over:
                self._save()

    def _hint_in_level(self, positions: Positions) -> None:
        """The first says whether it can still be solved, and the second what to do."""
        first, self._verdict_given = not self._verdict_given, True
        if positions.solvable and first:
            moves = counted(positions.needed[0], "more move")
            self.remark = f"It can still be solved, in {moves}. Ask again for the next one."
        elif positions.solvable:
            self.hint = positions.solution()[0]
            self.remark = f"Hint: {self.hint}. {level_reason(positions)}"
        elif chance := self._last_chance():
            back = counted(self.timeline.position - chance.position, "move")
            self.remark = f"It can no longer be solved. Ask again to go back {back}."
            if not first:
                self.go_to(chance.position)
                self.ask_hint()

    def _step(self, moves: int, otherwise: str) -> bool:
        goal = self.timeline.position + moves
        if not 0 <= goal <= self.timeline.length:
            self.remark = otherwise
            return False
        self.go_to(goal)
        return True

    def _arrive(self) -> None:
        """Settle on a new board, and put it on disk before anyone draws it."""
        self.hint = self.questioned = self.result = None
        self.remark, self._verdict_given = "", False
        if self.board.over:
            self._finish()
        else:
            self._save()

    def _save(self) -> None:
        if self.letters:  # a game that has not begun would only clutter the list
            self._slot = SAVES.keep(self.store, self.record._asdict(), replacing=self._slot)

    def _finish(self) -> None:
        record, day = self.record, self.puzzle.day
        place = None
        if day:
            notes = {"par": daily(day).par, "on_its_day": self._opened == day}
            place = scores.enter(self.store, self.ranking, record, **notes)
        elif not self.puzzle.level:
            place = scores.enter(self.store, self.ranking, record)
        elif not self.board.lost:
            progress.enter_solution(self.store, record, rating(self.puzzle.level).shortest)
        self._drop_save()
        self._best.clear()
        history = DailyHistory(self.store) if day else None
        self.result = Placing(
            place,
            history.result(day, record) if history and day else None,
            history.streak() if history else 0,
            self._last_chance() if self.board.lost else None,
        )

    def _drop_save(self) -> None:
        if self._slot:
            self.store.discard(self._slot)
        self._slot = None

    def _last_chance(self) -> LastChance | None:
        def board_at(position: int) -> Board:
            self.timeline.seek(position)
            return self.board

        found = last_chance(self.puzzle, board_at, now := self.timeline.position)
        self.timeline.seek(now)
        return found
