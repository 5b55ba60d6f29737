"""What each part and each event of a pinball table sounds like."""

from gizmocade.desktop.gizmoball.render.looks import LOOKS, Look
from gizmocade.desktop.gizmoball.render.parts.walls import kicks
from gizmocade.desktop.ui.tone import Tone
from gizmocade.gizmoball.model import kinds
from gizmocade.gizmoball.model.pinball import free_kinds as free
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.part_kind import PartKind
from gizmocade.gizmoball.model.pinball.rule_kinds import GROUP, LAMP

Tune = tuple[tuple[float, Tone], ...]
"""Notes, each with the seconds before it starts."""


def _note(tone: Tone) -> Tune:
    return ((0, tone),)


def _run(gap: float, *semitones: int, buzz: float = 0.3) -> Tune:
    """From the C above middle C. The last note rings on."""
    lengths = [2 * gap] * (len(semitones) - 1) + [6 * gap]
    return tuple(
        (place * gap, Tone(523.25 * 2 ** (step / 12), seconds, buzz=buzz))
        for place, (step, seconds) in enumerate(zip(semitones, lengths, strict=True))
    )


FLIP = Tone(95, 0.08, glide=0.5, buzz=0.7, noise=0.45)
POP = Tone(520, 0.22, glide=0.92, buzz=0.3, noise=0.12)
SLING = Tone(310, 0.11, glide=0.4, buzz=0.7, noise=0.3)
RUBBER = Tone(260, 0.07, glide=0.8, noise=0.1)
FANFARES = {
    "small": _run(0.08, 0, 4, 7, 12),
    "big": _run(0.11, -5, 0, 4, 7, 4, 7, 12, 16, 19, buzz=0.45),
}
EVENTS: dict[tuple[PartKind | None, str], Tune] = {
    (free.GATE, "hit"): _note(Tone(1500, 0.05, glide=0.7, noise=0.4)),
    (free.DRAIN, "hit"): _note(LOOKS[kinds.SINK].hit_tone),
    (free.RAMP, "enter"): _note(Tone(200, 0.45, glide=3, noise=0.25)),
    (free.RAMP, "back"): _note(Tone(380, 0.25, glide=0.4, noise=0.2)),
    (free.RAMP, "hit"): _run(0.06, 7, 12, 19, buzz=0.1),
    (free.PLUNGER, "launch"): _note(Tone(120, 0.25, glide=5, buzz=0.4, noise=0.35)),
    (free.SAUCER, "hit"): _note(Tone(240, 0.2, glide=0.35, buzz=0.2)),
    (free.SAUCER, "ejected"): _note(Tone(130, 0.13, glide=3, buzz=0.6, noise=0.3)),
    (free.SAUCER, "locked"): _run(0.1, -12, -5, 0, buzz=0.7),
    (free.DROP_TARGET, "hit"): _note(Tone(780, 0.13, glide=0.3, buzz=0.6, noise=0.3)),
    (free.SENSOR, "hit"): _note(Tone(1320, 0.14, buzz=0.05)),
    (free.SPINNER, "turn"): _note(Tone(1900, 0.03, buzz=0.4, noise=0.2)),
    (LAMP, "lit"): _note(Tone(1760, 0.09)),
    (GROUP, "complete"): _run(0.07, 4, 7, 12),
    (None, "saved"): _run(0.08, 0, 7, 0, 12),
    (None, "drain"): _run(0.16, -5, -8, -12, buzz=0.5),
    (None, "multiball"): _note(Tone(220, 0.9, glide=4, buzz=0.5)),
    (None, "warning"): _run(0.14, -17, -17, buzz=1),
    (None, "tilt"): _note(Tone(98, 1.1, glide=0.6, buzz=1, noise=0.15)),
}
"""By the kind of part, which is None for the game."""


def bounce_tone(part: Part) -> Tone | None:
    """None for a part whose hit is among the `EVENTS`."""
    if (part.kind, "hit") in EVENTS or not part.kind.solid:
        return None
    if part.kind is free.POST:
        return POP if kicks(part) else RUBBER
    if part.kind is free.FLIPPER:
        return LOOKS[kinds.LEFT_FLIPPER].hit_tone
    return SLING if part.kind is not free.PLUNGER and kicks(part) else Look.hit_tone
