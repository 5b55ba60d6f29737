"""The rate at which games advance. The rules and the window's tick loop must agree on it."""

TICKS_PER_SECOND = 60
