"""Build mode's screen: one document, and the widgets around it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QScrollArea, QVBoxLayout

from gizmocade.core.controls import Control, control_for
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.text import printable, sentence
from gizmocade.desktop.gizmoball import KERNELS, help_texts
from gizmocade.desktop.gizmoball.editor.canvas.forecast import Forecast
from gizmocade.desktop.gizmoball.editor.canvas.widget import Canvas
from gizmocade.desktop.gizmoball.editor.challenges.setting import TermsControls, solves
from gizmocade.desktop.gizmoball.editor.document import Document
from gizmocade.desktop.gizmoball.editor.draft_writer import DraftWriter
from gizmocade.desktop.gizmoball.editor.edit_controls import EditControls
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.gizmoball.editor.inspector.entries import TextBox, ValueBox
from gizmocade.desktop.gizmoball.editor.inspector.panel import Inspector
from gizmocade.desktop.gizmoball.editor.toolbars.bars import StatusBar, TopBar, unit_for
from gizmocade.desktop.gizmoball.editor.toolbars.palette import Palette
from gizmocade.desktop.gizmoball.editor.tools.catalog import tool_groups
from gizmocade.desktop.gizmoball.editor.view_controls import ViewControls
from gizmocade.desktop.gizmoball.files import opening, recent, saving
from gizmocade.desktop.gizmoball.files.drafts import DraftClaim
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.screen import Editor
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.input.labels import key_label
from gizmocade.desktop.shell.control_menu import ControlMenu
from gizmocade.desktop.shell.warmup import WarmupNotice, warm_up
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import Suggested, ask
from gizmocade.gizmoball.challenges.challenge import Challenge, is_challenge
from gizmocade.gizmoball.challenges.flaws import flaws_of
from gizmocade.gizmoball.edits import Become
from gizmocade.gizmoball.model.board import Board

INSPECTOR_WIDTH = 274  # px
SAVE, DISCARD, CANCEL = Suggested("Save"), "Don’t save", "Cancel"


class EditorScreen(Editor):
    """The editor of one board. Another board gets another screen, and a `claim` is a draft's."""

    help_text = help_texts.EDITOR

    def __init__(self, arcade: Window, opened: Opened, claim: DraftClaim | None = None) -> None:
        super().__init__(arcade, "Build mode")
        self.document = Document(opened, unsaved=claim is not None)
        self.document.setParent(self)
        groups = tool_groups()
        self.tools = [tool for group in groups for tool in group.tools]
        self.state = EditorState(self.document, self.tools[0])
        self.drafts = DraftWriter(self.document, arcade.store.folder, claim)
        self.forecast = Forecast(self.state, warm_up(KERNELS))

        self.canvas = Canvas(self.state, self.forecast)
        self.inspector = Inspector(self.state)
        self.edits = EditControls(self.canvas, self.inspector, groups, arcade)
        self._view = ViewControls(self.canvas, self.forecast, self.edits, arcade.store)
        self.tool_palette = Palette(self.state, groups, self.edits.choose)
        self.top_bar = TopBar(self.state)
        self._status_bar = StatusBar(self.canvas)
        self._unit = 0.0
        self._add_menus()
        self._lay_out()
        self.setFocusProxy(self.canvas)

        self.drafts.troubled.connect(arcade.notify)
        self.canvas.focus_lost.connect(self.release_keys)
        self.inspector.done.connect(self.canvas.setFocus)
        self.document.stepped.connect(self._describe_document)
        self.document.filed.connect(self._describe_document)
        self._describe_document()

    def _add_menus(self) -> None:
        bar = self.top_bar
        bar.menus.addMenu(file := ControlMenu(self, self._file_controls, "&File"))
        bar.menus.addMenu(edit := ControlMenu(self, self.edits.menu, "&Edit"))
        bar.menus.addMenu(ControlMenu(self, self._view.menu, "&View"))
        bar.menus.addMenu(ControlMenu(self, self._challenge_controls, "&Challenge"))
        self._recent = QMenu("Open recen&t", file)
        file.aboutToShow.connect(lambda: self._offer_recent(file))
        self.canvas.menu_wanted.connect(edit.popup)
        keys = {
            bar.undo: "Ctrl+Z",
            bar.redo: "Ctrl+Y",
            bar.run: "F5",
            bar.symmetry: "Y",
            bar.all_wires: "H",
            bar.warnings: "F8",
        }
        for button, key in keys.items():
            button.clicked.connect(lambda *, key=key: self._click(key))

    def _click(self, key: str) -> None:
        self.obey(control_for(self.controls(), [key]))
        self.top_bar.show_modes()  # the click may only have ended a gesture

    def _lay_out(self) -> None:
        side = QScrollArea(widgetResizable=True)
        side.setFrameShape(QFrame.Shape.NoFrame)
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        side.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        compiling = WarmupNotice(warm_up(KERNELS), "the physics", self)
        self._right_panels = side, compiling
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
        column.addWidget(self.top_bar)
        column.addLayout(row, 1)
        column.addWidget(self._status_bar)
        self._fit(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit(unit_for(self))

    def _fit(self, unit: float) -> None:
        if unit != self._unit:
            self._unit = unit
            self.top_bar.setStyleSheet(
                f"QWidget {{ font-size: {round(theme.TEXT_SIZE * unit)}px; }}"
            )
            self.setStyleSheet(
                f"QMenu, QToolTip {{ font-size: {round(theme.TEXT_SIZE * unit)}px; }}"
            )
            self.canvas.set_unit(unit)
            self.toast_top = self.top_bar.sizeHint().height() + 8
            for panel in (self.tool_palette, self.inspector, self._status_bar):
                panel.fit(unit)
            for right in self._right_panels:
                right.setFixedWidth(round(INSPECTOR_WIDTH * unit))

    # The keys

    def controls(self) -> list[Control]:
        menus = [*self._file_controls(), *self.edits.menu(), *self._view.menu()]
        return [
            *(each for each in self.inspector.wires.table.controls() if each.enabled),
            *self.edits.tool_controls(),
            *filter(None, menus),
            self._try_control(),
            *self.canvas.controls(),
            Control("Cancel, back", self._step_back, "Esc"),
        ]

    def control_for(self, key: Key) -> Control | None:
        """In a box, even a key that types nothing by itself, such as an accent, is for typing."""
        typing = isinstance(self.focusWidget(), ValueBox | TextBox) and len(key.name) == 1
        return None if typing and not key.with_ctrl else super().control_for(key)

    def key_up(self, key: Key) -> None:
        if key.name == "Space":
            self.canvas.hold_space(False)

    def _file_controls(self) -> list[Control | None]:
        def control(meaning: str, act: Callable[[], object], keys: str) -> Control:
            listed = meaning in ("Save", "Run")
            return Control(meaning, partial(self.edits.after_input, act), keys, listed=listed)

        return [
            control("New", self.new, "Ctrl+N"),
            control("Open…", self.open, "Ctrl+O"),
            None,
            control("Save", self.save, "Ctrl+S"),
            control("Save as…", self.save_as, "Ctrl+Shift+S"),
            control("Export to the standard format…", self.export, "Ctrl+E"),
            None,
            control("Run", self.run, "F5"),
            control("Close", self.arcade.back, "Ctrl+W"),
            control("Quit", self.arcade.close, "Ctrl+Q"),
        ]

    def _challenge_controls(self) -> list[Control | None]:
        return [*TermsControls(self.state, self.arcade).menu(), None, self._try_control()]

    def _try_control(self) -> Control:
        act, ready = (
            partial(self.edits.after_input, self.try_challenge),
            is_challenge(self.state.board),
        )
        return Control("Try the challenge", act, "Shift+F5", listed=False, enabled=ready)

    # As one of the window's screens

    def shown(self) -> None:
        self.document.check_file()

    def suspend(self) -> None:
        self.state.cancel()

    def keep(self) -> None:
        self.drafts.flush()

    def may_close(self) -> bool:
        if self.is_on_top:  # under a play screen it must not take the keyboard
            self.edits.finish_input()
        self.document.check_file()
        if self.dismissed or not self.document.unsaved:
            return True
        question = f"Save your changes to {self.document.source.name}?"
        answer = ask(self.arcade, question, (SAVE, DISCARD, CANCEL))
        return answer == DISCARD or (answer == SAVE and self.save())

    def closed(self) -> None:
        self.forecast.enable(False)
        self.drafts.close()

    # Commands

    def run(self) -> None:
        """The editor waits under its run, so the window still asks it about unsaved work."""
        from gizmocade.desktop.gizmoball.play.screen import PlayScreen

        design = self.document.source._replace(board=self.document.board.copy())
        screen = PlayScreen(self.arcade, design, EditorScreen, self)
        screen.setWindowTitle("*" * self.document.unsaved + screen.windowTitle())
        self.arcade.push(screen)

    def try_challenge(self) -> None:
        """Open the board's challenge as its player will get it."""
        from gizmocade.desktop.gizmoball.editor.challenges.screen import ChallengeScreen

        try:
            challenge = Challenge(self.document.board)
        except GizmocadeError as error:
            self.arcade.notify(sentence(error))
            return
        self.arcade.push(ChallengeScreen(self.arcade, challenge, self.document.source.name))
        if flaws := flaws_of(challenge, solves):
            self.arcade.notify("\n".join(flaws))

    def take_game(self, paused: Board) -> None:
        self.state.select()
        if self.document.do("Take the paused game", Become(paused)):
            undo = key_label("Ctrl+Z")
            self.arcade.notify(f"This is the game as it was paused. {undo} brings the design back.")

    def new(self) -> None:
        if self.may_close() and (opened := opening.new_board(self.arcade)):
            self._make_way_for(opened)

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
        self.arcade.push(EditorScreen(self.arcade, opened))

    def _step_back(self) -> None:
        """Esc lets go of one thing at a time: the gesture, the tool, the selection, the screen."""
        if not (self.canvas.hasFocus() or self.state.gesture):
            self.canvas.setFocus()
        elif not self.state.let_go():
            self.arcade.back()

    def _offer_recent(self, menu: QMenu) -> None:
        self._recent.clear()
        for path in recent.recent_files(self.arcade.store):
            text = printable(f"{path.name}  –  {path.parent}").replace("&", "&&")
            self._recent.addAction(text, partial(self.open, path))
        self._recent.setEnabled(not self._recent.isEmpty())
        menu.insertMenu(menu.actions()[2], self._recent)

    def _describe_document(self) -> None:
        document = self.document
        self.setWindowTitle(f"{'*' if document.unsaved else ''}{document.source.name} – Build")
        bar = self.top_bar
        for button, step in ((bar.undo, document.undo_label), (bar.redo, document.redo_label)):
            button.setEnabled(bool(step))
            button.setToolTip(f"{button.text()} {step.lower()}")
