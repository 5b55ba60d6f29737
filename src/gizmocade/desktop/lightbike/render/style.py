"""Light Bike's colours and sounds."""

from PySide6.QtGui import QColor

from gizmocade.desktop.ui.tone import Tone
from gizmocade.lightbike.bike import Action
from gizmocade.lightbike.rules import Crashed, Event

# By player. They stay far apart under protanopia, deuteranopia and tritanopia, which the theme's
# blue and pink do not.
PLAYER_COLORS = (QColor("#2e9bff"), QColor("#ffa01e"), QColor("#f2f5ff"), QColor("#ff2e7e"))

START = Tone(220, 0.35, glide=4, buzz=0.4)
COUNT = Tone(440, 0.12, buzz=0.2)
WIN = Tone(523, 0.9, glide=2, buzz=0.15)
CRASH = Tone(150, 0.8, glide=0.25, buzz=1, noise=0.6)
TURN = Tone(620, 0.04, glide=1.3, buzz=0.3)
EFFECTS = {
    Action.BOOST: Tone(180, 0.5, glide=5, buzz=0.7, noise=0.15),
    Action.BRAKE: Tone(520, 0.4, glide=0.3, buzz=0.5, noise=0.15),
}


def sound_of(event: Event) -> tuple[Tone, float]:
    """A tone and its volume."""
    if isinstance(event, Crashed):
        return CRASH, 1
    return (EFFECTS[event.action], 0.6) if event.action in EFFECTS else (TURN, 0.25)
