"""The tools' keys and the Edit menu, with those of their commands that need a widget."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt

from gizmocade.core.controls import Control
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import sentence
from gizmocade.desktop.gizmoball.editor import commands
from gizmocade.desktop.gizmoball.editor.canvas.widget import Canvas
from gizmocade.desktop.gizmoball.editor.editing.state import Tool
from gizmocade.desktop.gizmoball.editor.inspector.panel import Inspector
from gizmocade.desktop.gizmoball.editor.key_prompt import KeyPrompt
from gizmocade.desktop.gizmoball.editor.tools.catalog import ToolGroup
from gizmocade.desktop.gizmoball.editor.tools.pasting import AssemblyTool, check_room
from gizmocade.desktop.gizmoball.editor.tools.wiring import KeyTool, WireTool
from gizmocade.desktop.gizmoball.wording import first_of
from gizmocade.desktop.input.labels import key_label
from gizmocade.desktop.shell.window import Window
from gizmocade.gizmoball.boards.templates import empty_table
from gizmocade.gizmoball.edits import Configure
from gizmocade.gizmoball.fileformat.problems import BoardError
from gizmocade.gizmoball.model.parts import Settings


class EditControls(QObject):
    def __init__(
        self, canvas: Canvas, inspector: Inspector, groups: list[ToolGroup], arcade: Window
    ) -> None:
        super().__init__(canvas)
        self._canvas, self._inspector, self._groups, self._arcade = (
            canvas,
            inspector,
            groups,
            arcade,
        )
        self._tools = [tool for group in groups for tool in group.tools]
        self._state = canvas.state
        # Queued, so that the click which asks for it ends first.
        self._state.key_wanted.connect(self._bind_key, Qt.ConnectionType.QueuedConnection)

    def tool_controls(self) -> list[Control]:
        keys = [(t.label, partial(self.choose, t), t.shortcut) for t in self._tools]
        for title, tools, key in self._groups:
            if key:
                keys.append((title, partial(self._choose_next, tools, 1), key))
                keys.append((title, partial(self._choose_next, tools, -1), f"Ctrl+{key}"))
        return [Control(*control, listed=False) for control in keys if control[2]]

    def menu(self) -> list[Control | None]:
        state, things = self._state, self._state.names
        undo, redo = state.document.undo_label.lower(), state.document.redo_label.lower()
        rotate, chosen = partial(commands.rotate, state), things or state.wires
        symmetry = "on" if state.axis is None else "off"

        def edit(meaning: str, act: Callable[[], object], keys: str, on: object = True) -> Control:
            """`on` is what the command works on, without which it is greyed out."""
            return Control(
                meaning.strip(),
                partial(self._edit, act),
                keys,
                repeats=meaning.startswith(("Undo", "Redo", "Duplicate")),
                listed=meaning in ("Delete", "Mirror"),
                enabled=bool(on),
            )

        return [
            edit(f"Undo {undo}", partial(commands.undo, state), "Ctrl+Z", undo),
            edit(f"Redo {redo}", partial(commands.redo, state), "Ctrl+Shift+Z Ctrl+Y", redo),
            None,
            edit("Cut", partial(commands.cut, state), "Ctrl+X", things),
            edit("Copy", partial(commands.copy, state), "Ctrl+C", things),
            edit("Paste", self._paste, "Ctrl+V"),
            edit("Duplicate", partial(commands.duplicate, state), "Ctrl+D", things),
            edit("Delete", partial(commands.delete, state), "Del Backspace", chosen),
            None,
            # These also turn what a gesture carries.
            Control("Rotate", rotate, "R", repeats=True),
            Control("Rotate back", partial(rotate, -90), "Shift+R", repeats=True, listed=False),
            Control("Rotate by 15°", partial(rotate, 15), "] .", repeats=True, listed=False),
            Control("Rotate back by 15°", partial(rotate, -15), "[ ,", repeats=True, listed=False),
            edit("Rotate each in place", partial(commands.rotate_each, state), "Ctrl+R", things),
            edit("Mirror", partial(commands.mirror, state), "M", things or state.preview.ghosts),
            edit(f"Turn symmetry {symmetry}", partial(commands.toggle_symmetry, state), "Y"),
            None,
            edit("Rename", self._rename, "F2", state.only),
            edit("Bind a key…", self._bind_key, "K"),
            None,
            edit("Select all", partial(commands.select_all, state), "Ctrl+A"),
        ]

    def finish_input(self) -> None:
        """Take what is half typed in the inspector, and give up what is half dragged."""
        self._canvas.setFocus()
        self._state.cancel()

    def after_input(self, act: Callable[[], object]) -> None:
        self.finish_input()
        act()

    def choose(self, tool: Tool) -> None:
        self.finish_input()
        if isinstance(tool, KeyTool) and self._state.triggerable:
            self._bind_key()
            return
        if isinstance(tool, AssemblyTool) and not self._make_room_for(tool):
            return
        wires_picked = isinstance(tool, WireTool) and not self._state.selected_by_edit
        if not (tool is self._state.usual_tool or wires_picked):
            self._state.select()
        self._state.take(tool)

    def _choose_next(self, tools: list[Tool], step: int) -> None:
        """Round a group, and past any assembly that the board has no room for."""
        tool = self._state.tool
        first = tools.index(tool) + step if tool in tools else min(step, 0)
        for count in range(len(tools)):
            self.choose(tool := tools[(first + count * step) % len(tools)])
            if self._state.tool is tool:
                break

    def _make_room_for(self, tool: AssemblyTool) -> bool:
        """Assemblies are made for a pinball table, so an untouched board becomes one."""
        board = self._state.board
        if board.settings == Settings() and not any(board):
            self._state.document.do("Make a pinball table", Configure(empty_table().settings))
            undo = key_label("Ctrl+Z")
            self._arcade.notify(f"The board is now a pinball table. {undo} takes that back.")
        try:
            check_room(tool.assembly.clip, board)
        except GizmocadeError as error:
            self._arcade.notify(f"{tool.label}: {error}")
            return False
        return True

    def _edit(self, act: Callable[[], object]) -> None:
        """In the middle of a gesture, only give that up: it is unclear what else is meant."""
        try:
            if not self._state.cancel():
                self.after_input(act)
        except BoardError as error:
            self._arcade.notify(f"That cannot be placed.\n{first_of(error.errors)}")
        except GizmocadeError as error:
            self._arcade.notify(sentence(error))

    def _bind_key(self) -> None:
        names = self._state.triggerable
        if not names:
            self.choose(next(tool for tool in self._tools if isinstance(tool, KeyTool)))
            return
        prompt = KeyPrompt(self._canvas, self._state.board, names)
        if prompt.exec():
            action = prompt.actions_offered.currentData()
            self._state.do("Bind key", commands.binding(names, prompt.code, prompt.edges, action))
        prompt.deleteLater()

    def _paste(self) -> None:
        if warnings := commands.paste(self._state):
            self._arcade.notify(first_of(warnings))

    def _rename(self) -> None:
        self._inspector.entry("Name").setFocus(Qt.FocusReason.TabFocusReason)
