"""The list of what is wrong with a board file."""

from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QHBoxLayout,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from gizmocade.core.text import counted, listed, printable
from gizmocade.desktop.gizmoball import help_texts
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import Button, label
from gizmocade.gizmoball.fileformat.problems import Reading
from gizmocade.gizmoball.fileformat.recognition import OtherFormat

MOST_SHOWN = 500  # of each severity
COLORS = {"error": theme.RED, "warning": theme.YELLOW}


class ProblemsDialog(QDialog):
    """Lists the errors and then the warnings, and offers to open the board all the same."""

    def __init__(self, parent: QWidget, name: str, reading: Reading) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Problems in {name}")
        self.setWhatsThis(help_texts.PROBLEMS)
        self._name, self._reading = name, reading
        counts = {"error": len(reading.errors), "warning": len(reading.warnings)}
        found = listed([counted(count, noun) for noun, count in counts.items() if count])
        lost = "A line with an error is left out"
        if reading.other_format is OtherFormat.XML:
            lost = "An element with an error is left out, and so is all that follows broken XML"
        consequence = (
            f"{lost}. The file stays as it is."
            if reading.errors
            else "Each warning says how its line is read. The file stays as it is."
        )
        self.list = QTextEdit(readOnly=True, tabChangesFocus=True)
        self.list.setAccessibleName("Problems")
        self._fill()

        go_on = Button(
            "Open without the faulty lines" if reading.errors else "Open", self.accept, "primary"
        )
        buttons = QHBoxLayout()
        buttons.addWidget(Button("Copy the list", self._copy))
        buttons.addStretch()
        buttons.addWidget(go_on)
        buttons.addWidget(Button("Cancel", self.reject))
        column = QVBoxLayout(self)
        column.addWidget(label(f"{name} has {found}.", wrap=True))
        column.addWidget(label(consequence, "muted", wrap=True))
        column.addWidget(self.list)
        column.addLayout(buttons)
        go_on.setDefault(True)
        go_on.setFocus()
        self.resize(760, 420)

    def agreed(self) -> bool:
        answer = self.exec()
        self.deleteLater()
        return bool(answer)

    def _fill(self) -> None:
        cursor = QTextCursor(self.list.document())
        spaced = QTextBlockFormat()
        spaced.setBottomMargin(6)
        cursor.setBlockFormat(spaced)
        for problems in (self._reading.errors, self._reading.warnings):
            for line, severity, message in problems[:MOST_SHOWN]:
                tinted = QTextCharFormat()
                tinted.setForeground(COLORS[severity])
                cursor.insertText(f"Line {line}, {severity}: ", tinted)
                cursor.insertText(f"{printable(message)}\n", QTextCharFormat())
            if len(problems) > MOST_SHOWN:
                rest = counted(len(problems) - MOST_SHOWN, f"more {problems[0].severity}")
                cursor.insertText(f"… and {rest}. Copy the list to see them all.\n")
        self.list.moveCursor(QTextCursor.MoveOperation.Start)

    def _copy(self) -> None:
        lines = (f"{problem.located(self._name)}\n" for problem in self._reading.problems)
        QApplication.clipboard().setText("".join(lines))
