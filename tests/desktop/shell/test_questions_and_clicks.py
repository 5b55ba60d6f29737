import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from gizmocade.core.controls import Hint
from gizmocade.core.menu import Row
from gizmocade.desktop.ui.hints import HintBar
from gizmocade.desktop.ui.menu_row import RowWidget
from gizmocade.desktop.ui.widgets import Suggested, ask


@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Space])
@pytest.mark.parametrize(
    ("answers", "given"),
    [(("Delete", "Keep"), "Keep"), ((Suggested("Save"), "Discard", "Cancel"), "Save")],
)
def test_a_hasty_key_gives_an_answer_that_loses_nothing(arcade, qtbot, key, answers, given):
    def press():
        qtbot.keyClick(QApplication.activeModalWidget().focusWidget(), key)

    QTimer.singleShot(0, press)
    assert ask(arcade, "Really?", answers) == given


@pytest.mark.usefixtures("themed")
@pytest.mark.parametrize("button", ["Left", "Right", "Middle"])
def test_only_the_left_button_works_a_row_or_a_hint(qtbot, button):
    used, row, bar = [], RowWidget(Row("Quit")), HintBar()
    row.clicked.connect(used.append)
    bar.set_hints([Hint("Q", "Quit", lambda: used.append(1))])
    for widget in (row, bar):
        qtbot.addWidget(widget)
        qtbot.mouseClick(widget, Qt.MouseButton[f"{button}Button"])
    assert len(used) == (2 if button == "Left" else 0)
