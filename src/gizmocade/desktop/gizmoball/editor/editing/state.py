"""What is selected, which tool is in hand, and the gesture that is under way."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable

from PySide6.QtCore import QObject, Signal

from gizmocade.desktop.gizmoball.editor.document import Document
from gizmocade.desktop.gizmoball.editor.editing.board_warnings import BoardWarnings
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer, Preview
from gizmocade.desktop.gizmoball.editor.geometry.arcs import Reshape
from gizmocade.desktop.gizmoball.editor.geometry.part_finder import PartFinder
from gizmocade.desktop.gizmoball.editor.geometry.symmetry import Symmetric
from gizmocade.gizmoball.edits import Add
from gizmocade.gizmoball.model.board import Edit
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Thing
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import Wire

CLICK_SLOP = 4  # px that the pointer may wander in what is still a click


class EditorState(QObject):
    """Passes the pointer to the tool or the gesture. The widgets watch it; it knows none."""

    selected = Signal()
    previewed = Signal()
    retooled = Signal()
    key_wanted = Signal()
    """A key is to be bound to the selection."""
    signals_wanted = Signal(object)
    """The event and the action of this `Link` are to be chosen."""
    modes_changed = Signal()
    reshapes = True
    """Whether the selection has grips that change its shape."""

    def __init__(self, document: Document, usual_tool: "Tool") -> None:
        super().__init__(document)
        self.document = document
        self.board = document.board
        self.parts = PartFinder(self.board)
        self.warnings = BoardWarnings(document)
        self.axis: float | None = None
        """In symmetry mode, the x of the line that edits are mirrored in."""
        self.all_wires_shown = True
        self.usual_tool = self.tool = usual_tool
        self.gesture: Gesture | None = None
        self.pointer: Pointer | None = None
        self.preview = Preview()
        self.names: frozenset[str] = frozenset()
        self.wires: frozenset[Wire] = frozenset()
        self.things: list[Thing] = []
        """What is selected. It stays the same list for as long as none of it changes."""
        self.selected_by_edit = False
        """Whether the selection is only what was just placed or undone, and was never picked."""
        self._selection_at_press = self.names, self.wires
        self._finished_in: tuple[int, int] | None = None
        document.changed.connect(self._update_things)
        document.stepped.connect(self._drop_what_is_gone)

    # The selection

    @property
    def gizmos(self) -> list[Gizmo]:
        return [thing for thing in self.things if isinstance(thing, Gizmo)]

    @property
    def triggerable(self) -> list[str]:
        """The names of the selected things that a wire can lead to."""
        return [
            each.name for each in self.things if not isinstance(each, Ball) and each.kind.actions
        ]

    @property
    def only(self) -> Thing | None:
        """What is selected, if that is one thing."""
        return self.things[0] if len(self.things) == 1 else None

    def select(
        self, names: Iterable[str] = (), wires: Iterable[Wire] = (), *, by_edit: bool = False
    ) -> None:
        self.selected_by_edit = by_edit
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

    # Modes

    def mirror_in(self, axis: float | None) -> None:
        self.axis = axis
        self.modes_changed.emit()

    def show_all_wires(self, shown: bool) -> None:
        self.all_wires_shown = shown
        self.modes_changed.emit()

    def on_both_sides(self, edit: Edit) -> Edit:
        """The edit, and in symmetry mode its mirror image too."""
        return edit if self.axis is None else Symmetric(edit, self.axis)

    # Edits that take no gesture

    def ghosts_of(self, edit: Add | Reshape, note: str = "") -> Preview:
        """How an edit would look, without making it."""
        whole = self.on_both_sides(edit)
        refusal = self.board.refusal(whole)
        ghosts = edit.things if whole is edit else list(whole.plan(self.board).after.values())
        return Preview(ghosts, None if refusal else whole, refusal, note)

    def do(self, label: str, edit: Edit) -> bool:
        """Make an edit, or show why it cannot be made."""
        try:
            self.document.do(label, self.on_both_sides(edit))
        except EditError as error:
            self.show(Preview(refusal=error))
            return False
        return True

    def follow(self, change: Change) -> None:
        """Select what an undo or a redo has touched, so that it can be seen."""
        if change:
            before = change.before
            touched = [name for name, thing in change.after.items() if thing != before.get(name)]
            picked = not self.selected_by_edit and self.names == set(touched)
            self.select(touched, () if touched else change.connected, by_edit=not picked)

    def show(self, preview: Preview) -> None:
        if preview != self.preview:
            self.preview = preview
            self.previewed.emit()

    # Tools and gestures

    def take(self, tool: "Tool") -> None:
        self.cancel()
        self.tool = tool
        tool.reset()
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
        if self.gesture:
            self.gesture.press(pointer)
        else:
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
            self._finished_in = pointer.cell if self.tool.fills_cells else None
            self.show(Preview(refusal=refusal))
        else:
            self.point(pointer)

    def cancel(self) -> bool:
        """Give up the gesture, leaving nothing of it. Returns whether there was one."""
        if not self.gesture:
            return False
        self.gesture = None
        self.document.abandon()
        self.restore_selection()
        self.show(Preview())
        return True

    def let_go(self) -> bool:
        """Of the gesture, or else the tool, or else the selection. False if there was none."""
        if self.cancel():
            return True
        if self.tool is not self.usual_tool:
            self.take(self.usual_tool)
        elif self.names or self.wires:
            self.select()
        else:
            return False
        return True

    def restore_selection(self) -> None:
        """To what it was before the gesture."""
        self.select(*self._selection_at_press)

    def _update_things(self, change: Change) -> None:
        self.parts.follow(change)
        if self.names == change.after.keys():
            self.things = list(change.after.values())
        elif not (self.names.isdisjoint(change.before) and self.names.isdisjoint(change.after)):
            self.things = self._look_up(self.names)

    def _drop_what_is_gone(self) -> None:
        names = self.names if len(self.names) == len(self.things) else [t.name for t in self.things]
        self.select(names, filter(self.board.has_wire, self.wires), by_edit=self.selected_by_edit)
        self.show(Preview())

    def _look_up(self, names: Iterable[str]) -> list[Thing]:
        board = self.board
        return [board[name] for name in names if name in board]


class Tool(ABC):
    """Says what a click would do, and starts a gesture at a press."""

    label: str
    shortcut = ""
    advice: str
    """How to use it, in a line."""
    fills_cells = True
    """Whether what it has just placed would be in the way of its next ghost."""

    @abstractmethod
    def hover(self, state: EditorState, pointer: Pointer) -> Preview: ...

    @abstractmethod
    def press(self, state: EditorState, pointer: Pointer) -> "Gesture | None": ...

    def reset(self) -> None:  # noqa: B027
        """It is being taken in hand."""

    def turn(self, degrees: float) -> bool:
        """Rotate what it is about to place. Returns whether it has such a thing."""
        return False

    def mirror(self) -> bool:
        """Mirror what it is about to place. Returns whether it has such a thing."""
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

    def press(self, pointer: Pointer) -> None:  # noqa: B027
        """The button goes down again, in a gesture that went on with it up."""

    def finish(self, pointer: Pointer) -> "Gesture | None":
        """Returns the gesture that goes on with the button up, if one does."""
        return None

    def turn(self, degrees: float) -> None:  # noqa: B027
        """Rotate what it carries, if it carries anything."""

    def dragged(self, pointer: Pointer) -> bool:
        """Whether this has become more than a click."""
        self._dragged |= pointer.pixels_from(self.start.x, self.start.y) > CLICK_SLOP
        return self._dragged
