"""Build mode's screen: one document, and the widgets around it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout

from gizmocade.core.controls import Hint
from gizmocade.core.errors import GizmocadeError
from gizmocade.desktop.gizmoball import KERNELS, modes
from gizmocade.desktop.gizmoball.editor.autosave import Autosave
from gizmocade.desktop.gizmoball.editor.canvas.forecast import Forecast
from gizmocade.desktop.gizmoball.editor.canvas.widget import Canvas
from gizmocade.desktop.gizmoball.editor.document import Document
from gizmocade.desktop.gizmoball.editor.editing import commands
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.gizmoball.editor.editing.tools import KeyTool, Tool, palette_tools
from gizmocade.desktop.gizmoball.editor.inspector.panel import Inspector
from gizmocade.desktop.gizmoball.editor.key_prompt import KeyPrompt
from gizmocade.desktop.gizmoball.editor.toolbars.bars import StatusBar, TopBar
from gizmocade.desktop.gizmoball.editor.toolbars.menus import Menus
from gizmocade.desktop.gizmoball.editor.toolbars.palette import Palette
from gizmocade.desktop.gizmoball.files import opening, saving
from gizmocade.desktop.gizmoball.files.drafts import Claim
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.screen import GizmoballScreen
from gizmocade.desktop.gizmoball.wording import first_of, sentence
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.shell.warmup import WarmupNotice, warm_up
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.widgets import ask
from gizmocade.gizmoball.edits import Become
from gizmocade.gizmoball.fileformat.problems import BoardError
from gizmocade.gizmoball.model.board import Board

PATH_SETTING = "gizmoball/show ball path"
INSPECTOR_WIDTH = 250  # px
SAVE, DISCARD, CANCEL = "Save", "Don’t save", "Cancel"


class EditorScreen(GizmoballScreen):
    """To open another board, it makes way for another screen. With a `claim`, it has a draft."""

    def __init__(self, arcade: Window, opened: Opened, claim: Claim | None = None) -> None:
        super().__init__(arcade, "Build mode")
        self.document = Document(opened, unsaved=claim is not None)
        self.document.setParent(self)
        self.tools = palette_tools()
        self.state = EditorState(self.document, self.tools[0])
        self.autosave = Autosave(self.document, arcade.store.folder, claim)
        self.forecast = Forecast(self.state, warm_up(KERNELS))
        self.path_shown = arcade.store.setting(PATH_SETTING, True)
        self.forecast.enable(self.path_shown)
        self._dismissed = False

        self.canvas = Canvas(self.state, self.forecast)
        self.inspector = Inspector(self.state)
        self.tool_palette = Palette(self.state, self.tools, self.choose)
        self.menus = Menus(self)
        self._lay_out()
        self.setFocusProxy(self.canvas)

        self.autosave.troubled.connect(arcade.notify)
        self.canvas.menu_wanted.connect(self._show_edit_menu)
        self.inspector.done.connect(self.canvas.setFocus)
        # Queued, so that the click which asks for it ends first.
        self.state.key_wanted.connect(self.bind_key, Qt.ConnectionType.QueuedConnection)
        self.document.stepped.connect(self._entitle)
        self.document.filed.connect(self._entitle)
        self._entitle()

    def _lay_out(self) -> None:
        side = QScrollArea(widgetResizable=True)
        side.setFrameShape(QFrame.Shape.NoFrame)
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        side.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        side.setFixedWidth(INSPECTOR_WIDTH)
        compiling = WarmupNotice(warm_up(KERNELS), "the physics", self)
        compiling.setFixedWidth(INSPECTOR_WIDTH)
        side.setWidget(self.inspector)
        right = QVBoxLayout()
        right.addWidget(side)
        right.addWidget(compiling)
        row = QHBoxLayout()
        row.addWidget(self.tool_palette)
        row.addWidget(self.canvas, 1)
        row.addLayout(right)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(TopBar(self.menus))
        column.addLayout(row, 1)
        column.addWidget(StatusBar(self.canvas))

    # As one of the window's screens

    def hints(self) -> list[Hint]:
        state = self.state

        def hint(keys: str, meaning: str, act: Callable[[], object]) -> Hint:
            return Hint(keys, meaning, partial(self.perform, act))

        return [
            hint("F5", "Run", self.run),
            hint("R", "Rotate", partial(commands.rotate, state)),
            hint("M", "Mirror", partial(commands.mirror, state)),
            Hint("← ↑ ↓ →", "Move"),
            hint("Del", "Delete", partial(commands.delete, state)),
            Hint("+ − 0", "Zoom"),
            hint("Ctrl+S", "Save", self.save),
            Hint("Esc", "Cancel, back", self._step_back),
        ]

    def shown(self) -> None:
        self.document.check_file()
        super().shown()

    def suspend(self) -> None:
        self.state.cancel()

    def keep(self) -> None:
        self.autosave.flush()

    def may_close(self) -> bool:
        if self.is_on_top:  # under a run screen it must not take the keyboard
            self._finish_input()
        self.document.check_file()
        if self._dismissed or not self.document.unsaved:
            return True
        question = f"Save your changes to {self.document.source.name}?"
        answer = ask(self.arcade, question, (SAVE, DISCARD, CANCEL))
        return answer == DISCARD or (answer == SAVE and self.save())

    def dismiss(self) -> None:
        """Close it, now that `may_close` has agreed."""
        self._dismissed = True
        self.arcade.back()

    def closed(self) -> None:
        self.forecast.enable(False)
        self.autosave.close()

    def key_down(self, key: Key) -> bool:
        if key.code == Qt.Key.Key_Escape:
            self._step_back()
        elif key.code == Qt.Key.Key_F5:  # not a shortcut, which a held key would fire again
            self.perform(self.run)
        return key.code in (Qt.Key.Key_Escape, Qt.Key.Key_F5) or super().key_down(key)

    # Commands

    def perform(self, act: Callable[[], object]) -> None:
        self._finish_input()
        act()

    def perform_edit(self, act: Callable[[], object]) -> None:
        """In the middle of a gesture, only give that up: it is unclear what else is meant."""
        if not self.state.cancel():
            self.perform(act)

    def choose(self, tool: Tool) -> None:
        self._finish_input()
        if isinstance(tool, KeyTool) and self.state.gizmos:
            self.bind_key()
            return
        if tool is not self.state.usual_tool:
            self.state.select()
        self.state.take(tool)

    def bind_key(self) -> None:
        gizmos = self.state.gizmos
        if not gizmos:
            self.choose(next(tool for tool in self.tools if isinstance(tool, KeyTool)))
            return
        prompt = KeyPrompt(self, gizmos)
        if prompt.exec():
            names = [gizmo.name for gizmo in gizmos]
            self.state.do("Bind key", commands.binding(names, prompt.code, prompt.edges))
        prompt.deleteLater()

    def paste(self) -> None:
        with self._telling_of_errors():
            if warnings := commands.paste(self.state):
                self.arcade.notify(first_of(warnings))

    def duplicate(self) -> None:
        with self._telling_of_errors():
            commands.duplicate(self.state)

    def rename(self) -> None:
        if self.state.only:
            self.inspector.entry("Name").setFocus(Qt.FocusReason.TabFocusReason)

    def toggle_path(self) -> None:
        self.path_shown = not self.path_shown
        self.forecast.enable(self.path_shown)
        self.arcade.store.set_setting(PATH_SETTING, self.path_shown)

    def run(self) -> None:
        source = self.document.source
        modes.run(self.arcade, source._replace(board=source.board.copy()), self)

    def take_game(self, paused: Board) -> None:
        """Make a paused game the design, as one step."""
        self.state.select()
        if self.document.do("Take the paused game", Become(paused)):
            self.arcade.notify("This is the game as it was paused. Ctrl+Z brings the design back.")

    def new(self) -> None:
        if self.may_close():
            self._make_way_for(Opened.blank())

    def open(self, path: Path | None = None) -> None:
        if self.may_close() and (opened := opening.open_file(self.arcade, path)):
            self._make_way_for(opened)

    def save(self) -> bool:
        return self._saved_to(saving.save(self.arcade, self.document.source))

    def save_as(self) -> None:
        self._saved_to(saving.save_as(self.arcade, self.document.source))

    def export(self) -> None:
        saving.export(self.arcade, self.document.source)
        self.document.check_file()

    def _saved_to(self, path: Path | None) -> bool:
        if path:
            self.document.saved_to(path)
        return path is not None

    def _make_way_for(self, opened: Opened) -> None:
        self.dismiss()
        modes.build(self.arcade, opened)

    @contextmanager
    def _telling_of_errors(self) -> Iterator[None]:
        try:
            yield
        except BoardError as error:
            self.arcade.notify(f"That cannot be placed.\n{first_of(error.errors)}")
        except GizmocadeError as error:
            self.arcade.notify(sentence(error))

    def _step_back(self) -> None:
        """Esc lets go of one thing at a time: the gesture, the tool, the selection, the screen."""
        state = self.state
        if state.cancel():
            return
        if not self.canvas.hasFocus():
            self.canvas.setFocus()
        elif state.tool is not state.usual_tool:
            state.take(state.usual_tool)
        elif state.names or state.wires:
            state.select()
        else:
            self.arcade.back()

    def _finish_input(self) -> None:
        """Take what is half typed in the inspector, and give up what is half dragged."""
        self.canvas.setFocus()
        self.state.cancel()

    def _show_edit_menu(self, at: QPointF) -> None:
        self.menus.edit.popup(at.toPoint())

    def _entitle(self) -> None:
        document = self.document
        self.setWindowTitle(f"{'*' if document.unsaved else ''}{document.source.name} – Build")
