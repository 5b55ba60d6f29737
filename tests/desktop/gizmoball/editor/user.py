"""Working build mode as a person does, with events sent to its window. Places are in L."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gizmocade.gizmoball.fileformat.writer import format_board

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier
CTRL = Qt.KeyboardModifier.ControlModifier


class User:
    def __init__(self, arcade):
        self.arcade = arcade
        self._window = arcade.windowHandle()
        self._settle()

    @property
    def editor(self):
        return self.arcade.top

    @property
    def state(self):
        return self.editor.state

    @property
    def board(self):
        return self.editor.document.board

    @property
    def lines(self):
        """The board's text, without the settings that every board has."""
        lines = format_board(self.board).splitlines()
        return [line for line in lines if line not in ("Gravity 25.0", "Friction 0.025 0.025")]

    def keys(self, chords):
        for chord in chords.split():
            combination = QKeySequence(chord)[0]
            QTest.keyClick(self._window, combination.key(), combination.keyboardModifiers())
            self._settle()

    def fill(self, label, text):
        entry = self.editor.inspector.entry(label)
        entry.setFocus()
        entry.selectAll()
        self.keys("Backspace")
        QTest.keyClicks(entry, text)
        self.keys("Return")

    def take(self, label):
        """Click a tool of the palette."""
        [button] = [each for each in self.editor.tool_palette.buttons if each.text() == label]
        self.click_on(button)

    def click_on(self, widget, at=None):
        at = widget.mapTo(self.arcade, widget.rect().center() if at is None else at)
        QTest.mouseMove(self._window, at)
        QTest.mouseClick(self._window, LEFT, pos=at)
        self._settle()

    def menu_rows(self):
        """Those of the menu that is open, by their first words."""
        actions = QApplication.activePopupWidget().actions()
        return {each.text().split("\t")[0]: each for each in actions if each.isEnabled()}

    def pick(self, *rows):
        """Click a row of the menu that is open, and then one of the menu that it opens."""
        for row in rows:
            menu = QApplication.activePopupWidget()
            QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(self.menu_rows()[row]).center())
            self._settle()

    def clicks(self, *places):
        for place in places:
            self.click(*place)

    def shown(self, label):
        return self.editor.inspector.entry(label).text()

    def move(self, x, y):
        QTest.mouseMove(self._window, self.pixel(x, y))
        self._settle()

    def press(self, x, y, held=PLAIN):
        self.move(x, y)
        QTest.mousePress(self._window, LEFT, held, self.pixel(x, y))

    def release(self, x, y, held=PLAIN):
        QTest.mouseRelease(self._window, LEFT, held, self.pixel(x, y))
        self._settle()

    def click(self, x, y, held=PLAIN):
        self.press(x, y, held)
        self.release(x, y, held)

    def drag(self, start, end, held=PLAIN):
        self.press(*start, held)
        self.move((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        self.move(*end)
        self.release(*end, held)

    def pixel(self, x, y) -> QPoint:
        canvas = self.editor.canvas
        return canvas.mapTo(self.arcade, canvas.camera.to_screen(x, y).toPoint())

    def _settle(self):
        QApplication.processEvents()
        QApplication.processEvents()
