"""What a turn sounds like."""

from gizmocade.arrows.rules.turn import Turn
from gizmocade.desktop.ui.tone import Tone

# One note for each of the four steps in which an arrow circles.
STEPS = tuple(Tone(hertz, 0.09) for hertz in (262, 330, 392, 330))
BURST = Tone(520, 0.2, glide=0.5, noise=0.35)
STAR = Tone(880, 0.3, glide=2)
HIT = Tone(190, 0.6, glide=0.3, buzz=0.7, noise=0.4)
SURVIVED = Tone(440, 0.8, glide=3, buzz=0.2)
REFUSED = Tone(110, 0.1, buzz=0.5)


def for_turn(turn: Turn) -> Tone:
    if turn.after.over:
        return HIT if turn.after.lost else SURVIVED
    if turn.taken or turn.flag_reached:
        return STAR
    return BURST if turn.bursts else STEPS[turn.before.round % len(STEPS)]
