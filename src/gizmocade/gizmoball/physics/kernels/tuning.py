"""The engine's tolerances and thresholds."""

EPOCH_STEPS = 60
"""How often the time that all others count from moves up."""

# Contact. Each distance is ten times the one before, and all are far below the 1e-6 L promised.

TOUCHING = 1e-10
"""A gap, in L, that is as good as none. Rounding at the top speed reaches 1e-11."""
GRAZE = 1e-9
"""A ball that would sink no deeper than this, in L, passes without a hit."""
ROUND_SLACK = 1e-8
"""Corners and curves are this much smaller, in L, so that a sliding ball never meets a seam."""
PARTING = 1e-9
"""The least speed, in L/s, at which things count as moving apart."""
FLIPPER_PARTING = 0.01
"""The least parting speed at a swinging flipper, which would follow a slower ball in tiny steps."""

# Resting.

HOPS_PER_STEP = 3
"""How often a ball pressed on something round may bounce. This sets the least rebound."""
FRICTIONLESS_FACTOR = 10
"""Without friction, hops and slow rattles are this many times as many, to keep the energy exact."""
ROLLING_HOP = 1e-4
"""How high, in L, a fast ball hops as it rolls round the inside of an arc."""
GENTLE_DROP = 0.02
"""With friction, an impact is damped if it is softer than a fall from this height, in L."""
GENTLE_BOUNCE = 0.5
"""The bounce of an impact that is damped."""
NEW_HIT_HOP = 0.01
"""How far, in L, a ball must hop from a gizmo for its return to be a new hit."""
STILL_RANGE = 0.002
"""How far, in L, a supported ball may move and still count as staying where it is."""
STILL_TIME = 0.4
"""How long, in seconds, a supported ball must stay where it is to fall asleep."""
STILL_HOP = 1e-7
"""Without friction, a ball that is not jammed stays awake if it can rise this far, in L."""
SUPPORT_GAP = 0.02
"""The gap, in L, within which one ball may be holding another up."""
STOPPING_SPEED = 0.005
"""The speed, in L/s, at which friction stops a ball altogether."""

# Jams.

RATTLE_RANGE = 0.01
"""A contact is a rattle if the ball has travelled less than this since its last, in L."""
SLOW_RATTLES = 10
"""How many rattles in a step show that a slow ball is jammed."""
FAST_RATTLES = 200
"""How many rattles in a step show that any ball is jammed. A break shot into a rack makes fewer."""
CRUSH_RATTLES = 32
"""How many rattles in a step show that a flipper is crushing a ball."""

# The grid.

OVERHANG = 0.01
"""How far, in L, a ball may stray from its cell, so that one on a border does not go to and fro."""
WIDE_CELL = 1.0  # L, for balls of the usual size or less. Cells grow with larger ones.
NARROW_CELL = 0.55  # L: at least a diameter and two overhangs, or neighbours would be missed
CROWDED = 12
"""With more balls than this in nine wide cells, on average, the cells become narrow."""
SPARSE = 3
"""With fewer balls than this in nine narrow cells, on average, the cells become wide."""

# Gizmos.

SWING = 90.0  # degrees
SWING_SPEED = 1080.0  # degrees per second
SHOT_SPEED = 50.0  # L/s
MOST_REFUSALS = 3
"""A ball that finds its way off a ramp blocked by a solid this often is put down elsewhere."""
