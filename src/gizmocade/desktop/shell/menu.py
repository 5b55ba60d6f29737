"""The screen for a menu of rows, which works alike by keyboard, mouse and gamepad."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from gizmocade.core.controls import Control
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.help import Pairs
from gizmocade.core.menu import Row
from gizmocade.core.text import printable, sentence
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.menu_row import ROW_HEIGHT, RowWidget
from gizmocade.desktop.ui.scaled import SMALLEST, Scaled
from gizmocade.desktop.ui.widgets import NeonHeading, ask, label, tint


class Menu(Scaled, Screen):
    """A heading, columns of rows, and a line about the row that is chosen."""

    has_columns = True  # between which ← and → move

    def __init__(
        self, arcade: Window, title: str, heading: str, color: QColor = theme.CYAN
    ) -> None:
        super().__init__(arcade, title)
        self.widgets: dict[Row, RowWidget] = {}
        self.about = label(role="muted", wrap=True)
        self.about.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.about.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._stops: list[QWidget] = []  # what ↑ and ↓ go through
        self._explained: QWidget | None = None
        self._heading = NeonHeading(heading, color)
        self._titles: list[QLabel] = []
        self._columns = QHBoxLayout()
        self._page = QVBoxLayout(self)
        self._page.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._page.addStretch()
        self._page.addWidget(self._heading)
        self._page.addLayout(self._columns)
        self._page.addWidget(self.about)
        self._page.addStretch()
        arcade.speaker.changed.connect(self.refresh)  # a key may mute what a row shows
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._follow_focus)

    @property
    def chosen(self) -> Row | None:
        return focus.row if isinstance(focus := self.focusWidget(), RowWidget) else None

    def add_column(
        self,
        items: Sequence[Row | QWidget | str],
        colors: Mapping[Row, QColor] = {},
        share: int = 1,
    ) -> None:
        """A string is a section's title. `colors` picks out some rows. `share` is of the width."""
        column = QVBoxLayout()
        column.setSpacing(2)
        for item in items:
            column.addWidget(self._widget_for(item, colors), int(not isinstance(item, str)))
        column.addStretch()
        self._columns.addLayout(column, share)

    def choose(self, row: Row) -> None:
        self.widgets[row].setFocus()
        self._follow_focus()

    def say(self, message: str, *, error: bool = False) -> None:
        """The message stays until another row is chosen or changed. A long error gets a box."""
        font = self.about.font()  # which a new style sheet would reset
        tint(self.about, theme.ORANGE if error else theme.MUTED)
        self.about.setFont(font)
        self.about.setText(text := printable(message))
        room = self.about.rect()
        needed = self.about.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, text)
        if error and not room.contains(needed):
            ask(self.arcade, text)

    def refresh(self) -> None:
        """Show the rows as they are now. This follows every use of one."""
        for widget in self.widgets.values():
            widget.refresh()

    def row_chosen(self, row: Row) -> None:
        """The choice has moved to a row."""

    def keys_relabelled(self) -> None:
        self.refresh()

    def controls(self) -> list[Control]:
        row = self.chosen
        sideways = "Change" if row and row.change else "Choose"
        useful = sideways == "Change" or self.has_columns
        return [
            Control("Choose", self.focusPreviousChild, "Up", repeats=True),
            Control("Choose", self.focusNextChild, "Down", repeats=True),
            Control(sideways, partial(self._sideways, -1), "Left", repeats=True, listed=useful),
            Control(sideways, partial(self._sideways, +1), "Right", repeats=True, listed=useful),
            Control("Select", self._use, "Enter"),
        ]

    def help_mouse(self) -> Pairs:
        rows = [row for row in self.widgets if row.visible]
        return [
            *super().help_mouse(),
            *[("Click ‹ or ›", "Change a value")] * any(row.change for row in rows),
            *[("Drag a bar", "Set its level")] * any(row.slider for row in rows),
        ]

    def shown(self) -> None:
        self.refresh()
        if self.focusWidget() not in self._usable_stops():
            self.focusNextChild()

    def uncovered(self) -> None:
        self.refresh()

    def focusNextPrevChild(self, next: bool) -> bool:  # noqa: N802 (Qt's name)
        stops, here = self._usable_stops(), self.focusWidget()
        place = stops.index(here) + (1 if next else -1) if here in stops else 0
        stops[place % len(stops)].setFocus()
        self._follow_focus()
        return True

    def fit(self, unit: float) -> None:
        margin = max(0, round((self.width() - (SMALLEST.width() - 40) * unit) / 2))
        self._page.setContentsMargins(margin, 0, margin, 0)
        self._columns.setSpacing(round(16 * unit))
        self._heading.setFixedHeight(round(50 * unit))
        self.about.setFixedHeight(round(44 * unit))
        self.about.setFont(theme.font(13 * unit))
        for title in self._titles:
            title.setFixedHeight(round(25 * unit))
            title.setStyleSheet(f"font-size: {round(11 * unit)}px; padding-bottom: 3px")
        for stop in self._stops:
            stop.setFixedHeight(round(ROW_HEIGHT * unit))
            stop.setFont(theme.font(13 * unit))

    def _widget_for(self, item: Row | QWidget | str, colors: Mapping[Row, QColor]) -> QWidget:
        if isinstance(item, str):
            self._titles.append(title := label(item.upper(), "section"))
            title.setAlignment(Qt.AlignmentFlag.AlignBottom)
            return title
        if isinstance(item, Row):
            self.widgets[item] = widget = RowWidget(item, colors.get(item, theme.TEXT))
            widget.clicked.connect(self._click)
            item = widget
        if item.focusPolicy() & Qt.FocusPolicy.TabFocus:
            self._stops.append(item)
        return item

    def _usable_stops(self) -> list[QWidget]:
        return [stop for stop in self._stops if stop.isEnabled() and not stop.isHidden()]

    def _follow_focus(self) -> None:
        # Focus also comes back from a dialog, just after the error that the dialog led to.
        if (focus := self.focusWidget()) is not self._explained:
            self._explained = focus
            self.update()  # an inactive window's rows hear of no change of focus
            self.say(self.chosen.about if self.chosen else "")
            if self.chosen:
                self.row_chosen(self.chosen)
            self.controls_changed.emit()

    def _click(self, step: int) -> None:
        self._use(step if self.chosen and self.chosen.change else 0)

    def _use(self, step: int = 0) -> None:
        """Step the chosen row's value, or with no step do what Enter does. Says why it failed."""
        if row := self.chosen:
            self.say(row.about)
            try:
                if step and row.change:
                    row.change(step)
                else:
                    row.activate()
            except GizmocadeError as error:
                self.say(sentence(error), error=True)
            self.refresh()

    def _sideways(self, step: int) -> None:
        """Change a value, or else go to the nearest row in a column on that side."""
        here = self.focusWidget() or self
        beside = [stop for stop in self._usable_stops() if (stop.x() - here.x()) * step > 0]
        if self.chosen and self.chosen.change:
            self._use(step)
        elif beside:
            min(beside, key=lambda stop: (stop.pos() - here.pos()).manhattanLength()).setFocus()
            self._follow_focus()


class PictureMenu(Menu):
    """A large heading and a subtitle, over a square picture with one column of rows beside it."""

    has_columns = False

    def __init__(
        self, arcade: Window, title: str, color: QColor, subtitle: str, picture: QWidget
    ) -> None:
        super().__init__(arcade, title, title, color)
        self._picture = picture
        self._subtitle = label(subtitle, "muted")
        self._subtitle.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._page.insertWidget(self._page.indexOf(self._heading) + 1, self._subtitle)
        self._columns.addWidget(picture)

    def add_column(
        self,
        items: Sequence[Row | QWidget | str],
        colors: Mapping[Row, QColor] = {},
        share: int = 1,
    ) -> None:
        self._rows = QVBoxLayout()
        self._rows.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        for item in items:
            self._rows.addWidget(self._widget_for(item, colors))
        self._columns.addLayout(self._rows, share)

    def fit(self, unit: float) -> None:
        super().fit(unit)
        margin = max(0, round((self.width() - 750 * unit) / 2))
        self._page.setContentsMargins(margin, round(16 * unit), margin, 0)
        self._columns.setSpacing(round(32 * unit))
        self._rows.setSpacing(round(6 * unit))
        self._heading.setFixedHeight(round(72 * unit))
        self._subtitle.setFixedHeight(round(34 * unit))
        self._subtitle.setFont(theme.font(13 * unit))
        self._picture.setFixedSize(round(300 * unit), round(300 * unit))
