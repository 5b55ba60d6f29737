"""The backbox beside the board: score, balls, speed, this board's keys and its high scores."""

import html
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from gizmocade.core.storage.store import Score
from gizmocade.desktop.gizmoball.stage.banner import Banner
from gizmocade.desktop.gizmoball.stage.panel import sections
from gizmocade.desktop.gizmoball.stage.panel.legend import cap_label
from gizmocade.desktop.gizmoball.stage.panel.sections import (
    CAPTION,
    INNER,
    PADDING,
    PLACES,
    ROW,
    SCORE_ROW,
    WIDTH,
    Cap,
    Display,
    Gauges,
    Keys,
    Ranks,
    Seats,
    Speech,
)
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme

Draw = Callable[[QPainter, QRectF], None]
Sections = dict[str, tuple[float | None, Draw]]
"""By name, from the top, each with its height. The one with none takes what is left."""

LEAST_CARD = 150  # with less room, a card also takes that of the gauges


class Column(SafeOverrides, QWidget):
    """A frame of sections, scaled as a whole to its width. Each is redrawn by itself."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.sections: Sections = {}
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def unit(self) -> float:
        return self.width() / WIDTH

    def boxes(self) -> dict[str, QRectF]:
        fixed = sum(height or 0 for height, _ in self.sections.values())
        rest = max(0, self.height() / self.unit - 2 * PADDING - fixed)
        boxes, top = {}, float(PADDING)
        for name, (height, _) in self.sections.items():
            boxes[name] = QRectF(PADDING, top, INNER, height or rest)
            top = boxes[name].bottom()
        return boxes

    def redraw(self, section: str) -> None:
        if section in self.sections:
            self.update(self._on_widget(self.boxes()[section]))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            boxes, inside = self.boxes(), QRegion()
            for box in boxes.values():
                inside += self._on_widget(box)
            framed = not (event.region() - inside).isEmpty()
            painter.fillRect(event.rect(), theme.NIGHT if framed else theme.PANEL)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.unit, self.unit)
            if framed:
                painter.setPen(theme.pen(theme.EDGE, 1))
                painter.setBrush(theme.PANEL)
                frame = QRectF(1, 1, WIDTH - 2, self.height() / self.unit - 2)
                painter.drawRoundedRect(frame, 12, 12)
            for name, box in boxes.items():
                # Neighbours may share a row of pixels, in which neither draws.
                if event.region().intersects(self._on_widget(box).adjusted(0, 1, 0, -1)):
                    self.sections[name][1](painter, box)

    def _on_widget(self, box: QRectF) -> QRect:
        box = box.adjusted(-3, 0, 3, 0)
        return QRectF(box.topLeft() * self.unit, box.size() * self.unit).toAlignedRect()


class Panel(Column):
    """The sections beside the board. When it is spread, the display is in its `wing`."""

    score_chosen = Signal(Score)

    def __init__(self, title: str, story: str, parent: QWidget, *, speaks: bool) -> None:
        super().__init__(parent)
        self.wing = Column(parent)
        self.is_spread = False
        self.display, self.speech, self.gauges, self.keys = Display(), Speech(), Gauges(), Keys()
        self.ranks: Ranks | None = None
        self.seats: Seats | None = None
        self.card: Banner | None = None
        self.story = story
        self._title, self.speaks = title, speaks
        self._offers_replays = False
        self._caps: list[Cap] = []  # as they were last drawn
        self.setAccessibleName("Score panel")

    def offer_replays(self) -> None:
        """Let the high scores be clicked."""
        self._offers_replays = True
        self.setMouseTracking(True)

    def spread(self, is_spread: bool) -> None:
        self.is_spread = is_spread
        self.wing.setVisible(is_spread)
        self._rearrange()

    def show_display(self, display: Display) -> None:
        if display != self.display:
            self.display = display
            self._show("display")
            self._describe()

    def show_speech(self, speech: Speech) -> None:
        if speech != self.speech:
            self.speech = speech
            self._show("speech")
            self._describe()

    def show_gauges(self, gauges: Gauges) -> None:
        if gauges != self.gauges:
            self.gauges = gauges
            self._show("gauges")

    def show_keys(self, keys: Keys) -> None:
        if keys != self.keys:
            before, self.keys = self.keys, keys
            if before._replace(held=keys.held) == keys:
                self._light_caps(before.held ^ keys.held)
            else:
                self._show("keys")
                self._describe()

    def show_ranks(self, ranks: Ranks) -> None:
        self.ranks = ranks
        self._rearrange()

    def show_seats(self, seats: Seats | None) -> None:
        if seats != self.seats:
            before, self.seats = self.seats, seats
            if before and seats and len(before.players) == len(seats.players):
                self._show("seats")
            else:
                self._rearrange()
            self._describe()

    def show_card(self, card: Banner | None) -> None:
        if card != self.card:
            self.card = card
            self._rearrange()
            self._describe()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A flip changes one cap, which is far less to draw than its section."""
        caps = QRegion()
        for cap in self._caps:
            caps += self._on_widget(cap.box)
        if not (event.region() - caps).isEmpty():
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.PANEL)
            painter.scale(self.unit, self.unit)
            for cap in self._caps:
                sections.draw_key(painter, cap, self.keys.held)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if self._score_at(event) else shapes.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and (score := self._score_at(event)):
            self.score_chosen.emit(score)

    def _score_at(self, event: QMouseEvent) -> Score | None:
        if not (self.ranks and self._offers_replays):
            return None
        top = self.boxes()["ranks"].top() + CAPTION
        row = int((event.position().y() / self.unit - top) // SCORE_ROW)
        return self.ranks.scores[row] if 0 <= row < len(self.ranks.scores) else None

    def _show(self, section: str) -> None:
        self.redraw(section)
        self.wing.redraw(section)

    def _rearrange(self) -> None:
        self._caps = []
        story = "" if self.is_spread else self.story
        backbox: Sections = {
            "title": (32, partial(sections.draw_title, title=self._title)),
            "display": (96, lambda to, box: sections.draw_display(to, box, self.display)),
        }
        if self.speaks:
            height = 122 if self.is_spread else 72
            backbox["speech"] = height, lambda to, box: sections.draw_speech(to, box, self.speech)
        if self.seats:
            backbox["seats"] = ROW * len(self.seats.players) + 4, self._draw_seats
        rest: Sections = {
            "gauges": (70, lambda to, box: sections.draw_gauges(to, box, self.gauges)),
            "keys": (None, partial(self._draw_keys, story=story)),
        }
        card = self.card and partial(sections.draw_card, card=self.card)
        if card and not self.is_spread:
            rest = {"gauges": rest["gauges"], "card": (None, card)}
        if self.ranks:
            draw = partial(sections.draw_ranks, ranks=self.ranks)
            height = CAPTION + SCORE_ROW * PLACES
            rest["ranks"] = height, partial(draw, offers_replays=self._offers_replays)
        about = card or partial(sections.draw_story, story=self.story)
        self.wing.sections = backbox | {"about": (None, about)} if self.is_spread else {}
        self.sections = rest if self.is_spread else backbox | rest
        is_tight = "card" in self.sections and self.boxes()["card"].height() < LEAST_CARD
        if is_tight or "seats" in self.sections:
            del self.sections["gauges"]
        self.update()
        self.wing.update()

    def _draw_keys(self, painter: QPainter, box: QRectF, story: str) -> None:
        self._caps = sections.draw_keys(painter, box, self.keys, story)

    def _light_caps(self, codes: frozenset[int]) -> None:
        for cap in self._caps:
            if cap.code in codes:
                self.update(self._on_widget(cap.box))

    def _draw_seats(self, painter: QPainter, box: QRectF) -> None:
        if self.seats:
            sections.draw_seats(painter, box, self.seats)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rearrange()

    def _describe(self) -> None:
        caption, number, lives, left = self.display
        lines = [f"{caption} {number}", *([f"Balls left {left}"] if lives else [])]
        lines += filter(None, [self.speech.words, *self.speech.signs])
        lines += [f"{p.name} {p.score:,}" for p in self.seats.players] if self.seats else []
        lines += [self.card.headline, *self.card.lines] if self.card else []
        keys = [f"{' '.join(map(cap_label, use.codes))}: {use.meaning}" for use in self.keys.legend]
        self.setAccessibleDescription("\n".join(lines + keys))
        # Qt takes a tooltip for HTML if it looks like it, and parts have users' names.
        self.setToolTip("<br>".join(f"<nobr>{html.escape(line)}</nobr>" for line in keys))
