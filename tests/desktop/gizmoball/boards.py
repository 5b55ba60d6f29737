"""Small boards for the tests of the window."""

from gizmocade.gizmoball import parse

FLIPPERS = """
LeftFlipper L 6 15
RightFlipper R 10 15
KeyConnect key Q down L
KeyConnect key Q up L
KeyConnect key W down R
KeyConnect key W up R
Absorber A 0 19 20 20
KeyConnect key Space down A
Ball B 2 2 3 0
"""

# Each life: through a bumper's 100 points and straight back down the drain.
QUICK_GAME = """
Lives 2
Gravity 0
Circle C 5 2
Points C 100
Sink S 5 6
Ball B 5.5 4.5 0 -20
"""

EVERY_KIND = """
Square Q1 0 10
Square Q2 1 10
Triangle T 2 10
Circle C 5 10
Points C 50
LeftFlipper L 8 14
RightFlipper R 11 14
Connect C L
Absorber A 0 19 20 20
Connect A A
Triangle Top 19 0
Rotate Top
Sink S 16 5
Spawner N 10 3
Connect C N
Portal P1 3 15
Portal P2 14 8
Connect P1 P2
Ball B 5.3 7 0 25
Ball Red 3.5 12 0 30
Color Red #ff0000
"""


def flipper_on(*keys):
    """A board whose one flipper is up while any of these keys is down."""
    wires = [f"KeyConnect key {key} {way} L" for key in keys for way in ("down", "up")]
    return parse("\n".join(["LeftFlipper L 5 5", *wires]))
