"""What each section of the panel shows, and drawing it in a box."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from gizmocade.core.storage.store import Score
from gizmocade.desktop.gizmoball.render.balls import draw_ball
from gizmocade.desktop.gizmoball.render.strokes import disc, fill_with
from gizmocade.desktop.gizmoball.stage.banner import Banner
from gizmocade.desktop.gizmoball.stage.panel.legend import KeyUse, cap_label
from gizmocade.desktop.gizmoball.stage.panel.matrix import GLASS, draw_matrix, draw_words
from gizmocade.desktop.input.labels import button_label
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.hints import CAP_HEIGHT, cap_width, draw_cap
from gizmocade.gizmoball.session.players import Player, winners
from gizmocade.gizmoball.session.scores import name_on

# In the panel's own units: it is scaled as a whole to the width that it is given.
WIDTH = 280
PADDING = 14
INNER = WIDTH - 2 * PADDING
ROW = 27
SCORE_ROW = 21
CAPTION = 28
PLACES = 5
MOST_BALLS_DRAWN = 7
PLAYER_COLORS = theme.CYAN, theme.PINK, theme.GREEN, theme.ORANGE
FULL_SPEED = 50  # L/s that fill the meter: an absorber's shot
METER = [theme.mixed(theme.CYAN, theme.PINK, segment / 27) for segment in range(28)]

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
MIDDLE = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Display(NamedTuple):
    """What the dot matrix shows."""

    caption: str = ""
    number: str = "0"
    lives: int | None = None
    lives_left: int = 0


class Speech(NamedTuple):
    """What the display says below the score."""

    words: str = ""
    color: QColor = theme.ORANGE
    signs: tuple[str, ...] = ()
    """What holds for now, such as a multiplier."""


class Gauges(NamedTuple):
    speed: float = 0.0
    balls: int = 0
    seconds: float = 0.0
    pace: str = ""
    """How the game's clock differs from the real one, if it does."""


class Keys(NamedTuple):
    legend: Sequence[KeyUse] = ()
    held: frozenset[int] = frozenset()
    with_pad: bool = False


class Cap(NamedTuple):
    """Where a key is drawn."""

    code: int
    label: str
    box: QRectF


class Ranks(NamedTuple):
    scores: Sequence[Score] = ()
    latest: Sequence[int] = ()
    """The places of the game that has just ended."""
    remark: str = ""


class Seats(NamedTuple):
    """The players who take turns."""

    players: Sequence[Player]
    up: int
    over: bool


def draw_title(painter: QPainter, box: QRectF, title: str) -> None:
    _write(painter, box.adjusted(0, 0, 0, -8), title, 18, bold=True)


def draw_display(painter: QPainter, box: QRectF, display: Display) -> None:
    caption, number, lives, left = display
    glass = _draw_glass(painter, box)
    line = QRectF(glass.left() + 10, glass.top() + 5, INNER - 20, 20)
    _write(painter, line, caption.upper(), 11, theme.ORANGE, bold=True)
    draw_matrix(painter, glass.adjusted(3, 24, -3, -4), number)
    if lives and lives > MOST_BALLS_DRAWN:
        _write(painter, line, f"BALLS {left:,}", 11, theme.ORANGE, RIGHT, bold=True)
    elif lives:
        for life in range(lives):
            _draw_life(
                painter, QPointF(line.right() - 6 - 17 * life, line.center().y()), life < left
            )


def draw_speech(painter: QPainter, box: QRectF, speech: Speech) -> None:
    glass = _draw_glass(painter, box)
    signs = QRectF(glass.left() + 10, glass.bottom() - 19, INNER - 20, 16)
    draw_words(painter, glass.adjusted(3, 4, -3, -19), speech.words, speech.color)
    _write(painter, signs, "  ·  ".join(speech.signs), 10, theme.ORANGE, MIDDLE, bold=True)


def _draw_glass(painter: QPainter, box: QRectF) -> QRectF:
    glass = box.adjusted(0, 1, 0, -7)
    painter.setPen(theme.pen(theme.faded(theme.ORANGE, 0.45), 1))
    painter.setBrush(GLASS)
    painter.drawRoundedRect(glass, 7, 7)
    return glass


def draw_gauges(painter: QPainter, box: QRectF, gauges: Gauges) -> None:
    speed, balls, seconds, pace = gauges
    line = QRectF(box.left(), box.top(), INNER, 24)
    whose = {0: "No balls", 1: "Ball speed"}.get(balls, f"Fastest of {balls:,}")
    _write_caption(painter, line, whose)
    _write(painter, line, f"{speed:,.1f} L/s", 15, theme.TEXT, RIGHT, bold=True)
    for segment, color in enumerate(METER):
        share = segment / len(METER)
        bar = QRectF(box.left() + share * (INNER + 3), line.bottom() + 2, 6, 10)
        painter.fillRect(bar, color if speed > share * FULL_SPEED else theme.EDGE)
    line.translate(0, 42)
    _write(painter, line, f"{seconds:,.2f} s", 12, theme.MUTED, RIGHT)
    _write(painter, line, pace, 12, theme.YELLOW, bold=True)


def draw_keys(painter: QPainter, box: QRectF, keys: Keys, story: str) -> list[Cap]:
    legend, held, with_pad = keys
    drawn: list[Cap] = []
    caption = QRectF(box.left(), box.top(), INNER, CAPTION)
    _write_caption(painter, caption, "This board’s keys")
    row = QRectF(box.left(), box.top() + CAPTION, INNER, 22)
    if not legend:
        _write(painter, row, "None", 13, theme.MUTED)
        row.translate(0, ROW)
    # With more keys than rows, the caps follow one another and their meanings are left out.
    roomy = len(legend) * ROW <= box.height() - CAPTION
    for codes, meaning, buttons in legend:
        caps = [(cap_label(code), code) for code in codes]
        for label, code in caps + [(button_label(b), codes[0]) for b in buttons if with_pad]:
            if (width := cap_width(label)) > row.width():
                row = QRectF(box.left(), row.top() + ROW, INNER, 22)
            if row.bottom() > box.bottom():
                _write(painter, caption, "Hover for all", 11, theme.MUTED, RIGHT)
                return drawn
            drawn.append(cap := Cap(code, label, QRectF(row.x(), row.y(), width, CAP_HEIGHT)))
            draw_key(painter, cap, held)
            row.setLeft(cap.box.right() + 4)
        if roomy:
            _write(painter, row, meaning, 13, theme.TEXT, RIGHT)
            row = QRectF(box.left(), row.top() + ROW, INNER, 22)
    if roomy:
        draw_story(painter, QRectF(row.topLeft() + QPointF(0, 8), box.bottomRight()), story)
    return drawn


def draw_key(painter: QPainter, cap: Cap, held: frozenset[int]) -> None:
    color = theme.YELLOW if cap.code in held else theme.TEXT
    draw_cap(painter, cap.box.topLeft(), cap.label, color)


def draw_story(painter: QPainter, box: QRectF, story: str) -> None:
    """What the board is about, as far as there is room."""
    _write_paragraph(painter, box.adjusted(0, 2, 0, 0), story, theme.MUTED)


def draw_card(painter: QPainter, box: QRectF, card: Banner) -> None:
    plate = box.adjusted(0, 4, 0, -4)
    plate.setHeight(min(plate.height(), 56 + 21 * len(card.lines)))
    painter.setPen(theme.pen(card.color, 1.5))
    painter.setBrush(theme.NIGHT)
    painter.drawRoundedRect(plate, 9, 9)
    line = QRectF(plate.left() + 10, plate.top() + 6, INNER - 20, 30)
    _write(painter, line, card.headline, 19, card.color, bold=True)
    rest = QRectF(line.bottomLeft(), plate.bottomRight() - QPointF(8, 6))
    _write_paragraph(painter, rest, "\n".join(card.lines), theme.TEXT)


def draw_ranks(painter: QPainter, box: QRectF, ranks: Ranks, offers_replays: bool) -> None:
    scores, latest, remark = ranks
    line = QRectF(box.left(), box.top(), INNER, CAPTION)
    _write_caption(painter, line, "High scores")
    _write(painter, line, remark, 11, theme.YELLOW, RIGHT)
    for place in range(1, PLACES + 1):
        row = QRectF(box.left(), line.bottom() + (place - 1) * SCORE_ROW, INNER, SCORE_ROW)
        color = theme.YELLOW if place in latest else theme.MUTED
        _write(painter, row, str(place), 12, color)
        if place > len(scores):
            _write(painter, row, "–", 13, theme.MUTED, RIGHT)
            continue
        points, detail, when = score = scores[place - 1]
        day = time.strftime("%Y-%m-%d", time.localtime(when))
        _write(painter, row.adjusted(20, 0, 124 - INNER, 0), name_on(score) or day, 12, color)
        if offers_replays and detail.get("replay"):
            _draw_play_sign(painter, QPointF(row.left() + 132, row.center().y()))
        color = theme.YELLOW if place in latest else theme.TEXT
        _write(painter, row, f"{points:,}", 14, color, RIGHT, bold=True)


def draw_seats(painter: QPainter, box: QRectF, seats: Seats) -> None:
    """The row of whoever is up is lit, and at the end the winner's."""
    players, up, over = seats
    for seat, (player, color) in enumerate(zip(players, PLAYER_COLORS, strict=False)):
        row = QRectF(box.left(), box.top() + 1 + seat * ROW, INNER, ROW - 3)
        if lit := player in winners(players) if over else seat == up:
            painter.setPen(theme.pen(color, 1))
            painter.setBrush(theme.mixed(theme.PANEL, color, 0.18))
            painter.drawRoundedRect(row, 5, 5)
        _write(painter, row.adjusted(8, 0, 122 - INNER, 0), player.name, 13, color, bold=True)
        balls = "●" * player.lives if player.lives <= 3 else f"● {player.lives:,}"
        _write(painter, row.adjusted(126, 0, 0, 0), balls, 9, theme.MUTED)
        ink = theme.TEXT if lit else theme.MUTED
        _write(painter, row.adjusted(0, 0, -8, 0), f"{player.score:,}", 14, ink, RIGHT, bold=True)


def _draw_life(painter: QPainter, centre: QPointF, left: bool) -> None:
    painter.save()
    painter.translate(centre)
    painter.scale(22, 22)
    if left:
        draw_ball(painter, 0, 0, glow=False)
    else:
        fill_with(painter, theme.EDGE)
        disc(painter, QPointF(), 0.18)
    painter.restore()


def _draw_play_sign(painter: QPainter, centre: QPointF) -> None:
    fill_with(painter, theme.CYAN)
    painter.drawPolygon([centre + QPointF(x, y) for x, y in ((-3, -4), (4, 0), (-3, 4))])


def _write_paragraph(painter: QPainter, box: QRectF, text: str, color: QColor) -> None:
    """In smaller letters if it needs them, and then cut short after a whole line."""
    wrapped = Qt.TextFlag.TextWordWrap
    for size in (13, 12, 11, 10):
        painter.setFont(theme.font(size))
        if painter.boundingRect(box, wrapped, text).height() <= box.height():
            break
    spare = box.height() % painter.fontMetrics().lineSpacing()
    painter.setPen(color)
    if box.height() > spare:
        painter.drawText(box.adjusted(0, 0, 0, -spare), wrapped, text)


def _write_caption(painter: QPainter, box: QRectF, text: str) -> None:
    _write(painter, box, text.upper(), 11, theme.CYAN, bold=True)


def _write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    color: QColor = theme.TEXT,
    align: Qt.AlignmentFlag = LEFT,
    *,
    bold: bool = False,
) -> None:
    painter.setFont(theme.font(size, bold=bold))
    painter.setPen(color)
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, align, fitted)
