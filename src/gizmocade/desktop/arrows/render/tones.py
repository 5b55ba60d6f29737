"""What a turn sounds like."""

from gizmocade.arrows import Board, Ending
from gizmocade.arrows.rules.turn import turn_between
from gizmocade.desktop.shell.sound import Tone

# One note for each beat of the arrows' four-step dance.
STEPS = tuple(Tone(hertz, 0.09) for hertz in (262, 330, 392, 330))
BURST = Tone(520, 0.2, glide=0.5, noise=0.35)
STAR = Tone(880, 0.3, glide=2)
HIT = Tone(190, 0.6, glide=0.3, buzz=0.7, noise=0.4)
SURVIVED = Tone(440, 0.8, glide=3, buzz=0.2)
REFUSED = Tone(110, 0.1, buzz=0.5)


def for_turn(before: Board, after: Board) -> Tone:
    if after.over:
        return HIT if after.ending is Ending.HIT else SURVIVED
    turn = turn_between(before, after)
    return STAR if turn.taken else BURST if turn.bursts else STEPS[before.round % len(STEPS)]
