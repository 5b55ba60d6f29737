"""How large a board and its numbers may be."""

MAX_FILE_MB = 32
MIN_SIDE = 20  # cells
MAX_SIDE = 500  # cells
MAX_BALLS = 50_000
MAX_SPEED = 100_000  # L/s
MAX_GRAVITY = 10_000  # L/s², up or down
MAX_FRICTION = 1_000
MAX_BOUNCE = 2
MAX_POINTS = 1_000_000_000  # for one hit, won or lost
MAX_LIVES = 1_000_000
MAX_KEY_CODE = 2**31 - 1

SLACK = 1e-6
"""The overlap, in L, that still counts as touching."""

MAX_PARTS = 10_000
MAX_RAMPS = 100
MAX_PATH_POINTS = 200
MAX_COORDINATE = 2_000  # L either way, since the centre of a shallow arc is far off the board
MIN_LENGTH = 0.01  # L
MIN_BALL_RADIUS, MAX_BALL_RADIUS = 0.1, 1  # L
MAX_TILT = 100
MAX_TEXT = 80  # characters
MAX_DESCRIPTION = 500  # characters
MAX_TERMS = 40  # a challenge's goals and hazards, and likewise what is in its bin
MAX_GOAL_TIMES = 1_000
MAX_CHALLENGE_SECONDS = 120
MAX_CHAIN = 1_000
"""The events that one hit, key or timer may lead to, counting its own."""
