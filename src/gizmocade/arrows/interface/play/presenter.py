"""The screen of a game, without the drawing."""

from collections.abc import Callable
from datetime import date
from functools import partial

from gizmocade.arrows import messages
from gizmocade.arrows.interface.daily_text import HELP_QUESTION, PAR_QUESTION, share_line
from gizmocade.arrows.interface.play import notes
from gizmocade.arrows.interface.play.notes import Mood, Note
from gizmocade.arrows.interface.play.scene import BoardScene
from gizmocade.arrows.levels.numbered import level_count, number_of
from gizmocade.arrows.rules.board import Board
from gizmocade.arrows.rules.forecast import forecast
from gizmocade.arrows.rules.grid import Move
from gizmocade.arrows.rules.puzzle import Spin
from gizmocade.arrows.session.attempt import Attempt, Placing
from gizmocade.arrows.session.dailies import par_costs_a_medal, watch_par
from gizmocade.arrows.session.record import Record
from gizmocade.arrows.solver.last_chance import LastChance
from gizmocade.core.controls import Control
from gizmocade.core.controls import PadButton as Pad

# Plain letters go by their place, so that none lands on W A S D. Ctrl+Z goes by its letter.
MOVE_KEYS = {
    Move.LEFT: ("Left @A @H", Pad.LEFT),
    Move.UP: ("Up @W @K", Pad.UP),
    Move.DOWN: ("Down @S @J", Pad.DOWN),
    Move.RIGHT: ("Right @D @L", Pad.RIGHT),
}
PREVIEW_MOVES = 8  # two circles of an arrow. A level's preview goes on to its last move.


class GamePresenter:
    """It shows the game, or the arrows some moves ahead, or a lost game's last chance."""

    def __init__(
        self,
        attempt: Attempt,
        watch: Callable[[Record], None],
        copy: Callable[[str], None],
        refused: Callable[[], object] = lambda: None,
    ) -> None:
        self.attempt = attempt
        self._watch, self._copy, self._refused = watch, copy, refused
        self._future: list[Board] = []  # while previewing
        self._ahead = 0  # moves, while previewing
        self._chance: LastChance | None = None  # while that is shown
        self._asked: tuple[str, Board] | None = None  # a question, which stands on that board

    @property
    def scene(self) -> BoardScene:
        attempt, level = self.attempt, self.attempt.puzzle.level
        if self._ahead:
            return BoardScene(self._future[self._ahead - 1], level, foreseen=True)
        if self._chance:
            return BoardScene(self._chance.board, level, hint=self._chance.move)
        return BoardScene(attempt.board, level, attempt.marked, attempt.hint, attempt.questioned)

    @property
    def figures(self) -> dict[str, str]:
        board = self._chance.board if self._chance else self.attempt.board
        return messages.figures(self.attempt.puzzle, board) | messages.best_figure(self.attempt)

    @property
    def notes(self) -> list[Note]:
        attempt = self.attempt
        if self._ahead:
            return notes.in_preview(attempt, self.scene, self._ahead)
        if self._chance:
            return notes.at_last_chance(attempt, self._chance)
        if self._question:
            return [Note(self._question, Mood.WARNING)]
        return notes.at_end(attempt, attempt.result) if attempt.result else notes.in_play(attempt)

    @property
    def text_to_share(self) -> str:
        result = self.attempt.result
        return share_line(result.daily) if result and result.daily else self.attempt.puzzle.id

    def controls(self) -> list[Control]:
        if self._ahead:
            return self._preview_controls()
        if self._chance:
            return [
                Control("Play on", partial(self._resume_at, self._chance), "Enter", Pad.X),
                Control("Back", self._show_game, "Esc @B", Pad.B),
            ]
        return self.game_controls()

    def game_controls(self) -> list[Control]:
        """The controls that work while the game itself is shown."""
        attempt, result = self.attempt, self.attempt.result
        undo = Control("Undo", attempt.undo, "@U Backspace Ctrl+Z", Pad.LEFT_SHOULDER, repeats=True)
        if attempt.timeline.position:
            undo = self._as_help(undo)
        redo = Control("Redo", attempt.redo, "@R Ctrl+Y Ctrl+Shift+Z", Pad.RIGHT_SHOULDER, True)
        what = "Copy result" if result and result.daily else "Copy ID"
        # A hint takes the ID's place, and in a small terminal needs this key's room as well.
        id_shown = bool(result or (attempt.puzzle.level and not attempt.hint))
        worth_listing = id_shown and not number_of(attempt.puzzle)
        copy = Control(
            what, lambda: self._copy(self.text_to_share), "@C Ctrl+C", listed=worth_listing
        )
        if result:  # redo stays, or Ctrl+Shift+Z would count as Ctrl+Z
            return [undo, redo._replace(listed=False), *self._end_controls(result), copy]
        restart = [Control("Restart", self._try_again, "@T", Pad.BACK)]
        return [
            *(Control("Move", partial(self.move, way), *keys) for way, keys in MOVE_KEYS.items()),
            Control("Stay", partial(self.move, Move.STAY), "Space", Pad.A),
            undo,
            redo,
            *(restart if attempt.puzzle.level else []),
            self._as_help(Control("Hint", attempt.ask_hint, "? @/", Pad.Y)),
            self._as_help(Control("Preview", self._preview, "@P", Pad.START)),
            self._as_help(Control("Assist", attempt.toggle_assist, "@X", Pad.X)),
            copy,
        ]

    def move(self, move: Move) -> None:
        """For a key or a click. While another board is shown, it only brings the game back."""
        self._asked = None
        if self._ahead or self._chance:
            self._show_game()
        elif not self.attempt.move(move):
            self._refused()

    @property
    def _question(self) -> str:
        return self._asked[0] if self._asked and self._asked[1] is self.attempt.board else ""

    def _confirm(self, question: str) -> bool:
        """False the first time, when the question is put instead."""
        sure = question == self._question
        self._asked = None if sure else (question, self.attempt.board)
        return sure

    def _as_help(self, control: Control) -> Control:
        """While a medal is at stake it asks first, and a key that is held is no answer."""

        def ask_first() -> None:
            if self._confirm(HELP_QUESTION.format(control.meaning)) and control.action:
                control.action()

        asking = control._replace(action=ask_first, repeats=False)
        return asking if self.attempt.medal_at_stake else control

    def _preview_controls(self) -> list[Control]:
        return [
            Control("Earlier", partial(self._look, -1), "Left", Pad.LEFT, repeats=True),
            Control("Later", partial(self._look, +1), "Right @P", Pad.RIGHT, repeats=True),
            Control("Back", self._show_game, "Esc Space Enter", Pad.B),
        ]

    def _end_controls(self, result: Placing) -> list[Control]:
        puzzle, lost = self.attempt.puzzle, self.attempt.board.lost
        again = Control("Try again", self._try_again, "@T", Pad.X)
        another = Control("New game", self._start_another, "@N", Pad.START)
        if puzzle.level:
            more = (number_of(puzzle) or level_count()) < level_count()
            another = another._replace(meaning="Next level" if more else "New puzzle")
            if lost:
                again = again._replace(keys="Enter @T")
            else:
                another = another._replace(keys="Enter @N")
        controls = [
            another,
            again,
            Control("Watch", lambda: self._watch(self.attempt.record), "@V", Pad.Y),
        ]
        if chance := result.last_chance:
            controls.insert(
                0, Control("Last chance", partial(self._show_chance, chance), "@B", Pad.A)
            )
        if puzzle.day:
            controls.append(Control("Par", partial(self._watch_par, puzzle.day), "@G", Pad.BACK))
        return controls

    def _try_again(self) -> None:
        self.attempt = self.attempt.again()

    def _start_another(self) -> None:
        self.attempt = self.attempt.another()

    def _watch_par(self, day: date) -> None:
        store = self.attempt.store
        if not par_costs_a_medal(store, day) or self._confirm(PAR_QUESTION):
            self._watch(watch_par(store, day))

    def _preview(self) -> None:
        attempt, board, puzzle = self.attempt, self.attempt.board, self.attempt.puzzle
        if puzzle.rules.spin == Spin.RANDOM:
            attempt.remark = "These arrows turn at random, so there is nothing to preview."
            return
        moves = puzzle.level.moves_left(board) if puzzle.level else PREVIEW_MOVES
        self._future, self._ahead = list(forecast(board, puzzle.level, moves)), 1
        if not puzzle.level:
            attempt.note_help()

    def _look(self, moves: int) -> None:
        self._ahead = min(self._ahead + moves, len(self._future))

    def _show_chance(self, chance: LastChance) -> None:
        self._chance = chance
        if self.attempt.puzzle.level:  # elsewhere it takes an undo to make use of it
            self.attempt.note_help()

    def _resume_at(self, chance: LastChance) -> None:
        self._show_game()
        self.attempt.go_to(chance.position)

    def _show_game(self) -> None:
        self._ahead, self._chance = 0, None
