"""The score and the balls left, over the top of a film, which has no panel."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gizmocade.desktop.gizmoball.render.strokes import disc, fill_with
from gizmocade.desktop.ui import theme

if TYPE_CHECKING:
    from gizmocade.gizmoball.session.session import Session

MOST_DOTS = 5


def draw_score_strip(painter: QPainter, box: QRectF, session: "Session") -> None:
    name, score, lives = session.players[session.up]
    unit, align = min(box.height(), box.width() / 8), Qt.AlignmentFlag
    left, right = align.AlignVCenter | align.AlignLeft, align.AlignVCenter | align.AlignRight
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(theme.ORANGE)
    painter.setFont(theme.font(unit * 0.72, bold=True))
    rest = box.adjusted(0, 0, -painter.drawText(box, right, f"{score:,}").width() - unit / 3, 0)
    words = ["GAME OVER"] if session.over else [name] * bool(session.turns)
    if lives > MOST_DOTS:
        words.insert(0, f"{lives:,} BALLS")
    else:
        fill_with(painter, theme.TEXT)
        for _ in range(lives):
            disc(painter, QPointF(rest.left() + unit * 0.2, box.center().y()), unit * 0.17)
            rest.setLeft(rest.left() + unit * 0.48)
    rest.setLeft(rest.left() + unit * 0.15)
    painter.setPen(theme.TEXT)
    painter.setFont(theme.font(unit * 0.45, bold=True))
    elide = painter.fontMetrics().elidedText
    painter.drawText(
        rest, left, elide(" ".join(words), Qt.TextElideMode.ElideRight, int(rest.width()))
    )
    painter.restore()
