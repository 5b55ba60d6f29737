"""What is selected, which tool is in hand, and the gesture that is under way."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable

from PySide6.QtCore import QObject, Signal

from gizmocade.desktop.gizmoball.editor.document import Document
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer, Preview
from gizmocade.gizmoball.model.board import Edit
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.parts import Gizmo, Thing, Wire
from gizmocade.gizmoball.model.value_checks import EditError

CLICK_SLOP = 4  # px that the pointer may wander in what is still a click


class EditorState(QObject):
    """Passes the pointer to the tool or the gesture. The widgets watch it; it knows none."""

    selected = Signal()
    previewed = Signal()
    retooled = Signal()
    key_wanted = Signal()
    """A key is to be bound to the selection."""

    def __init__(self, document: Document, usual_tool: "Tool") -> None:
        super().__init__(document)
        self.document = document
        self.board = document.board
        self.usual_tool = self.tool = usual_tool
        self.gesture: Gesture | None = None
        self.pointer: Pointer | None = None
        self.preview = Preview()
        self.names: frozenset[str] = frozenset()
        self.wires: frozenset[Wire] = frozenset()
        self.things: list[Thing] = []
        """What is selected. It stays the same list for as long as none of it changes."""
        self._selection_at_press = self.names, self.wires
        self._finished_in: tuple[int, int] | None = None
        document.changed.connect(self._update_things)
        document.stepped.connect(self._drop_what_is_gone)

    # The selection

    @property
    def gizmos(self) -> list[Gizmo]:
        return [thing for thing in self.things if isinstance(thing, Gizmo)]

    @property
    def only(self) -> Thing | None:
        """What is selected, if that is one thing."""
        return self.things[0] if len(self.things) == 1 else None

    def select(self, names: Iterable[str] = (), wires: Iterable[Wire] = ()) -> None:
        in_order = list(names)  # as they lie in memory, which halves the time for a whole board
        selection = frozenset(in_order), frozenset(wires)
        if selection != (self.names, self.wires):
            self.names, self.wires = selection
            self.things = self._look_up(in_order)
            self.selected.emit()

    def with_held_balls(self, things: Collection[Thing]) -> list[Thing]:
        """An absorber takes its balls with it wherever it goes."""
        holders = [each for each in things if isinstance(each, Gizmo) and each.kind.holds_balls]
        held = [ball for holder in holders for ball in self.board.held_by(holder)]
        return list({*things, *held} if held else things)

    # Edits that take no gesture

    def do(self, label: str, edit: Edit) -> bool:
        """Make an edit, or show why it cannot be made."""
        try:
            self.document.do(label, edit)
        except EditError as error:
            self.show(Preview(refusal=error))
            return False
        return True

    def follow(self, change: Change) -> None:
        """Select what an undo or a redo has touched, so that it can be seen."""
        if change:
            before = change.before
            touched = [name for name, thing in change.after.items() if thing != before.get(name)]
            self.select(touched, () if touched else change.connected)

    def show(self, preview: Preview) -> None:
        if preview != self.preview:
            self.preview = preview
            self.previewed.emit()

    # Tools and gestures

    def take(self, tool: "Tool") -> None:
        self.cancel()
        self.tool = tool
        self._finished_in = None
        self.retooled.emit()
        self.point(self.pointer)

    def point(self, pointer: Pointer | None) -> None:
        """The pointer has moved, or with None it has left."""
        self.pointer = pointer
        if self.gesture:
            if pointer:
                self.show(self.gesture.drag(pointer))
        elif pointer is None:
            self.show(Preview())
        elif pointer.cell != self._finished_in or self.tool is self.usual_tool:
            # A ghost waits for the next cell, or it would turn red on what was just placed.
            self._finished_in = None
            self.show(self.tool.hover(self, pointer))

    def press(self, pointer: Pointer) -> None:
        if not self.gesture:
            self._selection_at_press = self.names, self.wires
            self.gesture = self.tool.press(self, pointer)
        self.point(pointer)

    def release(self, pointer: Pointer) -> None:
        if not self.gesture:
            return
        self.point(pointer)
        refusal = self.preview.refusal
        gesture, self.gesture = self.gesture, None
        self.gesture = gesture.finish(pointer)
        if not self.gesture:
            self._finished_in = pointer.cell
            self.show(Preview(refusal=refusal))

    def cancel(self) -> bool:
        """Give up the gesture, leaving nothing of it. Returns whether there was one."""
        if not self.gesture:
            return False
        self.gesture = None
        self.document.abandon()
        self.restore_selection()
        self.show(Preview())
        return True

    def restore_selection(self) -> None:
        """To what it was before the gesture."""
        self.select(*self._selection_at_press)

    def _update_things(self, change: Change) -> None:
        if self.names == change.after.keys():
            self.things = list(change.after.values())
        elif not (self.names.isdisjoint(change.before) and self.names.isdisjoint(change.after)):
            self.things = self._look_up(self.names)

    def _drop_what_is_gone(self) -> None:
        names = self.names if len(self.names) == len(self.things) else [t.name for t in self.things]
        self.select(names, filter(self.board.has_wire, self.wires))
        self.show(Preview())

    def _look_up(self, names: Iterable[str]) -> list[Thing]:
        board = self.board
        return [board[name] for name in names if name in board]


class Tool(ABC):
    """Says what a click would do, and starts a gesture at a press."""

    label: str
    shortcut: str
    advice: str
    """How to use it, in a line."""

    @abstractmethod
    def hover(self, state: EditorState, pointer: Pointer) -> Preview: ...

    @abstractmethod
    def press(self, state: EditorState, pointer: Pointer) -> "Gesture | None": ...

    def turn(self, turns: int) -> bool:
        """Rotate what it is about to place. Returns whether it has such a thing."""
        return False


class Gesture(ABC):
    """What happens between a press and a release."""

    def __init__(self, state: EditorState, start: Pointer) -> None:
        self.state = state
        self.board = state.board
        self.start = start
        self._dragged = False

    @abstractmethod
    def drag(self, pointer: Pointer) -> Preview: ...

    def finish(self, pointer: Pointer) -> "Gesture | None":
        """Returns the gesture that goes on with the button up, if one does."""
        return None

    def turn(self, turns: int) -> None:  # noqa: B027
        """Rotate what it carries, if it carries anything."""

    def dragged(self, pointer: Pointer) -> bool:
        """Whether this has become more than a click."""
        self._dragged |= pointer.pixels_from(self.start.x, self.start.y) > CLICK_SLOP
        return self._dragged
