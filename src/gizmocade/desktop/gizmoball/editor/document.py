"""The board that is being built: its history, its file, and whether the two agree."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from gizmocade.desktop.gizmoball.files.opening import Opened, stamp_of
from gizmocade.gizmoball.model.board import Board, Edit
from gizmocade.gizmoball.model.change import Change


class Step(NamedTuple):
    label: str
    change: Change


_START = Step("", Change())


class Document(QObject):
    """The board and its steps to undo and redo. Every edit goes through here.

    A gesture shows its edit on the real board with `attempt`, again and again, and ends with
    `keep` or `abandon`. So it makes one step at most, and all that watches the board follows it.
    """

    changed = Signal(object)
    """The board has undergone this `Change`, perhaps only for the length of a gesture."""
    stepped = Signal(object)
    """This `Change` was kept, undone or redone."""
    filed = Signal()
    """The file, or whether it holds this board, is no longer what it was."""

    def __init__(self, source: Opened, *, unsaved: bool = False) -> None:
        super().__init__()
        self.source = source
        self.board = source.board
        self._saved_game = source.board.saved_game
        self.attempted = Change()
        self._done = [_START]
        self._undone: list[Step] = []
        self._saved: Step | None = None if unsaved else _START

    @property
    def unsaved(self) -> bool:
        return self._done[-1] is not self._saved

    @property
    def undo_label(self) -> str:
        """What `undo` would take back. Empty if there is nothing."""
        return self._done[-1].label

    @property
    def redo_label(self) -> str:
        return self._undone[-1].label if self._undone else ""

    def do(self, label: str, edit: Edit) -> Change:
        """Make an edit as one step, or raise `EditError`."""
        self.attempt(edit)
        return self.keep(label)

    def attempt(self, edit: Edit) -> None:
        """Make an edit in place of the last one attempted. If it is refused, neither is left."""
        self.abandon()
        self.attempted = self.board.apply(edit)
        self.changed.emit(self.attempted)

    def keep(self, label: str) -> Change:
        change, self.attempted = self.attempted, Change()
        if change:
            self._done.append(Step(label, change))
            self._undone.clear()
            self.stepped.emit(change)
        return change

    def abandon(self) -> None:
        change, self.attempted = self.attempted, Change()
        if change:
            self.board.undo(change)
            self._restore_saved_game(self.board)
            self.changed.emit(change.inverse())

    def as_kept(self) -> Board:
        """The board without the edit that is only being attempted, to be read at once."""
        if not self.attempted:
            return self.board
        kept = self.board.trial()
        kept.undo(self.attempted)
        self._restore_saved_game(kept)
        return kept

    def undo(self) -> Change:
        """Take back the last step, and return what that did to the board."""
        self.abandon()
        if not self.undo_label:
            return Change()
        self._undone.append(self._done.pop())
        return self._replay(self._undone[-1].change.inverse())

    def redo(self) -> Change:
        self.abandon()
        if not self._undone:
            return Change()
        self._done.append(self._undone.pop())
        return self._replay(self._done[-1].change)

    def saved_to(self, path: Path) -> None:
        self.source = Opened.in_file(self.board, path)
        self._saved = self._done[-1]
        self.filed.emit()

    def check_file(self) -> None:
        """If the file has been replaced or removed, this board is the only copy of itself."""
        path = self.source.path
        if path and self._saved is not None and stamp_of(path) != self.source.stamp:
            self._saved = None
            self.filed.emit()

    def _restore_saved_game(self, board: Board) -> None:
        """An edit ends a saved game, and taking back every edit brings it back."""
        if self._done[-1] is _START:
            board.saved_game = self._saved_game

    def _replay(self, change: Change) -> Change:
        self.board.redo(change)
        self._restore_saved_game(self.board)
        self.changed.emit(change)
        self.stepped.emit(change)
        return change
