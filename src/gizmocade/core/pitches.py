"""Each game in a line, for the launcher, which must not wait for the games to be imported."""

GIZMOBALL = "Play pinball, or build a machine and run it."
LIGHT_BIKE = "Wall in your rivals. One to four players."
ARROWS = "Read the dance, and dodge it turn by turn."
