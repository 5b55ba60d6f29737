"""The colours that the boards share."""

import colorsys

DUSK = "#252d5c"
SLATE = "#4a5aa8"
BLUE = "#3d9bff"
CYAN = "#2de2ff"
TEAL = "#1fc8b4"
GREEN = "#4dffa6"
YELLOW = "#ffe14d"
ORANGE = "#ff9a2e"
RED = "#ff4d6a"
PINK = "#ff4fd8"
VIOLET = "#a47bff"
WHITE = "#e8ecff"


def hue(turn: float) -> str:
    """A neon colour from the wheel, on which red is at 0 and again at 1."""
    channels = colorsys.hsv_to_rgb(turn % 1, 0.75, 1)
    return "#" + bytes(round(255 * channel) for channel in channels).hex()
