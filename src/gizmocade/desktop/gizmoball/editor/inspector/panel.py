"""The panel with the values of the selection, or of the board when nothing is selected."""

from functools import partial
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from gizmocade.core.text import counted, printable, sentence
from gizmocade.desktop.gizmoball.editor.editing.pointer import Preview
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.gizmoball.editor.inspector import fields
from gizmocade.desktop.gizmoball.editor.inspector.entries import (
    STYLE_SHEET,
    ChoiceBox,
    ColorButton,
    TextBox,
    ValueBox,
)
from gizmocade.desktop.gizmoball.editor.inspector.fields import Field
from gizmocade.desktop.gizmoball.editor.inspector.wire_list import WireList
from gizmocade.desktop.gizmoball.render import balls
from gizmocade.desktop.gizmoball.render.parts.catalog import PART_LOOKS
from gizmocade.desktop.gizmoball.render.pieces import rgb_of
from gizmocade.desktop.gizmoball.wording import contents_of
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import ask, label
from gizmocade.gizmoball.edits import Batch, Configure, Delete, Move, Rename, Replace
from gizmocade.gizmoball.fileformat.words import UnknownWordError
from gizmocade.gizmoball.model.board import Edit
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Settings, Thing
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.value_checks import EditError

CAPTION_WIDTH = 90  # px
KEEP_SIZE, DELETE_OUTSIDE = "Keep the size", "Delete and shrink"
SAVED_GAME = "This board is a saved game. Any edit drops its score, unless it is undone."


class Inspector(QWidget):
    done = Signal()
    """The keyboard should go back to the board."""

    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self._state = state
        self._subjects: dict[Field, list[Any]] = {}
        self.heading = label(role="section")
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.complaint = label(role="error", wrap=True)
        self.complaint.setParent(self)
        self.complaint.hide()
        self._faulty: Field | None = None
        self.saved_game = label(SAVED_GAME, "error", wrap=True)
        self._order = fields.all_fields()
        self._rows: list[Field] = []
        self._entries: dict[Field, ValueBox | TextBox | ChoiceBox] = {}
        self._under: dict[Field, QVBoxLayout] = {}  # a row under each, for its complaint
        self.color = ColorButton()
        self.wires = WireList(state)
        self._form = QFormLayout(verticalSpacing=5)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._column = column = QVBoxLayout(self)
        column.setContentsMargins(12, 10, 12, 10)
        column.addWidget(self.saved_game)
        column.addWidget(self.heading)
        column.addLayout(self._form)
        column.addWidget(self.wires, 1)

        # One refresh serves all that a single event changes.
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._refresh)
        self.color.picked.connect(partial(self._enter, fields.COLOR))
        state.selected.connect(self._outdate)
        state.document.changed.connect(self._outdate)
        state.warnings.changed.connect(self._timer.start)
        self._add_row(fields.NAME)
        self._add_row(fields.COLOR)
        self.setTabOrder(self._entries[fields.COLOR], self.color)
        self.setTabOrder(self.color, self.wires.table)
        self._refresh()

    def entry(self, name: str) -> ValueBox | TextBox | ChoiceBox:
        """The box that is showing under a label."""
        if self._timer.isActive():
            self._refresh()
        return next(self._entries[field] for field in self._subjects if field.label == name)

    def _add_row(self, field: Field) -> None:
        """There are many fields, so each gets its row only when it is first shown."""
        box = ChoiceBox if field.choices else TextBox if field.wraps else ValueBox
        entry = self._entries[field] = box(field)
        caption = label(field.label, "muted")
        caption.setObjectName("caption")
        caption.setToolTip(field.tip)
        row = QHBoxLayout()
        row.addWidget(entry, 1)
        if field is fields.COLOR:
            row.addWidget(self.color)
        self._rows = [each for each in self._order if each in self._entries]
        under = self._under[field] = QVBoxLayout()
        self._form.insertRow(2 * self._rows.index(field), under)
        self._form.insertRow(2 * self._rows.index(field), caption, row)
        self._form.setRowVisible(row, False)
        self._form.setRowVisible(under, False)
        entry.entered.connect(partial(self._enter, field))
        if isinstance(entry, ValueBox):
            entry.stepped.connect(partial(self._step, field))
        if not isinstance(entry, ChoiceBox):
            entry.left.connect(self._withdraw_complaint)
            entry.left.connect(self._refresh)
            entry.left.connect(self.done)
        if place := self._rows.index(field):
            above = self._rows[place - 1]
            self.setTabOrder(self.color if above is fields.COLOR else self._entries[above], entry)

    def fit(self, unit: float) -> None:
        """Size its text and its captions, at `unit` times their size in a small window."""
        self.setStyleSheet(
            f"{STYLE_SHEET} QWidget {{ font-size: {round(theme.TEXT_SIZE * unit)}px; }}"
            f"QLabel[role=section] {{ font-size: {round(12 * unit)}px; }}"
            f"#caption {{ min-width: {round(CAPTION_WIDTH * unit)}px; }}"
        )

    # Showing

    def _outdate(self) -> None:
        # A description may have taken a while to write, so it outlasts a click on the board.
        if not (self._faulty and self._faulty.wraps and self._faulty in fields.SETTINGS_FIELDS):
            self._withdraw_complaint()
        self._timer.start()

    def _refresh(self) -> None:
        self._timer.stop()
        self._column.setEnabled(False)  # or each row that appears would lay them all out again
        things = self._state.things
        before, self._subjects = self._subjects, self._find_subjects()
        for field in self._subjects.keys() - self._entries.keys():
            self._add_row(field)
        for row, field in enumerate(self._rows):
            entry, subjects = self._entries[field], self._subjects.get(field)
            if (field in before) != bool(subjects):
                self._form.setRowVisible(2 * row, bool(subjects))
            if field is self._faulty:
                self._form.setRowVisible(2 * row + 1, bool(subjects))
            if subjects:
                values = field.values(subjects)
                if len(values) > 1:
                    entry.display("", "mixed")
                else:
                    entry.display(_text(values.pop()), field.blank or "")
        if things:
            self.color.display(_color_of(things[0]))
        self.heading.setText(self._describe(things).upper())
        self.heading.setVisible(bool(self._subjects))
        self.saved_game.setVisible(self._state.board.saved_game is not None)
        self.wires.refresh()
        self._column.setEnabled(True)
        self._column.activate()

    def _find_subjects(self) -> dict[Field, list[Any]]:
        state = self._state
        only_wires = state.wires and not state.things
        return {} if only_wires else fields.subjects_of(state.things, state.board.settings)

    def _describe(self, things: list[Thing]) -> str:
        board = self._state.board
        match things:
            case []:
                return f"Board · {contents_of(board)}" if any(board) else "Board"
            case [Gizmo() | Part() as thing]:
                return thing.kind.label
            case [Ball() as ball]:
                return "Ball · held" if board.holder(ball) else "Ball"
        return f"{len(things):,} selected"

    # Changing

    def _enter(self, field: Field, text: str) -> None:
        self._withdraw_complaint()
        try:
            value = None if field.blank and not text else field.parse(text)
        except ValueError as wanted:
            guess = wanted.suggestion if isinstance(wanted, UnknownWordError) else None
            message = f"{field.label} must be {wanted}" + (f"; {guess}" if guess else "")
            self._complain(field, message, typed=True)
        else:
            self._set(field, value, typed=True)

    def _step(self, field: Field, steps: int) -> None:
        self._withdraw_complaint()
        self._refresh()
        if not self._subjects.get(field):  # its row has gone, while its menu was open
            return
        value = round(field.start(self._subjects[field][0]) + steps * field.step, 9)
        self._set(field, None if field.attribute in ("lives", "tilt") and value < 1 else value)

    def _set(self, field: Field, value: Any, *, typed: bool = False) -> None:
        state = self._state
        subjects = self._find_subjects().get(field)
        if not subjects:
            return
        try:
            if edit := self._edit(field, subjects, value):
                state.document.do(f"Change {field.label.lower()}", edit)
                if field is fields.NAME:
                    state.select([value])
        except EditError as error:
            self._complain(field, str(error), typed=typed)
        else:
            self._refresh()

    def _edit(self, field: Field, subjects: list[Any], value: Any) -> Edit | None:
        first = subjects[0]
        if field is fields.NAME:
            return Rename(first.name, value)
        changed = [field.write(subject, value) for subject in subjects]
        if isinstance(first, Settings):
            return self._configuring(changed[0])
        if field.attribute in ("x", "y") and isinstance(first, Gizmo):
            dx, dy = changed[0].x - first.x, changed[0].y - first.y
            names = [thing.name for thing in self._state.with_held_balls(subjects)]
            return self._state.on_both_sides(Move(names, dx, dy))
        return self._state.on_both_sides(Replace(changed))

    def _configuring(self, settings: Settings) -> Edit | None:
        """A board is made too small for its things only if the user gives them up."""
        state, edit = self._state, Configure(settings)
        refusal = state.board.refusal(edit)
        resized = settings[:2] != state.board.settings[:2]
        if not (resized and refusal and refusal.culprits):
            return edit
        outside = state.with_held_balls(refusal.culprits)
        state.show(Preview(outside, refusal=refusal))
        question = (
            f"{sentence(refusal.reason)}.\n\n"
            f"Shrinking it would delete {counted(len(outside), 'thing')}, marked in red."
        )
        answer = ask(self, question, (DELETE_OUTSIDE, KEEP_SIZE))
        state.show(Preview())
        deletion = Delete([thing.name for thing in outside])
        return Batch([deletion, edit]) if answer == DELETE_OUTSIDE else None

    def _complain(self, field: Field, message: str, *, typed: bool) -> None:
        """Right under the box, which keeps what was typed."""
        self._faulty = field
        if not isinstance(entry := self._entries[field], ChoiceBox):
            entry.refused = typed
        self.complaint.setText(sentence(message) + "." * (not message.endswith("?")))
        self._under[field].addWidget(self.complaint)
        self.complaint.show()
        self._refresh()

    def _withdraw_complaint(self) -> None:
        if field := self._faulty:
            self._faulty = None
            if not isinstance(entry := self._entries[field], ChoiceBox):
                entry.refused = False
            self._form.setRowVisible(self._under[field], False)
            self._under[field].removeWidget(self.complaint)
            self._timer.start()


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.10g}"
    return "" if value is None else printable(str(value))


def _color_of(thing: Thing) -> QColor:
    if isinstance(thing, Part):
        return PART_LOOKS[thing.kind].color(thing)
    return QColor(rgb_of(thing)) if isinstance(thing, Gizmo) else QColor(thing.color or balls.USUAL)
