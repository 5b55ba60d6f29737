"""The tools' keys and the Edit menu, with those of their commands that need a widget."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt

from gizmocade.core.controls import Control
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import sentence
from gizmocade.desktop.gizmoball.editor.canvas.widget import Canvas
from gizmocade.desktop.gizmoball.editor.editing import commands
from gizmocade.desktop.gizmoball.editor.editing.state import Tool
from gizmocade.desktop.gizmoball.editor.editing.tools import KeyTool
from gizmocade.desktop.gizmoball.editor.inspector.panel import Inspector
from gizmocade.desktop.gizmoball.editor.key_prompt import KeyPrompt
from gizmocade.desktop.gizmoball.wording import first_of
from gizmocade.desktop.shell.window import Window
from gizmocade.gizmoball.fileformat.problems import BoardError


class EditControls(QObject):
    def __init__(
        self, canvas: Canvas, inspector: Inspector, tools: list[Tool], arcade: Window
    ) -> None:
        super().__init__(canvas)
        self._canvas, self._inspector, self._tools, self._arcade = canvas, inspector, tools, arcade
        self._state = canvas.state
        # Queued, so that the click which asks for it ends first.
        self._state.key_wanted.connect(self._bind_key, Qt.ConnectionType.QueuedConnection)

    def tool_controls(self) -> list[Control]:
        choose, tools = self.choose, self._tools
        return [Control(t.label, partial(choose, t), t.shortcut, listed=False) for t in tools]

    def menu(self) -> list[Control | None]:
        state, things = self._state, self._state.names
        undo, redo = state.document.undo_label.lower(), state.document.redo_label.lower()
        rotate, chosen = partial(commands.rotate, state), things or state.wires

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
            # These two also turn what a gesture carries.
            Control("Rotate", rotate, "R", repeats=True),
            Control("Rotate back", partial(rotate, -1), "Shift+R", repeats=True, listed=False),
            edit("Mirror", partial(commands.mirror, state), "M", things),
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
        if isinstance(tool, KeyTool) and self._state.gizmos:
            self._bind_key()
            return
        if tool is not self._state.usual_tool:
            self._state.select()
        self._state.take(tool)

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
        gizmos = self._state.gizmos
        if not gizmos:
            self.choose(next(tool for tool in self._tools if isinstance(tool, KeyTool)))
            return
        prompt = KeyPrompt(self._canvas, gizmos)
        if prompt.exec():
            names = [gizmo.name for gizmo in gizmos]
            self._state.do("Bind key", commands.binding(names, prompt.code, prompt.edges))
        prompt.deleteLater()

    def _paste(self) -> None:
        if warnings := commands.paste(self._state):
            self._arcade.notify(first_of(warnings))

    def _rename(self) -> None:
        self._inspector.entry("Name").setFocus(Qt.FocusReason.TabFocusReason)
