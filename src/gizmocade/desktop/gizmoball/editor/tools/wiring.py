"""The tools that lead wires from things and from keys."""

from gizmocade.core.text import counted, printable
from gizmocade.desktop.gizmoball.editor.editing import picking
from gizmocade.desktop.gizmoball.editor.editing.pointer import Pointer, Preview
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState, Gesture, Tool
from gizmocade.desktop.gizmoball.editor.editing.wire_choices import Link
from gizmocade.desktop.gizmoball.editor.tools.selecting import BandGesture
from gizmocade.gizmoball.edits import Connect
from gizmocade.gizmoball.model.parts import (
    OUTER_WALLS,
    Ball,
    Gizmo,
    Thing,
    wire_end_of,
)
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.rule_kinds import GROUP

WALL_REACH = 6  # px inside the outer walls that count as on them
MOST_LINKS = 40  # that are drawn while a wire is dragged


class WireTool(Tool):
    label, shortcut = "Wire", "W"
    advice = (
        "Drag from a thing, or the outer walls, to what it triggers. Box many to wire them all."
    )

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        if thing := _end_at(state, pointer, producing=True):
            return Preview(outlined=[thing])
        return Preview(walls=True, note="Outer walls") if _on_walls(state, pointer) else Preview()

    def press(self, state: EditorState, pointer: Pointer) -> Gesture | None:
        thing = _end_at(state, pointer, producing=True)
        if thing and pointer.shift:
            state.select(state.names ^ {thing.name})
            return None
        if thing or _on_walls(state, pointer):
            return WireGesture(state, pointer, thing)
        kept = state.names if pointer.shift else frozenset()
        state.select(kept, pointer.badge or pointer.arrow)
        return BandGesture(state, pointer, kept)


class KeyTool(Tool):
    label, shortcut = "Bind key", "K"
    advice = "Click a gizmo or a part, then press the key that should trigger it."

    def hover(self, state: EditorState, pointer: Pointer) -> Preview:
        thing = _end_at(state, pointer, producing=False)
        return Preview(outlined=[thing] if thing else [])

    def press(self, state: EditorState, pointer: Pointer) -> None:
        if thing := _end_at(state, pointer, producing=False):
            state.select([thing.name])
            state.key_wanted.emit()


class WireGesture(Gesture):
    """Connects by a drag, or by a click on each end. An end in the selection stands for it all."""

    def __init__(self, state: EditorState, start: Pointer, producer: Gizmo | Part | None) -> None:
        super().__init__(state, start)
        self._from_selection = bool(producer and producer.name in state.names)
        self._producers = self._with_selection(producer, producing=True) if producer else []
        self._clicked_once = False

    def drag(self, pointer: Pointer) -> Preview:
        consumers = self._consumers(pointer)
        starts = [wire_end_of(each) for each in self._producers[:MOST_LINKS]]
        ends = [wire_end_of(each) for each in consumers[:MOST_LINKS]]
        starts = starts if len(starts) > 1 else [self.start[:2]]
        ends = ends if len(ends) > 1 else [pointer[:2]]
        return Preview(
            outlined=[*self._producers[:MOST_LINKS], *consumers[:MOST_LINKS]],
            walls=not self._producers,
            links=[(start, end) for start in starts for end in ends],
            note=self._describe(self._link(consumers)) if consumers else "",
        )

    def finish(self, pointer: Pointer) -> Gesture | None:
        if not (self.dragged(pointer) or self._clicked_once):
            self._clicked_once = True
            return self
        if consumers := self._consumers(pointer):
            link = self._link(consumers)
            if self._is_plain(link):
                connect(self.state, link)
            else:
                self.state.signals_wanted.emit(link)
        return None

    def _is_plain(self, link: Link) -> bool:
        """Whether there is nothing to ask. A lamp or a target that is led to a group joins it."""
        board, choices = self.board, link.choices(self.board)
        to_groups = all(board.wired(name).kind is GROUP for name in link.consumers)
        if to_groups and "join" in next(iter(choices.values())):
            return bool(board.new_wires(link.wires(), {}))
        return sum(map(len, choices.values())) <= 1

    def _consumers(self, pointer: Pointer) -> list[Gizmo | Part]:
        begun = self.dragged(pointer) or self._clicked_once
        thing = _end_at(self.state, pointer, producing=False) if begun else None
        if thing is None:
            return []
        return [thing] if self._from_selection else self._with_selection(thing, producing=False)

    def _with_selection(self, thing: Gizmo | Part, *, producing: bool) -> list[Gizmo | Part]:
        if thing.name not in self.state.names:
            return [thing]
        return _wirable(self.state.things, producing=producing)

    def _link(self, consumers: list[Gizmo | Part]) -> Link:
        """A box around some targets may catch their group, which is not meant to feed itself."""
        names = [each.name for each in consumers]
        producers = [each.name for each in self._producers] or [OUTER_WALLS]
        return Link([name for name in producers if name not in names] or producers, names)

    def _describe(self, link: Link) -> str:
        ends = (
            printable(names[0]) if len(names) == 1 else counted(len(names), "thing")
            for names in link
        )
        wired = not self.board.new_wires(link.wires(), {})
        return " → ".join(ends) + (" (already connected)" if wired else "")


def connect(
    state: EditorState, link: Link, event: str | None = None, action: str | None = None
) -> None:
    wires = [state.board.as_held(wire, {}) for wire in link.wires(event, action)]
    if state.do("Connect", Connect(wires)):
        state.select(wires=wires)


def _wirable(things: list[Thing], *, producing: bool) -> list[Gizmo | Part]:
    ends = (thing for thing in things if not isinstance(thing, Ball))
    return [end for end in ends if (end.kind.events if producing else end.kind.actions)]


def _end_at(state: EditorState, pointer: Pointer, *, producing: bool) -> Gizmo | Part | None:
    """Of those that lie over one another, one that is selected."""
    stack = _wirable(picking.stack_at(state, pointer), producing=producing)
    return min(stack, key=lambda thing: thing.name not in state.names, default=None)


def _on_walls(state: EditorState, pointer: Pointer) -> bool:
    x, y, board = pointer.x, pointer.y, state.board
    return min(x, y, board.width - x, board.height - y) * pointer.scale < WALL_REACH
