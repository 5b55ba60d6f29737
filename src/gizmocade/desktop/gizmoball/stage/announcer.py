"""Choosing what the display says."""

import math
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QColor

from gizmocade.core.text import printable
from gizmocade.desktop.gizmoball.stage.panel.legend import cap_label
from gizmocade.desktop.gizmoball.stage.panel.sections import Speech
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.pinball.free_kinds import PLUNGER

if TYPE_CHECKING:
    from gizmocade.gizmoball.physics.simulation import Simulation

SHOWN_SECONDS = 2.5
UNBROKEN_SECONDS = 1.5  # before something of less weight may take its place
NUMBER_SECONDS = 1.0  # that a ball's number shows, before the way to launch it
AT_PLUNGER = 0.5  # L from its middle to the surface of a ball that waits there


class Notice(NamedTuple):
    words: str
    weight: int = 0
    color: QColor = theme.ORANGE


GAME_NOTICES = {
    "saved": Notice("BALL SAVED", 1, theme.GREEN),
    "multiball": Notice("MULTIBALL", 1, theme.PINK),
    "warning": Notice("DANGER", 3, theme.RED),
}
FANFARES = {"none": (0, theme.ORANGE), "small": (1, theme.YELLOW), "big": (2, theme.PINK)}


class Announcer:
    """Chooses the display's words for one run.

    When it has no news, it shows a timer's message, how to launch a ball that waits, or its number.
    """

    def __init__(self, board: Board) -> None:
        wired = (
            (board.wired(w.consumer), w.code) for w in board.key_connections if board.is_held(w)
        )
        self._plungers = [(part.x, part.y, code) for part, code in wired if part.kind is PLUNGER]
        self._ball, self._ball_since = "", 0.0
        self._fired = self._messages = 0  # how many it has read
        self._notice, self._since = Notice(""), -math.inf

    def speech(self, simulation: "Simulation") -> Speech:
        pinball = simulation.pinball
        self._read(simulation)
        if simulation.game_over:
            return Speech("GAME OVER")
        ball = f"BALL {simulation.ball_number:,}"
        if pinball.tilted:
            notice = Notice("TILT", color=theme.RED)
        elif simulation.time - self._since < SHOWN_SECONDS:
            notice = self._notice
        elif countdown := pinball.countdown:
            notice = Notice(countdown.text)
        elif pinball.multiball:
            notice = GAME_NOTICES["multiball"]
        else:
            notice = self._about(ball, simulation)
        locked = sum(pinball.locks.values())
        signs = (
            ball if notice.words != ball else "",
            f"SCORE ×{pinball.multiplier}" if pinball.multiplier > 1 else "",
            f"BALL SAVE {math.ceil(pinball.ball_save)}" if pinball.ball_save else "",
            f"{locked:,} LOCKED" if locked else "",
        )
        return Speech(printable(notice.words), notice.color, tuple(filter(None, signs)))

    def _about(self, ball: str, simulation: "Simulation") -> Notice:
        if ball != self._ball:
            self._ball, self._ball_since = ball, simulation.time
        if self._plungers and simulation.time - self._ball_since >= NUMBER_SECONDS:
            across, down = simulation.balls[:, :2].T
            reach = simulation.settings.ball_radius + AT_PLUNGER
            for x, y, code in self._plungers:
                if ((across - x) ** 2 + (down - y) ** 2 < reach**2).any():
                    return Notice(f"HOLD {cap_label(code).upper()} TO LAUNCH")
        return Notice(ball)

    def _read(self, simulation: "Simulation") -> None:
        pinball = simulation.pinball
        news = [
            (time, GAME_NOTICES[event])
            for time, part, event in pinball.fired(self._fired)
            if part is None and event in GAME_NOTICES
        ]
        news += [
            (time, Notice(text, *FANFARES[fanfare]))
            for time, _, text, fanfare in pinball.messages(self._messages)
            if text
        ]
        self._fired, self._messages = pinball.fired_count, pinball.message_count
        for time, notice in sorted(news, key=lambda each: each[0]):
            if notice.weight >= self._notice.weight or time - self._since > UNBROKEN_SECONDS:
                self._notice, self._since = notice, time
