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
from gizmocade.desktop.gizmoball.editor.inspector.entries import STYLE_SHEET, ColorButton, ValueBox
from gizmocade.desktop.gizmoball.editor.inspector.fields import Field
from gizmocade.desktop.gizmoball.editor.inspector.wire_list import WireList
from gizmocade.desktop.gizmoball.render import balls
from gizmocade.desktop.gizmoball.render.pieces import rgb_of
from gizmocade.desktop.ui.widgets import ask, label
from gizmocade.gizmoball.edits import Batch, Configure, Delete, Move, Rename, Replace
from gizmocade.gizmoball.model.board import Edit
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Settings, Thing
from gizmocade.gizmoball.model.value_checks import EditError

KEEP_SIZE, DELETE_OUTSIDE = "Keep the size", "Delete and shrink"


class Inspector(QWidget):
    done = Signal()
    """The keyboard should go back to the board."""

    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self._state = state
        self._subjects: dict[Field, list[Any]] = {}
        self.setStyleSheet(STYLE_SHEET)
        self.heading = label(role="section")
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.complaint = label(role="error", wrap=True)
        self.complaint.hide()
        self.entries = {field: ValueBox(field) for field in fields.all_fields()}
        self.color = ColorButton()
        self.wires = WireList(state)
        self._form = QFormLayout(verticalSpacing=5)
        self._form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for field, entry in self.entries.items():
            self._add_row(field, entry)
        self._column = column = QVBoxLayout(self)
        column.setContentsMargins(12, 10, 12, 10)
        column.addWidget(self.heading)
        column.addLayout(self._form)
        column.addWidget(self.complaint)
        column.addWidget(self.wires, 1)

        # One refresh serves all that a single event changes.
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._refresh)
        self.color.picked.connect(partial(self._enter, fields.COLOR))
        state.selected.connect(self._outdate)
        state.document.changed.connect(self._outdate)
        self._refresh()

    def entry(self, name: str) -> ValueBox:
        """The box that is showing under a label."""
        return next(self.entries[field] for field in self._subjects if field.label == name)

    def _add_row(self, field: Field, entry: ValueBox) -> None:
        caption = label(field.label, "muted")
        caption.setFixedWidth(90)
        caption.setToolTip(field.tip)
        row = QHBoxLayout()
        row.addWidget(entry, 1)
        if field is fields.COLOR:
            row.addWidget(self.color)
        self._form.addRow(caption, row)
        self._form.setRowVisible(row, False)
        entry.entered.connect(partial(self._enter, field))
        entry.stepped.connect(partial(self._step, field))
        entry.left.connect(self._refresh)
        entry.left.connect(self.done)

    # Showing

    def _outdate(self) -> None:
        self.complaint.hide()
        self._timer.start()

    def _refresh(self) -> None:
        self._timer.stop()
        self._column.setEnabled(False)  # or each row that appears would lay them all out again
        things = self._state.things
        before, self._subjects = self._subjects, self._find_subjects()
        for row, (field, entry) in enumerate(self.entries.items()):
            subjects = self._subjects.get(field)
            if (field in before) != bool(subjects):
                self._form.setRowVisible(row, bool(subjects))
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
                contents = counted(board.gizmo_count, "gizmo"), counted(board.ball_count, "ball")
                return "Board · {}, {}".format(*contents)
            case [Gizmo() as gizmo]:
                return gizmo.kind.label
            case [Ball() as ball]:
                return "Ball · held" if board.holder(ball) else "Ball"
        return f"{len(things):,} selected"

    # Changing

    def _enter(self, field: Field, text: str) -> None:
        try:
            value = None if field.blank and not text else field.parse(text)
        except ValueError as wanted:
            self._complain(f"{field.label} must be {wanted}")
        else:
            self._set(field, value)

    def _step(self, field: Field, steps: int) -> None:
        self._refresh()
        if not self._subjects.get(field):  # its row has gone, while its menu was open
            return
        value = round(field.start(self._subjects[field][0]) + steps * field.step, 9)
        self._set(field, None if field.attribute == "lives" and value < 1 else value)

    def _set(self, field: Field, value: Any) -> None:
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
            self._complain(str(error))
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
            return Move([thing.name for thing in self._state.with_held_balls(subjects)], dx, dy)
        return Replace(changed)

    def _configuring(self, settings: Settings) -> Edit | None:
        """A board is made too small for its things only if the user gives them up."""
        state, edit = self._state, Configure(settings)
        refusal = state.board.refusal(edit)
        if not (refusal and refusal.culprits):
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

    def _complain(self, message: str) -> None:
        self._refresh()
        self.complaint.setText(f"{sentence(message)}.")
        self.complaint.show()


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.10g}"
    return "" if value is None else printable(str(value))


def _color_of(thing: Thing) -> QColor:
    return QColor(rgb_of(thing)) if isinstance(thing, Gizmo) else QColor(thing.color or balls.USUAL)
