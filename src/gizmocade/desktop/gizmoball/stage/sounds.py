"""Choosing what to play of all that happens in a tick."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from gizmocade.desktop.gizmoball.render.looks import LOOKS, Look
from gizmocade.desktop.shell.sound import Speaker, Tone
from gizmocade.gizmoball.model.parts import Gizmo

if TYPE_CHECKING:
    from gizmocade.desktop.gizmoball.render.frame_history import FrameHistory

NUDGE = Tone(70, 0.14, glide=0.6, buzz=0.5, noise=0.3)
GAME_OVER = Tone(220, 1.0, glide=0.35, buzz=0.5)
NEW_RECORD = Tone(392, 0.9, glide=4, buzz=0.35)
KNOCK = Tone(2400, 0.025, glide=0.8, noise=0.25)

SILENT_SPEED = 0.7  # L/s
LOUDEST_SPEED = 35.0
ACTION_VOLUME = 0.6
CALM_RATE = 8.0  # hits a second, above which each gets quieter
KNOCK_VOLUME = 0.7
SILENT_KNOCK_RATE = 25.0  # ticks a second with a knock, at which knocks have faded to nothing
FEW_BALLS = 30  # among more, a knock is quieter from the start
CHIME = (1, 9 / 8, 5 / 4, 3 / 2, 5 / 3)  # a pentatonic scale, so that any two notes agree


class Sounds:
    """At most one hit, action and knock a tick. The busier the board, the softer they are."""

    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._rate = 0.0  # events in about the last second
        self._knock_rate = 0.0

    def hear(self, history: "FrameHistory", pace: float) -> None:
        """Call after every tick. `pace` is game seconds for each real one."""
        self._hear_gizmos(history, pace)
        self._hear_knock(history.simulation.hardest_knock, len(history.ids), pace)

    def _hear_gizmos(self, history: "FrameHistory", pace: float) -> None:
        hits, gizmos = history.hits, history.simulation.gizmos
        self._rate += (max(len(hits), len(history.just_lit)) * 60 * pace - self._rate) / 60
        hush = 1 / math.sqrt(max(1, self._rate / CALM_RATE))
        if len(hits):
            hardest = hits[hits["speed"].argmax()]
            if (speed := float(hardest["speed"])) > SILENT_SPEED:
                self._speaker.play(_hit_tone(gizmos, int(hardest["gizmo"])), _volume(speed) * hush)
        for index in history.just_lit[:16].tolist():
            tone = LOOKS[gizmos[index].kind].action_tone
            if tone and index not in hits["gizmo"]:
                self._speaker.play(tone, ACTION_VOLUME * hush)
                break

    def _hear_knock(self, speed: float, balls: int, pace: float) -> None:
        """One ball on another clicks. A crowd of them would only rattle, and falls silent."""
        audible = speed > SILENT_SPEED
        self._knock_rate += (audible * 60 * pace - self._knock_rate) / 60
        if audible and (calm := 1 - self._knock_rate / SILENT_KNOCK_RATE) > 0:
            hush = calm / math.sqrt(max(1, balls / FEW_BALLS))
            self._speaker.play(KNOCK, KNOCK_VOLUME * _volume(speed) * hush)


def _volume(speed: float) -> float:
    return math.pow(min(1, speed / LOUDEST_SPEED), 0.6)


def _hit_tone(gizmos: Sequence[Gizmo], index: int) -> Tone:
    if index >= len(gizmos):  # the outer walls
        return Look.hit_tone
    gizmo = gizmos[index]
    tone = LOOKS[gizmo.kind].hit_tone
    return replace(tone, hertz=tone.hertz * CHIME[(gizmo.x + 2 * gizmo.y) % len(CHIME)])
