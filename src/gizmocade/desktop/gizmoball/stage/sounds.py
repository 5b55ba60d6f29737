"""Choosing what to play of all that happens in a tick."""

import math
import weakref
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.desktop.gizmoball.render.looks import LOOKS, Look
from gizmocade.desktop.gizmoball.stage.part_sounds import EVENTS, FANFARES, FLIP, Tune, bounce_tone
from gizmocade.desktop.shell.sound import Speaker
from gizmocade.desktop.ui.tone import Tone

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
MOST_NOTES = 24  # that may wait their turn
CHIME = (1, 9 / 8, 5 / 4, 3 / 2, 5 / 3)  # a pentatonic scale, so that any two notes agree


class Sounds:
    """A run's sounds: at most one hit, action and knock a tick, and softer on a busy board."""

    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._rate = 0.0  # events in about the last second
        self._knock_rate = 0.0
        self._history: Callable[[], FrameHistory | None] = lambda: None  # weakly, as it is large
        self._heard = 0, 0  # events and messages
        self._rising: set[str] = set()
        self._notes: list[tuple[float, Tone]] = []  # each with the time that it is due

    def hear(self, history: "FrameHistory", pace: float) -> None:
        """Call after every tick. `pace` is game seconds for each real one."""
        self._hear_gizmos(history, pace)
        self._hear_knock(history.simulation.hardest_knock, len(history.ids), pace)
        if history.parts or history.simulation.settings.tilt:
            self._hear_rules(history)
            self._hear_flippers(history)

    def _hear_rules(self, history: "FrameHistory") -> None:
        pinball, now = history.simulation.pinball, history.time
        counts = pinball.fired_count, pinball.message_count
        if history is not self._history():  # another game, or another place in it
            self._history, self._notes, self._heard = weakref.ref(history), [], (0, 0)
        if counts != self._heard:
            tunes = _tunes_since(history, *self._heard)
            self._notes += [(now + wait, tone) for tune in tunes for wait, tone in tune]
            self._heard = counts
        for due, tone in self._notes:
            if due <= now:
                self._speaker.play(tone, ACTION_VOLUME)
        self._notes = [note for note in self._notes if note[0] > now][:MOST_NOTES]

    def _hear_flippers(self, history: "FrameHistory") -> None:
        """A free flipper thumps as it starts to rise."""
        rising = history.rising_flippers
        if rising - self._rising:
            self._speaker.play(FLIP, ACTION_VOLUME)
        self._rising = rising

    def _hear_gizmos(self, history: "FrameHistory", pace: float) -> None:
        hits, gizmos = history.hits, history.simulation.gizmos
        self._rate += (
            max(len(hits), len(history.just_lit)) * TICKS_PER_SECOND * pace - self._rate
        ) / TICKS_PER_SECOND
        hush = 1 / math.sqrt(max(1, self._rate / CALM_RATE))
        if len(hits):
            hardest = hits[hits["speed"].argmax()]
            speed, tone = float(hardest["speed"]), _hit_tone(history, int(hardest["gizmo"]))
            if tone and speed > SILENT_SPEED:
                self._speaker.play(tone, _volume(speed) * hush)
        for index in history.just_lit[:16].tolist():
            tone = LOOKS[gizmos[index].kind].action_tone
            if tone and index not in hits["gizmo"]:
                self._speaker.play(tone, ACTION_VOLUME * hush)
                break

    def _hear_knock(self, speed: float, balls: int, pace: float) -> None:
        """One ball on another clicks. A crowd of them would only rattle, and falls silent."""
        audible = speed > SILENT_SPEED
        self._knock_rate += (
            audible * TICKS_PER_SECOND * pace - self._knock_rate
        ) / TICKS_PER_SECOND
        if audible and (calm := 1 - self._knock_rate / SILENT_KNOCK_RATE) > 0:
            hush = calm / math.sqrt(max(1, balls / FEW_BALLS))
            self._speaker.play(KNOCK, KNOCK_VOLUME * _volume(speed) * hush)


def _tunes_since(history: "FrameHistory", fired: int, messages: int) -> list[Tune]:
    """For what has happened in the last tick, after so many events and messages."""
    pinball, start = history.simulation.pinball, history.time_at(0)
    fanfares = {each.fanfare for each in pinball.messages(messages) if each.time >= start}
    events = {
        (history.parts[part].kind if part else None, event): None
        for time, part, event in pinball.fired(fired)
        if time >= start
    }
    return [*(FANFARES.get(size, ()) for size in fanfares), *(EVENTS.get(e, ()) for e in events)]


def _volume(speed: float) -> float:
    return math.pow(min(1, speed / LOUDEST_SPEED), 0.6)


def _hit_tone(history: "FrameHistory", index: int) -> Tone | None:
    gizmos = history.simulation.gizmos
    if part := history.part_at(index):
        tone, place = bounce_tone(part), part.x + 2 * part.y
    elif index < len(gizmos):
        tone, place = LOOKS[gizmos[index].kind].hit_tone, gizmos[index].x + 2 * gizmos[index].y
    else:  # the outer walls
        return Look.hit_tone
    return tone and replace(tone, hertz=tone.hertz * CHIME[round(place) % len(CHIME)])
