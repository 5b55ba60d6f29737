"""The inspector's boxes. They pass on what is typed, and hold no value of their own."""

from functools import partial

from PySide6.QtCore import QPointF, QSize, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPixmap,
    QTextCursor,
    QTextDocument,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QColorDialog,
    QComboBox,
    QLineEdit,
    QMenu,
    QSizePolicy,
    QTextEdit,
    QToolButton,
)

from gizmocade.desktop.gizmoball.editor.inspector.fields import COLOR_NAMES, Field
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme

PADDING = 9  # px above and below a box's text, together
MOST_LINES = 10  # that a box of text grows to
STYLE_SHEET = f"""
ColorButton {{ padding: 3px 6px; }}
ChoiceBox::drop-down {{ border: 0; }}
ValueBox, TextBox, ChoiceBox {{
    background: {theme.PANEL.name()}; border: 1px solid {theme.EDGE.name()};
    border-radius: 6px; padding-left: 4px;
}}
ValueBox:focus, TextBox:focus, ChoiceBox:focus {{ border-color: {theme.CYAN.name()}; }}
ValueBox::up-button, ValueBox::down-button {{ border: 0; border-radius: 4px; width: 18px; }}
ValueBox::up-button:hover, ValueBox::down-button:hover {{ background: {theme.EDGE.name()}; }}
"""


class ValueBox(SafeOverrides, QAbstractSpinBox):
    """A line of text, with up and down buttons if its field is a number."""

    entered = Signal(str)
    stepped = Signal(int)
    left = Signal()
    """Enter or Esc was pressed, and the keyboard should go back to the board."""

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.refused = False
        """Whether it holds what the board would not take, which stays there to be put right."""
        self._steps = bool(field.step)
        if not self._steps:
            self.setButtonSymbols(self.ButtonSymbols.NoButtons)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(field.label)
        self.setToolTip(field.tip)
        self.lineEdit().setAcceptDrops(False)  # a dropped file is for the screen to open
        self.editingFinished.connect(self.hand_in)

    def display(self, text: str, placeholder: str) -> None:
        """Show a value, unless another is being typed."""
        line = self.lineEdit()
        if not (line.isModified() or self.refused) and text != line.text():
            line.setText(text)
            self.selectAll() if self.hasFocus() else line.setCursorPosition(0)
        line.setPlaceholderText(placeholder)

    def stepEnabled(self) -> QAbstractSpinBox.StepEnabledFlag:  # noqa: N802
        flags = self.StepEnabledFlag
        return flags.StepUpEnabled | flags.StepDownEnabled if self._steps else flags.StepNone

    def stepBy(self, steps: int) -> None:  # noqa: N802
        self.hand_in()
        self.stepped.emit(steps)

    def sizeHint(self) -> QSize:
        return QSize(60, self.fontMetrics().height() + PADDING)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._steps:  # a style sheet can only take its arrows from files
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(theme.pen(theme.MUTED, 1.3))
                painter.translate(self.width() - 10, self.height() / 2)
                for way in (-1, 1):
                    corners = ((-3, 3.5 * way), (0, 6.5 * way), (3, 3.5 * way))
                    painter.drawPolyline([QPointF(*corner) for corner in corners])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _took_key(self, self.lineEdit(), event):
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # after the click has placed the caret

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()  # it is the panel that is being scrolled

    def hand_in(self) -> None:
        line = self.lineEdit()
        if line.isModified():
            line.setModified(False)
            self.entered.emit(line.text().strip())


class TextBox(SafeOverrides, QTextEdit):
    """Like a `ValueBox`, for words. It grows to show them all."""

    entered = Signal(str)
    left = Signal()

    def __init__(self, field: Field) -> None:
        super().__init__(acceptRichText=False, tabChangesFocus=True)
        self.refused = False
        self.setAccessibleName(field.label)
        self.setToolTip(field.tip)
        self.setAcceptDrops(False)  # a dropped file is for the screen to open
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.document().setDocumentMargin(3)
        self.document().setModified(False)  # the margin is not something typed
        self.document().documentLayout().documentSizeChanged.connect(self._grow)

    def text(self) -> str:
        return self.toPlainText()

    def display(self, text: str, placeholder: str) -> None:
        if not (self.document().isModified() or self.refused) and text != self.text():
            self.setPlainText(text)
            self.document().setModified(False)
        self.setPlaceholderText(placeholder)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        words = min(round(self.document().size().height()) + 2, MOST_LINES * line + PADDING)
        return QSize(60, max(words, line + PADDING))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not _took_key(self, self.document(), event):
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.moveCursor(QTextCursor.MoveOperation.Start)  # or it would still look selected
            self.hand_in()

    def _grow(self, size: QSizeF) -> None:
        self.updateGeometry()

    def hand_in(self) -> None:
        if self.document().isModified():
            self.document().setModified(False)
            self.entered.emit(" ".join(self.text().split()))


def _took_key(box: ValueBox | TextBox, text: QLineEdit | QTextDocument, event: QKeyEvent) -> bool:
    """Deal with a key that is not for typing: Enter, Esc, and undo or redo with nothing typed."""
    name = Key.of(event).name
    if name in ("Esc", "Enter"):
        text.setModified(text.isModified() and name == "Enter")
        box.hand_in()
        if name == "Esc" or not box.refused:
            box.left.emit()
        return True
    history = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
    if any(map(event.matches, history)) and not (text.isModified() or box.refused):
        event.ignore()  # they are for the board
        return True
    return False


class ChoiceBox(SafeOverrides, QComboBox):
    """One of a few words."""

    entered = Signal(str)

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.addItems(field.choices)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, the board keeps the keys
        self.setAccessibleName(field.label)
        self.setToolTip(field.tip)
        self.textActivated.connect(self.entered)

    def display(self, text: str, placeholder: str) -> None:
        self.setPlaceholderText(placeholder)
        self.setCurrentIndex(self.findText(text))

    def sizeHint(self) -> QSize:
        return QSize(60, self.fontMetrics().height() + PADDING)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setPen(theme.MUTED)
            flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(self.rect().adjusted(0, 0, -6, 0), flags, "▾")

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # it is the panel that is being scrolled


class ColorButton(QToolButton):
    """Shows a colour, and offers the arcade's own or any other."""

    picked = Signal(str)
    """As a name or `#rrggbb`, or empty for the usual one."""

    def __init__(self) -> None:
        super().__init__()
        self._color = QColor()
        self.setAccessibleName("Choose a colour")
        self.setToolTip(self.accessibleName())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._offer)

    def display(self, color: QColor) -> None:
        if color != self._color:
            self._color = color
            self.setIcon(_swatch(color))

    def _offer(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction("Usual", lambda: self.picked.emit(""))
        for color, name in reversed(COLOR_NAMES.items()):
            pick = partial(self.picked.emit, name)
            menu.addAction(_swatch(QColor(color)), name.capitalize(), pick)
        menu.addAction("Other…", self._ask)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _ask(self) -> None:
        color = QColorDialog.getColor(self._color, self, "Colour")
        if color.isValid():
            self.picked.emit(color.name())


def _swatch(color: QColor) -> QIcon:
    image = QPixmap(32, 32)
    image.fill(color)
    return QIcon(image)
