"""Build mode's commands, with their places in the menus and their keys."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from gizmocade.core.text import printable
from gizmocade.desktop.gizmoball.editor.canvas.widget import ZOOM_STEP
from gizmocade.desktop.gizmoball.editor.editing import commands
from gizmocade.desktop.gizmoball.files import recent

if TYPE_CHECKING:
    from gizmocade.desktop.gizmoball.editor.screen import EditorScreen


class Menus(QMenuBar):
    def __init__(self, editor: "EditorScreen") -> None:
        super().__init__()
        self._editor = editor
        self.setNativeMenuBar(False)  # it belongs to this screen, not to the whole arcade
        self.setAccessibleName("Menus")
        self._add_file_menu()
        self.edit = self._add_edit_menu()
        self._add_view_menu()
        for tool in editor.tools:
            action = self._command(tool.label, partial(editor.choose, tool), tool.shortcut)
            action.setAutoRepeat(False)
        editor.state.selected.connect(self._update)
        editor.document.stepped.connect(self._update)
        self._update()

    def _add_file_menu(self) -> None:
        editor = self._editor

        def command(text: str, act: Callable[[], object], *keys: str) -> QAction:
            return self._command(text, partial(editor.perform, act), *keys)

        self._recent = QMenu("Open &recent", self)
        self._recent.aboutToShow.connect(self._list_recent)
        self.run = command("R&un\tF5", editor.run)  # the screen takes the key
        menu = self.addMenu("&File")
        _fill(
            menu,
            command("&New", editor.new, "Ctrl+N"),
            command("&Open…", editor.open, "Ctrl+O"),
            self._recent.menuAction(),
            None,
            command("&Save", editor.save, "Ctrl+S"),
            command("Save &as…", editor.save_as, "Ctrl+Shift+S"),
            command("&Export to the standard format…", editor.export, "Ctrl+E"),
            None,
            self.run,
            # The window has these two keys already.
            command("&Close\tCtrl+W", editor.arcade.back),
            command("&Quit\tCtrl+Q", editor.arcade.close),
        )
        for action in menu.actions():
            action.setAutoRepeat(False)

    def _add_edit_menu(self) -> QMenu:
        editor, state = self._editor, self._editor.state

        def command(text: str, act: Callable[[], object], *keys: str) -> QAction:
            return self._command(text, partial(editor.perform_edit, act), *keys)

        self.undo = command("Undo", partial(commands.undo, state), "Ctrl+Z")
        self.redo = command("Redo", partial(commands.redo, state), "Ctrl+Shift+Z", "Ctrl+Y")
        self._delete = command("&Delete", partial(commands.delete, state), "Del", "Backspace")
        self._need_things = cut, copy, duplicate, mirror, rename = [
            command("Cu&t", partial(commands.cut, state), "Ctrl+X"),
            command("&Copy", partial(commands.copy, state), "Ctrl+C"),
            command("D&uplicate", editor.duplicate, "Ctrl+D"),
            command("&Mirror", partial(commands.mirror, state), "M"),
            command("Re&name", editor.rename, "F2"),
        ]
        menu = self.addMenu("&Edit")
        _fill(
            menu,
            *(self.undo, self.redo, None),
            *(cut, copy, command("&Paste", editor.paste, "Ctrl+V"), duplicate, self._delete),
            None,
            # These two also turn what a gesture carries.
            self._command("&Rotate", partial(commands.rotate, state), "R"),
            self._command("Rotate &back", partial(commands.rotate, state, -1), "Shift+R"),
            *(mirror, rename, command("Bind a &key…\tK", editor.bind_key), None),
            command("Select &all", partial(commands.select_all, state), "Ctrl+A"),
        )
        return menu

    def _add_view_menu(self) -> None:
        editor, canvas, command = self._editor, self._editor.canvas, self._command
        path = command("Ball’s &path", editor.toggle_path, "L")
        path.setCheckable(True)
        path.setChecked(editor.path_shown)
        _fill(
            self.addMenu("&View"),
            command("Zoom &in", partial(canvas.zoom, ZOOM_STEP), "+", "=", "Ctrl++", "Ctrl+="),
            command("Zoom &out", partial(canvas.zoom, 1 / ZOOM_STEP), "-", "Ctrl+-"),
            command("&Whole board", canvas.fit, "0", "Ctrl+0"),
            None,
            path,
        )

    def _command(self, text: str, act: Callable[[], object], *keys: str) -> QAction:
        action = QAction(text, self)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(lambda: act())
        self._editor.addAction(action)
        return action

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in recent.recent_files(self._editor.arcade.store):
            text = printable(f"{path.name}  –  {path.parent}").replace("&", "&&")
            self._recent.addAction(text, partial(self._editor.open, path))
        if self._recent.isEmpty():
            self._recent.addAction("No files yet").setEnabled(False)

    def _update(self) -> None:
        state, document = self._editor.state, self._editor.document
        for action, step in ((self.undo, document.undo_label), (self.redo, document.redo_label)):
            action.setEnabled(bool(step))
            action.setText(f"{action.text().split()[0]} {step.lower()}".strip())
        self._delete.setEnabled(bool(state.names or state.wires))
        for action in self._need_things:
            action.setEnabled(bool(state.names))


def _fill(menu: QMenu, *actions: QAction | None) -> None:
    """None stands for a separator."""
    for action in actions:
        if action:
            menu.addAction(action)
        else:
            menu.addSeparator()
