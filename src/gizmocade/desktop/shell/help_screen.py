"""The help of any screen, made from its `help_text` and its key table."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QFrame, QScrollArea, QScrollBar, QVBoxLayout, QWidget

from gizmocade.core.controls import Control, PadButton
from gizmocade.core.help import HELP, HELP_KEYS, HelpEntry, Pairs, help_entries
from gizmocade.desktop.input.keyboard import Key
from gizmocade.desktop.input.labels import button_label, key_label
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.key_list import KeyLine, KeyList
from gizmocade.desktop.ui.scaled import Scaled
from gizmocade.desktop.ui.widgets import NeonHeading, label

WIDEST = 1000  # px, before scaling
MARGIN = 24
STEP = 60
GROWTH = 0.4  # as a share of a menu's, so that a larger window also shows more
CLICK_ADVICE = "A click on a line does the same as its key."


class HelpScreen(Scaled, Screen):
    is_aside = True

    def __init__(self, subject: Screen) -> None:
        text = subject.help_text
        super().__init__(subject.arcade, f"Help: {text.title}")
        self._subject = subject
        self._heading = NeonHeading(text.title, theme.VIOLET)
        self._body = QWidget()
        self._column = QVBoxLayout(self._body)
        self._column.addWidget(self._heading)
        self._column.addWidget(label(text.about, wrap=True))
        if picture := subject.help_picture():
            self._column.addWidget(picture)
        self._add_points(text.points)
        self.lists = {title: KeyList(lines) for title, lines in self._sections().items() if lines}
        for title, key_list in self.lists.items():
            self._column.addSpacing(8)
            self._column.addWidget(label(title.upper(), "section"))
            self._column.addWidget(key_list)
        self._column.addWidget(label(CLICK_ADVICE, "muted"))
        self._column.addStretch()
        self._area = area = QScrollArea(widgetResizable=True)
        area.setFrameShape(QFrame.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setWidget(self._body)
        page = QVBoxLayout(self)
        page.setContentsMargins(0, 0, 0, 0)
        page.addWidget(area)
        self.scroll_bar.rangeChanged.connect(lambda: self.controls_changed.emit())

    @property
    def scroll_bar(self) -> QScrollBar:
        return self._area.verticalScrollBar()

    def controls(self) -> list[Control]:
        bar, pad = self.scroll_bar, PadButton
        page, is_long = bar.pageStep() - STEP, bar.maximum() > 0
        moves = (
            ("Scroll", -STEP, "Up", pad.UP),
            ("Scroll", STEP, "Down", pad.DOWN),
            ("Page", -page, "PgUp", pad.LEFT_SHOULDER),
            ("Page", page, "PgDown Space", pad.RIGHT_SHOULDER),
        )
        return [
            *(
                Control(meaning, partial(self._scroll, by), keys, button, True, listed=is_long)
                for meaning, by, keys, button in moves
            ),
            Control("Top", partial(bar.setValue, 0), "Home", listed=False),
            Control("End", partial(bar.setValue, bar.maximum()), "End", listed=False),
            self.arcade.volume_control,
            Control("Back", self.arcade.back, f"Esc {HELP_KEYS} Enter", pad.B),
        ]

    def key_down(self, key: Key) -> bool:
        if not self._subject.is_urgent(key):
            return super().key_down(key)
        self.arcade.back()
        return self._subject.key_down(key)

    def toggle_help(self) -> None:
        self.arcade.back()

    def focusNextPrevChild(self, next: bool) -> bool:  # noqa: N802 (Qt's name)
        return True

    def fit(self, unit: float) -> None:
        scale = 1 + (unit - 1) * GROWTH
        room = self.width() - self.scroll_bar.sizeHint().width()
        width = round(min(WIDEST * scale, room - 2 * MARGIN))
        margin = (room - width) // 2
        self._column.setContentsMargins(margin, 12, margin, 16)
        self._column.setSpacing(round(6 * scale))
        self._heading.setFixedHeight(round(46 * scale))
        size = round(theme.TEXT_SIZE * scale)
        self._body.setStyleSheet(f"QLabel {{ font-size: {size}px; }}")
        for key_list in self.lists.values():
            key_list.fit(width, scale)

    def _add_points(self, points: Pairs) -> None:
        form = QFormLayout()
        form.setHorizontalSpacing(18)
        for name, sentence in points:
            form.addRow(label(name, "section"), label(sentence, wrap=True))
        self._column.addLayout(form)

    def _sections(self) -> dict[str, list[KeyLine]]:
        subject, text = self._subject, self._subject.help_text
        entries = help_entries(subject.all_controls())
        keys = [self._line_of(each) for each in entries if each.keys]
        buttons = [
            KeyLine([*map(button_label, each.buttons)], each.meaning)
            for each in entries
            if each.buttons
        ]
        named = {cap for line in buttons for cap in line.caps}
        usual = [KeyLine([cap], meaning) for cap, meaning in text.pad if cap not in named]
        own = subject.help_keys().items()
        return {
            **{title: [KeyLine(*line) for line in lines] for title, lines in own},
            "Keys": keys,
            "Mouse": [KeyLine([gesture], meaning) for gesture, meaning in subject.help_mouse()],
            "Gamepad": usual + buttons,
        }

    def _line_of(self, entry: HelpEntry) -> KeyLine:
        caps = list(dict.fromkeys(map(key_label, entry.keys)))
        can_click = entry.control and entry.meaning != HELP
        return KeyLine(caps, entry.meaning, partial(self._do, entry.meaning) if can_click else None)

    def _do(self, meaning: str) -> None:
        """Only if it can still be done: a game on the network has gone on meanwhile."""
        self.arcade.back()
        entries = help_entries(self._subject.all_controls())
        self._subject.obey(next((e.control for e in entries if e.meaning == meaning), None))

    def _scroll(self, pixels: int) -> None:
        self.scroll_bar.setValue(self.scroll_bar.value() + pixels)
