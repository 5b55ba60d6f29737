"""The arena with the players' cards beside it, as both a live round and a replay show them."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from gizmocade.core.controls import Hint
from gizmocade.core.text import printable
from gizmocade.desktop.lightbike.render import cards
from gizmocade.desktop.lightbike.render.arena_view import ArenaView
from gizmocade.desktop.lightbike.render.banner import Banner, BannerPlate
from gizmocade.desktop.lightbike.render.names import suit_neon
from gizmocade.desktop.lightbike.render.scene import fitted
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS, sound_of
from gizmocade.desktop.lightbike.render.tags import Tag
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.shell.warmup import Warmup, WarmupNotice
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui.hints import HintBar
from gizmocade.desktop.ui.widgets import label
from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.maps.lineup import COLORS
from gizmocade.lightbike.rules import Crashed, Event, Round

MARGIN = 10
SIDE_SHARE = 0.15  # of the width, which each side keeps for its cards
LEGIBLE_SIDE = 190  # px; a side is no narrower than this in a window,
NARROWEST_SIDE = 125  # or than this where a full screen needs the room for the arena's height
BANNER_HEIGHTS = (0.5, 0.28, 0.72, 0.12, 0.88)  # shares of the arena's, the most wanted first
BANNER_SHRINKING = (1, 0.9, 0.8, 0.7)


class Rider(NamedTuple):
    name: str
    keys: Mapping[Action, str] = {}  # a person's, as they are labelled
    is_named: bool = False  # whether the bike goes by this name, rather than by its colour


class RoundView(SafeOverrides, QWidget):
    def __init__(self, arcade: Window, game: Round) -> None:
        super().__init__()
        self._arcade = arcade
        self.arena = ArenaView(game, self)
        self.cards: list[cards.PlayerCard] = []
        self.tags: list[Tag] = []  # to show beside the bikes before they start
        self._notice: QWidget | None = None
        self._hint_bar = HintBar()
        self._hint_bar.setParent(self)
        self._hint_bar.hide()
        self.note = label(role="muted", wrap=True)
        self.note.setParent(self)
        self.note.hide()
        self.plate = BannerPlate(self)
        self.arena.announced.connect(self._arrange)

    @property
    def at_rest(self) -> bool:
        """Whether the round is over and nothing on the screen still moves."""
        return self.arena.scene.at_rest

    def seat(self, game: Round, riders: Sequence[Rider]) -> None:
        """Show a round with other riders. The two change together, as their numbers must agree."""
        for card in self.cards:
            card.hide()
            card.deleteLater()
        self.cards = [cards.PlayerCard(player, *rider, self) for player, rider in enumerate(riders)]
        self.tags = [_tag(player, rider) for player, rider in enumerate(riders)]
        neon = suit_neon(card.title for card in self.cards)
        for card in self.cards:
            card.neon = neon
            card.show()
        self.show_round(game)

    def show_round(self, game: Round) -> None:
        """Jump to another round, or another moment, of the same riders."""
        self.arena.show_round(game)
        self.draw_frame(1)
        self._arrange()  # a card's height depends on the round's pace

    def follow(self, events: Sequence[Event]) -> None:
        """Show and sound one tick."""
        self.arena.scene.follow()
        for event in events:
            self._arcade.speaker.play(*sound_of(event))
            if isinstance(event, Crashed) and not self._arcade.reduced_motion:
                self.arena.scene.burst(event.player)

    def draw_frame(self, fraction: float) -> None:
        self.arena.draw_frame(fraction)
        for card in self.cards:
            card.follow(self.arena.scene.game)

    def set_hints(self, hints: Sequence[Hint]) -> None:
        """Keys to list beside the arena, for when the window has no bar for them."""
        self._hint_bar.set_hints(hints)
        self._arrange()

    def show_note(self, text: str) -> None:
        """A few lines under the cards on the left."""
        if text != self.note.text():
            self.note.setText(text)
            self.note.setVisible(bool(text))
            self._place_note()

    def show_warmup(self, warmup: Warmup | None) -> None:
        if self._notice:
            self._notice.hide()
            self._notice.deleteLater()
            self._notice = None
        if warmup and warmup.compiling and not warmup.ready:
            self._notice = WarmupNotice(warmup, "the computer players", self)
            self._notice.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        side, margin = max(LEGIBLE_SIDE, self.width() * SIDE_SHARE), MARGIN
        if self._arcade.isFullScreen():
            side, margin = max(NARROWEST_SIDE, min(side, (self.width() - self.height()) / 2)), 0
        room = QSizeF(self.width() - 2 * side, self.height() - 2 * margin)
        square = int(min(room.width(), room.height()))
        size = fitted(self.arena.scene.game.map, room).expandedTo(QSize(square, square))
        left, top = (self.width() - size.width()) // 2, (self.height() - size.height()) // 2
        self.arena.setGeometry(left, top, size.width(), size.height())
        width = max(1, min(left - 2 * MARGIN, round(self.height() * 0.36)))
        right = self.width() - MARGIN - width
        self._hint_bar.resize(left, self._hint_bar.height())
        self._hint_bar.move(0, self.height() - self._hint_bar.height())
        self._place_note()
        beside = QRect(right, MARGIN, width, self.height() - 2 * MARGIN)
        if self._notice:
            tall = self._notice.heightForWidth(width)
            self._notice.setGeometry(right, self.height() - tall, width, tall)
            beside.adjust(0, 0, 0, -tall)
        self._arrange_cards(beside, brief=False)
        banner = self.arena.banner
        if banner and self.isVisible():  # finding it a place is slow, so that waits until then
            self.plate.setGeometry(self._place_inside(banner) or self._place_in(beside, banner))
            self.plate.raise_()
        self.plate.setVisible(banner is not None)

    def _place_note(self) -> None:
        width = max(1, self.arena.x() - 2 * MARGIN)
        bottom = self._hint_bar.y() if self._arcade.isFullScreen() else self.height() - MARGIN
        tall = self.note.heightForWidth(width)
        self.note.setGeometry(MARGIN, bottom - tall, width, tall)

    def _arrange_cards(self, right: QRect, *, brief: bool) -> int:
        """Returns the top of what they leave free on the right."""
        width = right.width()
        for card in self.cards:
            card.brief = brief
        upper_row = max((card.heightForWidth(width) for card in self.cards[:2]), default=0)
        for player, card in enumerate(self.cards):
            row, on_right = divmod(player, 2)
            x, y = right.x() if on_right else MARGIN, MARGIN + row * (upper_row + MARGIN)
            card.setGeometry(x, y, width, card.heightForWidth(width))
        return max((card.geometry().bottom() for card in self.cards[1::2]), default=0) + MARGIN

    def _place_inside(self, banner: Banner) -> QRect | None:
        """A place in the arena where it hides nothing, if there is one."""
        arena = self.arena
        size = self.plate.set_out(banner, arena.width() * 0.66, max(0.75, arena.height() / 720))
        for height in BANNER_HEIGHTS:
            box = QRect(QPoint(), size)
            box.moveCenter(QPoint(arena.width() // 2, round(arena.height() * height)))
            around = box.adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN)
            if arena.rect().contains(around) and arena.is_clear(QRectF(around)):
                return box.translated(arena.pos())
        return None

    def _place_in(self, column: QRect, banner: Banner) -> QRect:
        """Under the cards on the right, which give up their gauges if it needs the room."""
        scale = max(0.85, column.width() / 280)
        for shrinking, brief in product(BANNER_SHRINKING, (False, True)):
            top = self._arrange_cards(column, brief=brief)
            height = self.plate.set_out(banner, column.width(), scale * shrinking).height()
            if top + height <= column.bottom():
                break
        top = min(max(top, (self.height() - height) // 2), column.bottom() - height)
        return QRect(column.x(), top, column.width(), height)


def _tag(player: int, rider: Rider) -> Tag:
    """A person's has their keys, in the shape of the arrow keys."""
    if not rider.keys:
        return Tag(printable(rider.name), PLAYER_COLORS[player])
    left, right, up, down, *effects = rider.keys.values()
    rows = [[*effects[1:], up, *effects[:1]], [left, down, right]]
    return Tag(rider.name if rider.is_named else COLORS[player], PLAYER_COLORS[player], rows)
